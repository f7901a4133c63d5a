use mazurka_shader::Backend;

use crate::rig::*;

conformance!(
    parameters_are_copied_in_and_out,
    structures_and_arrays_take_run_time_indexes,
    only_the_needed_side_of_an_operator_has_effects,
    every_entry_style_draws,
    a_discarded_pixel_is_black,
    globals_may_start_from_a_clock,
    large_tables_are_read_in_each_lane,
);

fn parameters_are_copied_in_and_out(backend: Backend) {
    let globals = "float total = 1.;
        void swap(inout vec2 pair) { pair = pair.yx; }
        float split(float x, out float rest) { x += 1.; rest = x * 2.; total += x; return x; }
        int pick(int x) { return 1; } int pick(float x) { return 2; } int pick(vec2 x) { return 3; }";
    let code = "vec4 v = vec4(1, 2, 3, 4) + z; swap(v.wx); float x = 5. + z, y = split(split(x, v.y), v[n + 2]); v.zy.x++;";
    holds(
        backend,
        globals,
        code,
        &[
            "v == vec4(4, 12, 15, 1)",
            "x == 5. && y == 7. && total == 14.",
            "pick(n) + pick(z) * 10 + pick(vec2(z)) * 100 == 321",
        ],
    );
}

fn structures_and_arrays_take_run_time_indexes(backend: Backend) {
    let globals = "struct Ball { vec3 at; int tags[2]; }; float[3] thrice(float x) { return float[](x, x * 2., x * 3.); }";
    let code = "Ball balls[3]; for (int k = 0; k < balls.length(); k++) balls[k] = Ball(vec3(k), int[](k, -k));
        Ball old = balls[n + 1]; balls[n + 1].tags[n + 1] = 9; balls[n + 2].at.zx += vec2(10, 20);
        vec3 v = vec3(1, 2, 3); float picked = v.zyx[n]; mat2 m = mat2(0); m[n + 1][n] = 4.;";
    holds(
        backend,
        globals,
        code,
        &[
            "old == Ball(vec3(1), int[](1, -1)) && old != balls[1]",
            "balls[1].tags == int[](1, 9) && balls[2].tags[1] == -2",
            "balls[2].at == vec3(22, 2, 12) && balls[0].at == vec3(0)",
            "picked == 3. && m == mat2(0, 0, 4, 0) && thrice(2.)[n + 2] == 6.",
        ],
    );
}

fn only_the_needed_side_of_an_operator_has_effects(backend: Backend) {
    let code = "int a = 0, b = 0, c = 0; bool both = n > 0 && ++a > 0, either = n == 0 || ++a > 0;
        int chosen = n == 0 ? b++ : c++, last = (b += 2, b * 10);";
    holds(
        backend,
        "",
        code,
        &["a == 0 && !both && either", "b == 3 && c == 0 && chosen == 0 && last == 30"],
    );
}

fn every_entry_style_draws(backend: Backend) {
    for text in [
        "void mainImage(out vec4 c, in vec2 p) { c = vec4(p / iResolution.xy, 2, 0); }",
        "precision mediump float; uniform vec2 resolution; void main() { gl_FragColor = vec4(gl_FragCoord.xy / resolution, 1, 1); }",
        "#version 300 es\nprecision highp float; uniform vec2 u_resolution; out vec4 o; void main() { o = vec4(gl_FragCoord.xy / u_resolution, 1, 1); }",
        "void main() { gl_FragData[0] = vec4(gl_FragCoord.xy / vec2(1, 2), 1, .5); }",
    ] {
        assert_eq!(
            frame(pass(text), &settings(backend, 1, 2), 0)[1..],
            [191, 255, 128, 64, 255],
            "{backend}: {text}"
        );
    }
}

fn a_discarded_pixel_is_black(backend: Backend) {
    let text = "void cut(float x) { for (float k = 0.; ; k++) { if (x > 1.) discard; if (x < 1.) break; } }
        void mainImage(out vec4 c, vec2 p) { c = vec4(1); cut(p.x); }";
    assert_eq!(
        frame(pass(text), &settings(backend, 2, 1), 0),
        [255, 255, 255, 0, 0, 0],
        "{backend}"
    );
}

/// GLSL leaves these derivatives undefined, so Mesa is no judge of them.
#[test]
fn a_discarded_pixel_still_serves_its_neighbours_derivatives() {
    let text = "void mainImage(out vec4 c, vec2 p) {
        if (p.x < 3. || p.y < 1.) discard;
        float sum = 0.;
        for (int k = 0; k < 100; k++) sum += p.x * .1 + p.y * .2;
        c = vec4(dFdx(sum), dFdy(sum), 0, 0) / 255.;
    }";
    for backend in cpu_backends() {
        let rgb = frame(pass(text), &settings(backend, 4, 2), 0);
        let drawn: Vec<&[u8]> = rgb.chunks(3).filter(|pixel| pixel != &[0; 3]).collect();
        assert_eq!(drawn, [[10, 20, 0]], "{backend}");
    }
}

#[test]
fn a_quad_that_is_all_discarded_does_no_more_work() {
    // The loop would be reported as endless in the pixels that are discarded.
    let text = "void mainImage(out vec4 c, vec2 p) {
        if (p.x > 2.) discard;
        for (int k = 0; k < 2000000000; k++) { c.x = c.x * .5 + 1.; if (p.x + c.x < 3.) break; }
    }";
    for backend in cpu_backends() {
        let rgb = frame(pass(text), &settings(backend, 4, 1), 0);
        assert_eq!(rgb, [255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 0], "{backend}");
    }
}

fn globals_may_start_from_a_clock(backend: Backend) {
    let text = "varying float beat; uniform vec2 tint; float twice = beat * 2; void main() { gl_FragColor = vec4(twice / 255, tint, 1); }";
    let settings = settings(backend, 1, 1)
        .clock(Some("beat".into()))
        .uniforms(vec![("tint".into(), vec![0.2, 1.0])])
        .start(4.0);
    assert_eq!(frame(pass(text), &settings, 60), [12, 51, 255], "{backend}");
}

fn large_tables_are_read_in_each_lane(backend: Backend) {
    let squares: Vec<String> = (0..50).map(|k| format!("uvec2({k}, {})", k * k)).collect();
    let code = format!(
        "const uvec2 table[] = uvec2[]({}); uint f(int i) {{ return table[49 - i].y; }}",
        squares.join(",")
    );
    assert_eq!(
        words(&code, backend, 50),
        (0..50).rev().map(|k| k * k).collect::<Vec<_>>(),
        "{backend}"
    );
}
