//! Input that is too deep or too large ends in a message.

use crate::{accepted, refusal};
use mazurka_glsl::limits::*;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|n| line(n) + "\n").collect()
}

#[test]
fn chains_of_a_thousand_are_accepted() {
    let (sum, choice) = ("+ x".repeat(1000), "x < 0. ? x :".repeat(1000));
    let branches = "if (x < 0.) { x++; } else ".repeat(1000);
    let shader = accepted(&format!("float x; x = x {sum}; x = {choice} x; {branches} x--;"));
    assert_eq!(shader.clone().functions[0].body.len(), 4);
}

#[test]
fn every_kind_of_nesting_is_limited() {
    for repeated in [
        "(",
        "{",
        "- ",
        "x+",
        "x=",
        "x+(",
        "x.x+x*sin(",
        "vec2(",
        "true?x:",
        "a[",
        "if(true)",
        "if(true);else ",
        "for(;;)",
        "do ",
        "switch(1){default:",
        "struct{",
        "float[",
    ] {
        let message = refusal(&format!("float x; int a[1]; {}", repeated.repeat(20_000)));
        assert_eq!(message, format!("this is nested more than {MAX_DEPTH} deep"), "{repeated}");
    }
    assert!(refusal(&format!("1.{};", ".x".repeat(20_000))).contains("nested"));
    assert!(refusal(&format!("#if {}\n$", "(".repeat(20_000))).contains("nested"));
}

#[test]
fn runaway_macros_are_stopped() {
    let doubling = lines(60, |n| format!("#define M{n} M{0} M{0}", n - 1));
    let too_many = format!("macros expand to more than {MAX_TOKENS} tokens");
    assert_eq!(refusal(&format!("#define M0\n{doubling}$ M60")), too_many);
    let twice = format!("#define D(x) x x\n$ {};{}", "D(".repeat(60), ")".repeat(60));
    assert_eq!(refusal(&twice), too_many);

    let chain = lines(1000, |n| format!("#define M{n} M{}", n - 1));
    let too_deep = format!("macros are nested more than {MAX_MACRO_DEPTH} deep");
    assert_eq!(refusal(&format!("{chain}$ M1000")), too_deep);
    let nest = format!("#define F(x) x\n$ {}{}", "F(".repeat(500), ")".repeat(500));
    assert_eq!(refusal(&nest), too_deep);

    let pasting = "#define P(x) x##x\n#define Q(x) P(x)\n";
    assert!(
        refusal(&format!("{pasting}$ {}a{}", "Q(".repeat(40), ")".repeat(40))).contains("too long")
    );
}

#[test]
fn types_are_limited_in_size_and_depth() {
    let largest = accepted("vec4 a[16384];");
    assert_eq!(largest.variables[0].ty.scalar_count(&[]), MAX_SCALARS);
    let doubling = lines(20, |n| format!("struct S{n} {{ S{} a, b; }};", n - 1));
    for snippet in [
        "vec4 a[16385];",
        "int a[4294967295u][65536];",
        &format!("struct S0 {{ int a; }}; {doubling}"),
    ] {
        assert_eq!(refusal(snippet), format!("this type holds more than {MAX_SCALARS} scalars"));
    }
    assert!(refusal(&format!("int a{};", "[1]".repeat(MAX_TYPE_DEPTH + 1))).contains("nested"));
}

#[test]
fn chains_of_calls_are_limited() {
    let chain = |count| {
        let functions = lines(count, |n| format!("void f{n}() {{ f{0}(); f{0}(); }}", n - 1));
        format!("void f0() {{}} {functions} $ f{count}();")
    };
    assert_eq!(accepted(&chain(MAX_CALL_DEPTH - 2)).functions.len(), MAX_CALL_DEPTH);
    assert!(refusal(&chain(MAX_CALL_DEPTH - 1)).starts_with("calls are nested"));
}
