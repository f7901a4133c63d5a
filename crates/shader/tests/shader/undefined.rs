//! What GLSL leaves undefined, and real shaders rely on.

use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    whatever_has_no_value_is_zero,
    main_image_may_be_a_macro,
    what_has_no_answer_is_not_a_number,
    integers_divided_by_zero_are_as_on_mesa,
);

/// Constants are left out, since a driver folds them by other rules.
fn what_has_no_answer_is_not_a_number(backend: Backend) {
    holds(
        backend,
        "",
        "int none = i >> 20; float minus = float(none) - 2.;
        float lost = intBitsToFloat(0x7fc00000 + none), vast = intBitsToFloat(0x7f800000 + none);",
        &[
            "isnan(pow(minus, 3.)) && isnan(pow(minus, .5)) && isnan(pow(minus, 2.2))",
            "pow(minus, 2.) == 4. && pow(minus, 4.) == 16. && pow(lost, 2.2) == 0.",
            "isnan(log(minus)) && isnan(log2(lost)) && isinf(log(vast)) && log(minus + 2.) < -1e38",
            "isnan(exp(lost)) && exp(-vast) == 0. && isinf(exp2(vast))",
            "isnan(sin(lost)) && isnan(cos(vast)) && isnan(sin(vast) * 43758.)",
            "isnan(asin(minus)) && isnan(acos(minus)) && isnan(acos(lost))",
            "isnan(max(lost, -lost)) && isnan(min(min(lost, sqrt(minus)), -lost))",
            "min(minus, max(lost, sqrt(minus))) == -2. && max(max(lost, -lost), minus) == -2.",
            "min(vast, vast * 2.) > 1e38 && max(-vast, vast * minus) < -1e38",
            "sign(lost) == 0. && normalize(minus + 2.) == 0. && normalize(minus) == -1.",
        ],
    );
}

#[test]
fn an_argument_that_rounding_took_out_of_range_is_forgiven() {
    let tests =
        ["abs(pow(z - 1e-7, 5.)) < 1e-30", "pow(z - 1e-7, 2.2) == 0.", "acos(z + 1.000001) == 0."];
    cpu_backends().for_each(|backend| holds(backend, "", "", &tests));
}

fn integers_divided_by_zero_are_as_on_mesa(backend: Backend) {
    let tests = ["7 / none == 0 && 7 % none == -1", "7u / uint(none) == ~0u"];
    holds(backend, "", "int none = i >> 20;", &tests);
}

fn whatever_has_no_value_is_zero(backend: Backend) {
    let globals = "struct Hit { float far; ivec2 cell[2]; }; vec3 glow;
        #define COUNT(name) int name; name++;
        void tint(out vec2 c) { c.x += 1.; }
        float sometimes(float x) { if (x > 1.) return x; }";
    let code = "Hit hit; hit.cell[n].x++; glow += z; COUNT(count) vec2 c = vec2(2, 3) + z; tint(c);
        float sum; for (float k; k < 3. + z; k++) { float fresh; sum += ++fresh; }";
    holds(
        backend,
        globals,
        code,
        &[
            "hit == Hit(0., ivec2[](ivec2(1, 0), ivec2(0))) && glow == vec3(0) && count == 1",
            "c == vec2(3) && sum == 3.",
            "sometimes(z + .5) == 0. && sometimes(z + 2.) == 2.",
        ],
    );
    for text in [
        "void mainImage(out vec4 c, vec2 p) { c.g += .2; }",
        "void main() { gl_FragColor.g += .2; }",
    ] {
        assert_eq!(frame(pass(text), &settings(backend, 1, 1), 0), [0, 51, 0], "{backend}: {text}");
    }
}

fn main_image_may_be_a_macro(backend: Backend) {
    for text in [
        "#define mainImage(colour, at) colour = vec4(at / iResolution.xy, 1, 1)",
        "#define mainImage(colour, at) vec2 u = at / iResolution.xy; colour.rgb = vec3(u, 1); //",
        "#define mainImage first(out vec4, vec2); \\
            void mainImage(out vec4 c, vec2 p) { first(c, p); c.b++; } void first
        void mainImage(out vec4 c, vec2 p) { c.rg = p / iResolution.xy; }",
    ] {
        let found = frame(pass(text), &settings(backend, 2, 2), 0);
        assert_eq!(found[..3], [64, 191, 255], "{backend}: {text}");
    }
}
