//! Hashes magnify the last bit, so they show whether we round as Mesa does.

use mazurka_shader::Backend;

use crate::rig::*;

conformance!(constants_are_gathered_and_folded_exactly, a_hash_rounds_at_every_step);

fn constants_are_gathered_and_folded_exactly(backend: Backend) {
    type Case = (&'static str, fn(f32) -> f32);
    let cases: [Case; _] = [
        ("x * .0254 * 12.9898", |x| x * (0.0254 * 12.9898)),
        ("(x + .1) - 77.7", |x| x + (0.1 - 77.7)),
        ("dot(vec2(x), vec2(12.9898, 78.233))", |x| x * (12.9898 + 78.233)),
        ("sin(10.2)", |_| f64::from(10.2f32).sin() as f32),
        ("pow(-2., 3.) + log2(1024.)", |_| 2.0),
    ];
    for (value, exact) in cases {
        let code =
            format!("uint f(int i) {{ float x = float(i); return floatBitsToUint({value}); }}");
        let expected: Vec<u32> = (0..64u8).map(|x| exact(x.into()).to_bits()).collect();
        assert_eq!(words(&code, backend, 64), expected, "{backend}: {value}");
    }
}

fn a_hash_rounds_at_every_step(backend: Backend) {
    let code = "uint f(int i) {
        float a = fract(float(i) * .37), b = fract(float(i) * .71), both = a * b + 33.3;
        return floatBitsToUint(abs(fract((a + both) * (b * both + a))));
    }";
    let exact = |i: u8| {
        let [a, b] = [0.37, 0.71].map(|step| (f32::from(i) * step).fract());
        let both = a * b + 33.3;
        ((a + both) * (b * both + a)).fract().to_bits()
    };
    assert_eq!(words(code, backend, 200), (0..200).map(exact).collect::<Vec<_>>(), "{backend}");
}

#[test]
#[ignore = "needs Mesa"]
fn sines_in_hashes_and_of_the_clock_are_mesas_to_the_last_bit() {
    for value in [
        "fract(sin(dot(vec2(x, floor(x * .3)), vec2(127.1, 311.7))) * 43758.5453)",
        "fract(cos((x * .37 + floor(x * .3)) * 4567.8))",
        "sin(iTime + 1.7) + cos(iTime + 40.)",
    ] {
        let code =
            format!("uint f(int i) {{ float x = float(i + 1); return floatBitsToUint({value}); }}");
        let mesa = words(&code, Backend::Gpu, 64);
        assert_eq!(words(&code, Backend::Portable, 64), mesa, "{value}");
    }
}
