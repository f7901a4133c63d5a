//! Loops with work that is the same in every pixel, which is done once a frame.

use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    each_pixel_leaves_a_loop_with_its_own_turns_value,
    an_inner_loop_follows_the_outer_counter,
    a_loop_of_uniforms_gives_its_last_value,
    a_function_of_the_counter_may_loop_and_return_early,
);

const HASH: &str =
    "uint hash(uint x) { x = (x ^ x >> 15) * 739982445u; return (x ^ x >> 12) * 695872825u; }";

fn hash(x: u32) -> u32 {
    let x = (x ^ x >> 15).wrapping_mul(739_982_445);
    (x ^ x >> 12).wrapping_mul(695_872_825)
}

fn chain(turns: u32) -> u32 {
    (0..turns).fold(1, |state, _| hash(state))
}

fn each_pixel_leaves_a_loop_with_its_own_turns_value(backend: Backend) {
    let code = "uint f(int i) { uint state = 1u;
        for (int k = 0; k < 100; k++) { if (k == i * 3) break; state = hash(state); }
        return state; }";
    agrees(backend, &format!("{HASH}{code}"), |i| chain((i * 3).min(100)));
}

fn an_inner_loop_follows_the_outer_counter(backend: Backend) {
    let code = "uint f(int i) { uint sum = 0u;
        for (uint a = 0u; a < 70u; a++)
            for (uint b = 0u; b < 2u + uint(i % 2); b++)
                for (uint c = a; c < 69u; c++) sum ^= hash(a * 99u + c) >> (uint(i) + b & 15u);
        return sum; }";
    agrees(backend, &format!("{HASH}{code}"), |i| {
        let turns =
            (0..70).flat_map(|a| (0..2 + i % 2).flat_map(move |b| (a..69).map(move |c| (a, b, c))));
        turns.fold(0, |sum, (a, b, c)| sum ^ hash(a * 99 + c) >> ((i + b) & 15))
    });
}

fn a_loop_of_uniforms_gives_its_last_value(backend: Backend) {
    let code = "uint f(int i) { uint state = 1u;
        if (i > 5) for (int k = 0; k < 500; k++) state = hash(state);
        return state ^ uint(i); }";
    agrees(backend, &format!("{HASH}{code}"), |i| if i > 5 { chain(500) ^ i } else { 1 ^ i });
}

fn a_function_of_the_counter_may_loop_and_return_early(backend: Backend) {
    let code = "uint chain(uint n) { if (n % 4u == 0u) return 9u;
            uint state = 1u; while (n-- > 0u) state = hash(state); return state; }
        uint f(int i) { uint sum = 0u;
        for (uint k = 0u; k < 80u; k++) if (k % 7u != uint(i) % 7u) sum ^= chain(k);
        return sum; }";
    agrees(backend, &format!("{HASH}{code}"), |i| {
        let turns = (0..80).filter(|k| k % 7 != i % 7);
        turns.fold(0, |sum, k| sum ^ if k % 4 == 0 { 9 } else { chain(k) })
    });
}

#[test]
fn a_loop_that_is_too_long_for_a_table_runs_without_one() {
    let code = "uint f(int i) { uint state = 1u;
        for (int k = 0; k < 2000000000; k++) { if (k == i) break; state = hash(state); }
        return state; }";
    cpu_backends().for_each(|backend| agrees(backend, &format!("{HASH}{code}"), chain));
}
