//! Arrays that are indexed at run time, and so are kept in memory.

use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    a_write_changes_only_the_pixels_that_make_it,
    a_stack_of_structures_is_walked_alike_in_every_pixel,
    an_array_starts_afresh_in_each_call,
    a_constant_table_of_vectors_is_read_to_its_last_element,
);

#[test]
fn a_large_array_is_filled_and_read() {
    let code = "uint f(int i) { uint a[16384];
        for (int k = 0; k < 16000; k++) a[k] = uint(k * i);
        return a[i * 420]; }";
    cpu_backends()
        .for_each(|backend| agrees(backend, code, |i| if i < 39 { i * 420 * i } else { 0 }));
}

fn a_write_changes_only_the_pixels_that_make_it(backend: Backend) {
    let code =
        "void bump(inout uint a[12], int k) { if (k % 5 == 0) return; a[k % 12] += uint(k); }
        uint f(int i) { uint a[12], sum = 0u;
        for (int k = 0; k < 12; k++) a[k] = 1u;
        for (int k = 0; k < 99; k++) { if (k > i) break; if (k % 3 != i % 3) bump(a, k + i); }
        for (int k = 0; k < 12; k++) sum = sum * 31u + a[k];
        return sum; }";
    agrees(backend, code, |i| {
        let mut a = [1u32; 12];
        let bumps = (0..=i).filter(|k| k % 3 != i % 3).map(|k| k + i).filter(|k| k % 5 != 0);
        bumps.for_each(|k| a[k as usize % 12] += k);
        a.iter().fold(0, |sum: u32, &next| sum.wrapping_mul(31).wrapping_add(next))
    });
}

fn a_stack_of_structures_is_walked_alike_in_every_pixel(backend: Backend) {
    let code = "struct Branch { uint name; int depth; }; Branch stack[16];
        uint f(int i) { int top = 0; uint sum = 0u; stack[0] = Branch(1u, 0);
        for (int k = 0; k < 127; k++) {
            Branch b = stack[top--];
            sum += b.name ^ uint(i);
            if (b.depth < 6) {
                stack[++top] = Branch(b.name * 2u, b.depth + 1);
                stack[++top] = Branch(b.name * 2u + 1u, b.depth + 1);
            }
        }
        return sum + stack[i % 2].name; }";
    agrees(backend, code, |i| (1..128).map(|name| name ^ i).sum::<u32>() + 64 + i % 2);
}

fn an_array_starts_afresh_in_each_call(backend: Backend) {
    let code = "uint g(int i, int j) { uint a[50]; a[i] = 7u; return a[j]; }
        uint f(int i) { return g(i, i) + 10u * g(i + 1, i) + 100u * g(3, i); }";
    agrees(backend, code, |i| if i == 3 { 707 } else { 7 });
}

fn a_constant_table_of_vectors_is_read_to_its_last_element(backend: Backend) {
    let rows: Vec<String> = (0..10).map(|k| format!("uvec3({k}, {}, {})", k * k, 50 - k)).collect();
    let code = format!(
        "const uvec3 T[10] = uvec3[]({});
        uint f(int i) {{ uvec3 v = T[i % 10]; return v.x + (v.y << 8) + (v.z << 16); }}",
        rows.join(", ")
    );
    agrees(backend, &code, |i| i % 10 + (i % 10).pow(2) * 256 + (50 - i % 10) * 65536);
}
