use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    functions_of_floats_are_accurate,
    min_and_max_keep_the_operand_that_is_a_number,
    integer_division_is_exact,
    vector_functions_follow_the_specification,
    matrices_are_column_major,
    integers_wrap_and_convert,
    packing_rounds_to_nearest,
    derivatives_are_differences_between_pixels,
);

fn functions_of_floats_are_accurate(backend: Backend) {
    type Case = (&'static str, f64, f64, fn(f64) -> f64);
    let cases: [Case; _] = [
        ("sin(x)", -400.0, 400.0, f64::sin),
        ("cos(x)", -400.0, 400.0, f64::cos),
        ("tan(x)", -1.25, 1.25, f64::tan),
        ("asin(x)", -1.0, 1.0, f64::asin),
        ("acos(x)", -1.0, 1.0, f64::acos),
        ("atan(x)", -32.0, 32.0, f64::atan),
        ("atan(x, -2.)", -7.9375, 8.0625, |x| x.atan2(-2.0)),
        ("atan(-1., x)", -8.0, 8.0, |x| (-1f64).atan2(x)),
        ("sinh(x)", -4.0, 4.0, f64::sinh),
        ("cosh(x)", -4.0, 4.0, f64::cosh),
        ("tanh(x)", -128.0, 128.0, f64::tanh),
        ("asinh(x)", -8.0, 8.0, f64::asinh),
        ("acosh(x)", 1.0, 9.0, f64::acosh),
        ("atanh(x)", -0.875, 0.875, f64::atanh),
        ("exp(x)", -128.0, 16.0, f64::exp),
        ("exp2(x)", -32.0, 32.0, f64::exp2),
        ("log(x)", 0.125, 64.125, f64::ln),
        ("log2(x * x)", 0.001_953_125, 2.001_953_125, |x| (x * x).log2()),
        ("pow(x, .4545)", 0.0, 4.0, |x| x.powf(0.4545)),
        ("pow(x, 13.)", 0.0, 2.0, |x| x.powi(13)),
        ("pow(1.5, x)", -8.0, 8.0, |x| 1.5f64.powf(x)),
        ("inversesqrt(x)", 0.5, 64.5, |x| 1.0 / x.sqrt()),
        ("floor(x) + ceil(x) * 8. + trunc(x) * 64.", -4.0, 4.0, |x| {
            x.floor() + x.ceil() * 8.0 + x.trunc() * 64.0
        }),
        ("roundEven(x) + fract(x) / 2. + sign(x) * 16.", -4.0, 4.0, |x| {
            x.round_ties_even()
                + x.rem_euclid(1.0) / 2.0
                + if x == 0.0 { 0.0 } else { x.signum() * 16.0 }
        }),
        ("mod(x, -1.5)", -4.0, 4.0, |x| x + 1.5 * (x / -1.5).floor()),
        ("smoothstep(-1., 3., x) + step(1., x)", -4.0, 4.0, |x| {
            let t = ((x + 1.0) / 4.0).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t) + f64::from(x >= 1.0)
        }),
    ];
    // Mesa's arcsine is this rough.
    let tolerance = if backend == Backend::Gpu { 5e-4 } else { 2e-6 };
    for (call, from, to, exact) in cases {
        let step = (to - from) / 64.0;
        let code = format!(
            "uint f(int i) {{ float x = {from:?} + {step:?} * float(i); return floatBitsToUint({call}); }}"
        );
        for (index, found) in words(&code, backend, 65).into_iter().enumerate() {
            let (x, found) = (from + step * index as f64, f64::from(f32::from_bits(found)));
            assert!(
                (found - exact(x)).abs() <= tolerance * exact(x).abs().max(1.0),
                "{backend}: {call} at {x} is {found}, not {}",
                exact(x)
            );
        }
    }
}

fn min_and_max_keep_the_operand_that_is_a_number(backend: Backend) {
    holds(
        backend,
        "",
        "float lost = intBitsToFloat(0x7fc00000 + (i >> 20)), least = 3.;
        float half_ = sqrt(float(i >> 20) + .25);
        for (int k = 0; k < 100 + n; k++) least = min(least, k == 7 ? 2. : lost);",
        &[
            "min(lost, half_) == .5 && min(half_, lost) == .5",
            "max(lost, half_) == .5 && max(half_, lost) == .5",
            "min(lost, 2.) == 2. && max(2., lost) == 2.",
            "max(min(half_, -lost), abs(lost)) == .5",
            "clamp(lost, half_, 4.) == .5 && clamp(lost, 0., 1.) == 0.",
            "least == 2.",
        ],
    );
}

fn integer_division_is_exact(backend: Backend) {
    let operands = "uint a = uint(i) * 2654435761u >> (i & 3) * 5, b = max(uint(i) * 2246822519u >> (i >> 2 & 31), 2u);";
    type Case = (&'static str, fn(u32, u32) -> u32);
    let cases: [Case; _] = [
        ("a / b", |a, b| a / b),
        ("a % b", |a, b| a % b),
        ("~0u / b", |_, b| u32::MAX / b),
        ("a / (b & 1u | 1u)", |a, _| a),
        ("a / 7u + a % 16u", |a, _| a / 7 + a % 16),
        ("uint(int(a) / int(b))", |a, b| (a as i32 / b as i32) as u32),
        ("uint(int(a) / 4)", |a, _| (a as i32 / 4) as u32),
        ("uint(int(a) % 10)", |a, _| a % 10),
    ];
    for (call, exact) in cases {
        let expected = (0..512u32).map(|i| {
            exact(
                i.wrapping_mul(2_654_435_761) >> ((i & 3) * 5),
                (i.wrapping_mul(2_246_822_519) >> (i >> 2 & 31)).max(2),
            )
        });
        let found = words(&format!("uint f(int i) {{ {operands} return {call}; }}"), backend, 512);
        assert_eq!(found, expected.collect::<Vec<_>>(), "{backend}: {call}");
    }
}

fn vector_functions_follow_the_specification(backend: Backend) {
    holds(
        backend,
        "",
        "vec3 v = vec3(2, 3, 6) + z, up = vec3(z, 1, z), whole; vec3 part = modf(v * -.75, whole);",
        &[
            "length(v) == 7. && length(z - 2.) == 2. && distance(v, vec3(2, 0, 2)) == 5.",
            "dot(v, vec3(1, 10, 100)) == 632.",
            "cross(v, up) == vec3(-6, 0, 2)",
            "near(normalize(v) * 7., v)",
            "reflect(v, up) == vec3(2, -3, 6)",
            "near(refract(vec3(.6, -.8, z), up, 4. / 3.), vec3(.8, -.6, 0))",
            "refract(vec3(.8, -.6, z), up, 2.) == vec3(0)",
            "faceforward(up, v, up) == -up",
            "part == vec3(-.5, -.25, -.5) && whole == vec3(-1, -2, -4)",
            "mix(v, up, .5) == vec3(1, 2, 3) && mix(v, up, bvec3(false, true, n == 1)) == vec3(2, 1, 6)",
            "clamp(v, 2.5, 4.) == vec3(2.5, 3, 4) && max(v, up * 4.) == vec3(2, 4, 6)",
            "lessThan(v, vec3(3)) == bvec3(1, 0, 0) && not(greaterThanEqual(v, vec3(3))) == bvec3(1, 0, 0)",
            "any(equal(v, vec3(3))) && !all(notEqual(v, vec3(3)))",
            "isinf(intBitsToFloat(0x7f800000 + n)) && isnan(intBitsToFloat(0x7fc00000 + n)) && !isnan(z)",
            "abs(degrees(radians(90. + z)) - 90.) < 1e-4",
        ],
    );
}

fn matrices_are_column_major(backend: Backend) {
    let code = "mat2 m = mat2(vec4(1, 2, 3, 4) + z); mat3x2 wide = mat3x2(m[0], m[1], 5, 6);
        mat4 big = mat4(2, 1, z, 0, 0, 3, 1, 0, 1, 0, 4, 2, 5, 0, 1, 1); vec2 v = vec2(1, 10); v *= m;";
    holds(
        backend,
        "",
        code,
        &[
            "m * vec2(1, 10) == vec2(31, 42) && v == vec2(21, 43)",
            "m * m == mat2(7, 10, 15, 22) && matrixCompMult(m, m) == mat2(1, 4, 9, 16)",
            "m * 2. - 1. == mat2(1, 3, 5, 7) && m[1][n] == 3.",
            "transpose(wide) == mat2x3(1, 3, 5, 2, 4, 6) && wide * transpose(wide) == mat2(35, 44, 44, 56)",
            "wide * vec3(1, 10, 100) == vec2(531, 642) && vec2(1, 10) * wide == vec3(21, 43, 65)",
            "outerProduct(vec2(1, 2), vec3(1, 10, 100) + z) == mat3x2(1, 2, 10, 20, 100, 200)",
            "mat3(m) == mat3(1, 2, 0, 3, 4, 0, 0, 0, 1) && mat2(big) == mat2(2, 1, 0, 3) && mat2(3. + z) == mat2(3, 0, 0, 3)",
            "determinant(m) == -2. && determinant(mat3(big)) == 25. && determinant(big) == 3.",
            "near(inverse(big) * (big * vec4(1, 2, 3, 4)), vec4(1, 2, 3, 4)) && inverse(m) == mat2(-2, 1, 1.5, -.5)",
        ],
    );
}

fn integers_wrap_and_convert(backend: Backend) {
    holds(
        backend,
        "",
        "int minus = n - 7; uint big = 0xfffffff0u + uint(n);",
        &[
            "minus >> 1 == -4 && big >> 4 == 0x0fffffffu && minus << 2 == -28",
            "big + 32u == 16u && big * big == 256u && -minus == 7 && ~minus == 6",
            "big > 5u && minus < 5 && big >= big && !(big <= 5u)",
            "min(big, 5u) == 5u && max(minus, -9) == -7 && clamp(minus, 0, 3) == 0 && abs(minus) == 7 && sign(minus) == -1",
            "int(z - 2.75) == -2 && uint(3e9 + z) == 3000000000u && float(big) == 4294967296.",
            "bool(minus) && !bool(z) && float(n == 0) == 1. && int(n != 0) == 0 && (n == 0 ^^ n == 1)",
            "ivec3(vec2(1.5, z - 1.5), true) == ivec3(1, -1, 1) && minus / 2. == -3.5",
            "floatBitsToInt(1. + z) == 0x3f800000 && uintBitsToFloat(0x40000000u + uint(n)) == 2.",
        ],
    );
}

fn packing_rounds_to_nearest(backend: Backend) {
    holds(
        backend,
        "",
        "uint u = uint(n);",
        &[
            "packUnorm2x16(vec2(1.5, .25) + z) == 0x4000ffffu && packSnorm2x16(vec2(-1, .25) + z) == 0x20008001u",
            "unpackUnorm2x16(0xffffu + u) == vec2(1, 0) && unpackSnorm2x16(0x7fff8000u + u) == vec2(-1, 1)",
            "packHalf2x16(vec2(-2, .5) + z) == 0x3800c000u && packHalf2x16(vec2(65504, 0) + z) == 0x7bffu",
            "unpackHalf2x16(0x3800c000u + u) == vec2(-2, .5) && unpackHalf2x16(0x200u + u) == vec2(1. / 32768., 0)",
        ],
    );
}

fn derivatives_are_differences_between_pixels(backend: Backend) {
    let text = "void mainImage(out vec4 c, vec2 p) { float v = 10. * p.x * p.x - 7. * p.y; c = vec4(dFdx(v), -dFdy(v), fwidth(v), 255) / 255.; }";
    let row = [20, 20, 60, 60, 100, 100, 140, 140, 180, 180].map(|slope| [slope, 7, slope + 7]);
    assert_eq!(
        frame(pass(text), &settings(backend, 10, 10), 0),
        row.as_flattened().repeat(10),
        "{backend}"
    );
}
