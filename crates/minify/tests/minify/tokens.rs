//! Shaders that can have no tree, and are shortened by their tokens.

use mazurka_minify::Options;

use crate::rig::*;

#[test]
fn a_macro_whose_value_the_host_may_give_still_works() {
    let text = "#ifndef STEPS\n#define STEPS 3\n#endif\n#define SQUARE(value) ((value) * (value))
        uniform float unused_gain;
        float brightness(float position) { float total = 0.0;
            for (int index = 0; index < STEPS; index++) total += SQUARE(position); return total; }
        void mainImage(out vec4 colour, vec2 pixel) { colour = vec4(brightness(pixel.x / 50.0)); }";
    let small = try_minify(text, &Options::default()).unwrap();
    for word in ["SQUARE", "value", "brightness", "position", "total", "index", "colour", "pixel"] {
        assert!(!small.text.contains(word), "{}", small.text);
    }
    assert!(small.notes[0].contains("the host may give `STEPS` any value"), "{small:?}");
    assert_eq!(small.names, [("unused_gain".into(), "unused_gain".into())]);
    for host in ["", "#define STEPS 2+3\n"] {
        assert_eq!(picture(&format!("{host}{}", small.text)), picture(&format!("{host}{text}")));
    }
}

#[test]
fn what_the_checker_lacks_is_kept_with_a_note_and_its_uniforms_are_listed() {
    for (opening, kept) in [
        (
            "#extension GL_KHR_shader_subgroup_basic : enable\nuint f() { return gl_SubgroupSize; }",
            "gl_SubgroupSize",
        ),
        ("layout(constant_id = 3) const int QUALITY = 4;", "const int QUALITY=4;"),
        ("layout(binding = 0) uniform texture2D wall;", "texture2D wall;"),
        ("dvec2 f() { return dvec2(1.0lf); }", "dvec2(1.0lf)"),
        ("float lights[gl_MaxVertexAttribs];", "[gl_MaxVertexAttribs]"),
        ("invariant gl_Position;", "invariant gl_Position;"),
    ] {
        let text = format!(
            "#version 450\n{opening}\nlayout(location = 2) uniform vec4 offset, scales[2];
            void main() {{ vec4 moved = offset * scales[1]; gl_Position = moved; }}"
        );
        let small = staged("a.vert", &text);
        assert!(small.text.contains(kept) && !small.text.contains("moved"), "{small:?}");
        assert!(
            small.notes[0].contains("only names, numbers and spaces were shortened"),
            "{small:?}"
        );
        let names: Vec<&str> = small.names.iter().map(|pair| &*pair.1).collect();
        assert!(names.ends_with(&["offset", "scales"]), "{names:?}");
    }
}

#[test]
fn a_misspelt_name_is_an_error_whatever_the_host_may_define() {
    let text = "#extension GL_OES_standard_derivatives : enable\n#ifdef A\nfloat a;\n#endif
        void main() { gl_FragColor = vec4(tyop); }";
    assert_eq!(try_minify(text, &Options::default()).unwrap_err().line(), 5);
}

#[test]
fn too_many_switches_leave_each_of_them_working() {
    let switches: String =
        (0..12).map(|n| format!("\n#ifdef S{n}\nbrightness += .0{n};\n#endif\n")).collect();
    let text = format!(
        "void main() {{ float brightness = 0.; {switches} gl_FragColor = vec4(brightness); }}"
    );
    let small = try_minify(&text, &Options::default()).unwrap();
    assert!(small.notes[0].contains("too many combinations") && !small.text.contains("brightness"));
    let host = "#define S3\n#define S9\n";
    assert_eq!(picture(&format!("{host}{}", small.text))[0], 31);
}
