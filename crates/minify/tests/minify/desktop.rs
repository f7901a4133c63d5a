//! Other samplers, blocks, images and later functions, and an entry that is a macro.

use mazurka_minify::Dialect;

use crate::rig::*;

#[test]
fn an_entry_that_is_a_macro_becomes_a_function() {
    let text = "#define mainImage(C, P) C = vec4(P / iResolution.xy, iTime / 9., 1)";
    for dialect in DIALECTS {
        assert_eq!(picture(&shortest(text, dialect)), picture(text));
    }
    let bound = options(Dialect::Es300).bindings(vec![("iTime".into(), "4.5".into())]);
    assert!(try_minify(text, &bound).unwrap().text.contains(",.5,1)"));
}

const LIVE_CODING: &str = "#version 430
    uniform sampler1D spectrum;
    layout(r32ui) uniform coherent restrict uimage2D canvas[3];
    void stamp() { imageAtomicAdd(canvas[0], ivec2(0), 1u); }
    out vec4 c;";

#[test]
fn webgl_reads_a_line_as_one_row_and_drops_what_is_unused() {
    let body =
        "c = texture(spectrum, c.x) + texelFetch(spectrum, textureSize(spectrum, 0) / 2, 0);";
    let text = format!("{LIVE_CODING} void main() {{ {body} }}");
    let small = scrambled(&text, Dialect::Es300, 0);
    assert!(small.contains("precision highp sampler2D;") && !small.contains("canvas"), "{small}");
    assert!(small.contains("ivec2(textureSize(spectrum,0).x/2,0)"), "{small}");
    assert!(shortest(&text, Dialect::Same).contains("coherent restrict uimage2D canvas[3]"));
}

#[test]
fn shared_memory_and_blocks_are_kept_or_refused() {
    let storing = format!("{LIVE_CODING} void main() {{ stamp(); }}");
    let small = try_minify(&storing, &options(Dialect::Same)).unwrap();
    assert!(small.text.contains("imageAtomicAdd(canvas[") && small.notes.is_empty(), "{small:?}");
    assert!(try_minify(&storing, &options(Dialect::Desktop)).is_err());

    let block = "#version 330\nuniform A { vec4 tint; } a; out vec4 c; void main() { c = a.tint; }";
    assert!(shortest(block, Dialect::Same).contains("uniform A{vec4 tint;}a;"));
    let plain = try_minify(block, &options(Dialect::Es300)).unwrap();
    let (_, name) = plain.names.iter().find(|name| name.0 == "a.tint").unwrap();
    assert!(plain.text.contains(&format!("uniform vec4 {name};")), "{}", plain.text);
}

#[test]
fn functions_that_write_their_arguments_are_kept() {
    let text = "#version 400\nout vec4 c; void main() { uint high, low; int power;
        umulExtended(uint(gl_FragCoord.x), 0xf0000000u, high, low); frexp(gl_FragCoord.y, power);
        c = vec4(high, power, low >> 28, 16) / 16.; }";
    for dialect in [Dialect::Same, Dialect::Desktop] {
        assert_eq!(picture(&scrambled(text, dialect, 100)), picture(text));
    }
    let error = try_minify(text, &options(Dialect::Es300)).unwrap_err();
    assert!(error.message().contains("`umulExtended`"), "{error}");
}

#[test]
fn old_lookups_keep_the_name_of_their_shape() {
    let text = "precision highp float; uniform sampler2D a; uniform samplerCube b;
        void main() { gl_FragColor = texture2D(a, textureCube(b, gl_FragCoord.xyz).xy); }";
    for dialect in [Dialect::Same, Dialect::Desktop] {
        assert!(shortest(text, dialect).contains("texture2D(a,textureCube(b,"));
    }
}
