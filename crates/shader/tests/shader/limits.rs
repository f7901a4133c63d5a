use mazurka_shader::*;

use crate::rig::*;

fn complaint(text: &str, backend: Backend) -> String {
    try_frame(pass(text), &settings(backend, 8, 8), 0).unwrap_err().to_string()
}

#[test]
fn an_endless_loop_is_shown() {
    let text =
        "void mainImage(out vec4 c, vec2 p) {\n  while (p.x > 0.) p.y += 1.;\n  c = p.yyyy;\n}";
    let message = complaint(text, Backend::best_cpu());
    assert!(message.starts_with("test.frag:2:3: this loop seems endless"), "{message}");
}

#[test]
fn calls_that_double_at_each_level_are_refused() {
    let levels: String = (1..40)
        .map(|level| {
            format!("float f{level}(float x) {{ return f{0}(x) * f{0}(x + {level}.); }}", level - 1)
        })
        .collect();
    let text = format!(
        "float f0(float x) {{ return x; }} {levels} void main() {{ gl_FragColor = vec4(f39(gl_FragCoord.x)); }}"
    );
    assert!(complaint(&text, Backend::Portable).contains("past the limit"));
}

#[test]
fn what_nothing_feeds_is_named_where_it_is_used() {
    for (code, problem) in [
        (
            "uniform float speed; void main() { gl_FragColor = vec4(speed); }",
            "1:56: nothing sets the uniform speed",
        ),
        (
            "uniform sampler2D wood; void main() { gl_FragColor = texture2D(wood, vec2(0)); }",
            "‹texture› wood=FILE",
        ),
        ("vec2 mainSound(float t) { return vec2(t); }", "draws no picture"),
    ] {
        assert!(
            complaint(code, Backend::Portable).contains(problem),
            "{}",
            complaint(code, Backend::Portable)
        );
    }
}

#[test]
fn a_misspelt_clock_and_a_huge_frame_are_refused() {
    let text = "uniform float beat; void main() { gl_FragColor = vec4(1); }";
    let settings = settings(Backend::Portable, 1, 1).clock(Some("bet".into()));
    assert!(
        try_frame(pass(text), &settings, 0)
            .unwrap_err()
            .to_string()
            .contains("named bet; it has beat")
    );
    let settings = settings.size(16_000, 16_000);
    assert!(matches!(try_frame(pass(text), &settings, 0), Err(Error::Size { .. })));
}
