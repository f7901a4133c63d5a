//! Where errors point, and how they show it.

use crate::{checked, source};
use mazurka_glsl::*;

#[test]
fn an_error_shows_its_file_line_and_a_caret() {
    let pass = source("image.frag", "void main() {\r\n\tint /* é */ i = x;\r\n}");
    let error = check(&[source("common.glsl", "float y;\n\n\n"), pass]).unwrap_err();
    let lines =
        ["image.frag:2:18: there is no variable `x`", " int /* é */ i = x;", "                 ^"];
    assert_eq!(error.to_string(), lines.join("\n"));
}

#[test]
fn a_long_line_is_clipped_around_the_caret() {
    let padding = "1;".repeat(500);
    let shown = checked(&format!("void main(){{{padding}@{padding}}}")).unwrap_err().to_string();
    let [_, line, caret] = shown.lines().collect::<Vec<_>>()[..] else { panic!("{shown}") };
    assert!(line.len() < 110 && line.starts_with("...") && line.ends_with("..."), "{line}");
    assert_eq!(line.find('@'), caret.find('^'));
}

#[test]
fn errors_point_at_the_fault() {
    for (text, place) in [
        ("#define BAD x\nvoid main() {\n  BAD;\n}", (3, 3)),
        ("#define SAME(a) a\nvoid main() { SAME(\n x); }", (3, 2)),
        ("void main() {\n  int i = 1\n  i++;\n}", (2, 12)),
        ("\u{feff}flaot x;", (1, 1)),
        ("\r\r#line 90\rflaot x;", (4, 1)),
        ("void main() {\n if (true) {\n}", (1, 13)),
    ] {
        let error = checked(text).unwrap_err();
        assert_eq!((error.line(), error.column()), place, "{error}");
    }
}

#[test]
fn a_missing_or_misshapen_entry_is_explained() {
    let missing = "the shader has no `main`, `mainImage` or `mainSound`";
    assert_eq!(checked("").unwrap_err().message(), missing);
    assert_eq!(check(&[]).unwrap_err().message(), missing);
    assert_eq!(
        checked("void mainImage(vec4 c, vec2 p) {}").unwrap_err().message(),
        "`mainImage` must be defined as `void mainImage(out vec4, vec2)`"
    );
}
