//! What desktop GLSL has added since ES 3.00.

use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    bits_are_counted_found_and_moved,
    carries_and_wide_products_are_exact,
    floats_are_split_and_packed,
    blocks_are_fed_as_uniforms_are,
    what_is_never_used_is_never_an_error,
);

fn bits_are_counted_found_and_moved(backend: Backend) {
    holds(
        backend,
        "",
        "uint u = 0x80f00a00u + uint(n); int s = int(u);",
        &[
            "bitCount(u) == 7 && bitCount(n - 1) == 32 && bitfieldReverse(u) == 0x00500f01u",
            "findLSB(u) == 9 && findLSB(n) == -1 && findMSB(u) == 31 && findMSB(n) == -1",
            "findMSB(s) == 30 && findMSB(ivec2(n - 1, n + 1)) == ivec2(-1, 0)",
            "bitfieldExtract(u, 8, 4) == 10u && bitfieldExtract(s, 8, 4) == -6",
            "bitfieldExtract(u, n, 32) == u && bitfieldExtract(u, 9, n) == 0u",
            "bitfieldInsert(u, 0x35u, 8, 4) == 0x80f00500u && bitfieldInsert(u, 5u, 8, n) == u",
        ],
    );
}

fn carries_and_wide_products_are_exact(backend: Backend) {
    holds(
        backend,
        "",
        "uvec2 a = uvec2(0xfffffffeu, 7u) + uint(i >> 20), carry, borrow, high, low; int top, bottom;
        uvec2 sum = uaddCarry(a, uvec2(3), carry), rest = usubBorrow(a, uvec2(8), borrow);
        umulExtended(a, a.xx, high, low); imulExtended((i >> 20) - 0x12345, 0x54321, top, bottom);",
        &[
            "sum == uvec2(1, 10) && carry == uvec2(1, 0)",
            "rest == uvec2(0xfffffff6u, ~0u) && borrow == uvec2(0, 1)",
            "high == uvec2(0xfffffffcu, 6) && low == uvec2(4, 0xfffffff2u)",
            "top == -6 && bottom == 0x346651b",
        ],
    );
}

fn floats_are_split_and_packed(backend: Backend) {
    holds(
        backend,
        "",
        "ivec2 power; vec2 fraction = frexp(vec2(z - 12., z), power);",
        &[
            "fraction == vec2(-.75, 0) && power == ivec2(4, 0)",
            "ldexp(vec2(3, -1) + z, ivec2(4, -2)) == vec2(48, -.25)",
            "packUnorm4x8(vec4(2, .2, -1, .6) + z) == 0x990033ffu",
            "packSnorm4x8(vec4(-1, 1, 0, .25) + z) == 0x20007f81u",
            "near(unpackUnorm4x8(0x990033ffu + uint(n)), vec4(1, .2, 0, .6))",
            "near(unpackSnorm4x8(0x00807f81u + uint(n)), vec4(-1, 1, -1, 0))",
        ],
    );
}

fn blocks_are_fed_as_uniforms_are(backend: Backend) {
    let text = "#version 450
        layout(std140) uniform Frame { vec2 resolution; float red; };
        layout(binding = 1) uniform Extra { float green; } extra;
        out vec4 c;
        void main() { c = vec4(red, extra.green, dFdxFine(gl_FragCoord.x) / resolution.x, 1); }";
    let given = vec![("red".into(), vec![0.2]), ("extra.green".into(), vec![0.4])];
    let settings = settings(backend, 5, 2).uniforms(given);
    assert_eq!(frame(pass(text), &settings, 0), [51, 102, 51].repeat(10), "{backend}");
}

const SHARING: &str = "#version 430
    uniform sampler1D spectrum; uniform isampler3D cells; uniform sampler2DShadow depths;
    layout(r32ui) uniform coherent restrict uimage2D[3] canvas;
    layout(binding = 0) uniform atomic_uint hits;
    layout(std430) buffer Log { uint entries[]; };
    uint stamp() { return imageAtomicAdd(canvas[0], ivec2(0), atomicCounterIncrement(hits)); }
    uint recall() { return entries[7]; }
    out vec4 c;";

fn what_is_never_used_is_never_an_error(backend: Backend) {
    let text = format!("{SHARING} void main() {{ c = vec4(1, 0, 0, 1); }}");
    assert_eq!(frame(pass(&text), &settings(backend, 1, 1), 0), [255, 0, 0], "{backend}");
}

#[test]
fn memory_that_pixels_share_is_refused_by_name() {
    for (call, name) in [("stamp", "`imageAtomicAdd`"), ("recall", "`entries`")] {
        let text = format!("{SHARING} void main() {{ c = vec4({call}()); }}");
        let error = try_frame(pass(&text), &settings(Backend::Portable, 1, 1), 0).unwrap_err();
        assert!(error.to_string().contains(&format!("{name} is not supported")), "{error}");
    }
}
