//! Directives, macros and the oddities of text files.

use crate::{accepted, checked, constant, source, variable};
use mazurka_glsl::*;

#[test]
fn macros_expand_by_the_rules_of_c() {
    for (definitions, expression, value) in [
        ("#define A 1 + 2", "A * 3", 7),
        ("#define A (2)\n#define F(x) x * x", "F(F(A))", 16),
        ("#define F(a, b) a - b", "F(max(7, 9),\n 4)", 5),
        ("#define F(a, b) a 3 b\n#define G() 4", "F(,) + G()", 7),
        ("const int n = 4;\n#define n (n + 1)\n#define F(x) x", "F(F(n))", 5),
        ("const int F = 2;\n#define F(x) x * 5", "F + F\n(1)", 7),
        ("#define F(x) x + 1\n#define G F", "G(2)", 3),
        ("#define J(a, b, c) 1 + a ## b ## c", "J(1, , 2) * J(, , 3)", 16),
        (
            "const int A1 = 6;\n#define A 2\n#define J(a, b) a##b\n#define K(a) J(a, 1)",
            "J(A, 1) + K(A)",
            27,
        ),
        ("#define A 1\n#undef A\n#define A 2 \\\n + 1 /*\n*/ + 1 // + 9", "A", 4),
        ("#define F(x) x", "F(\n#if 0\n1\n#else\n2\n#endif\n)", 2),
        (
            "\n#define L __LINE__\nconst int a = L;\n#line 50 7\nconst int b = L;",
            "a + b + __FILE__",
            60,
        ),
    ] {
        assert_eq!(constant(definitions, expression), value, "{definitions}");
    }
}

#[test]
fn conditions_choose_one_branch() {
    for (condition, holds) in [
        ("UNDEFINED", false),
        ("defined TWO && defined(TWO) && !defined(ONE)", true),
        ("HAS_TWO", true),
        ("TWO * 3 - 1 == 5 && -1 < 0 && (1 << 4 | 1) == 0x11", true),
        ("0 && 1 / 0", false),
        ("HW_PERFORMANCE == 1 && GL_ES && __VERSION__ == 300", true),
    ] {
        let text = format!(
            "#define TWO 2\n#define HAS_TWO defined(TWO)\n#if 0\n#if (\n#bad 'x\n#else\n#error\n#endif\n\
             #elif {condition}\n#define A 1\n#elif 1\n#define A 0\n#else\n#error\n#endif"
        );
        assert_eq!(constant(&text, "A") == 1, holds, "{condition}");
    }
}

#[test]
fn only_embedded_versions_define_gl_es() {
    for (line, version, embedded) in
        [("100", 100, true), ("300 es", 300, true), ("330 core", 330, false)]
    {
        let shader = accepted(&format!("#version {line}\n#ifdef GL_ES\nint es;\n#endif\n$"));
        assert_eq!((shader.version, shader.variables[0].name == "es"), (Some(version), embedded));
    }
}

#[test]
fn macros_and_functions_carry_over_from_common() {
    let common = source("common", "#define N 3\nfloat now() { return iTime; } // no newline");
    let pass = source("pass", "#pragma x\nuniform float iTime; int a[N]; void main() { now(); }");
    let shader = check(&[common, pass]).unwrap();
    assert_eq!(variable(&shader, "a").ty.scalar_count(&[]), 3);
    assert_eq!(shader.variables.iter().filter(|each| each.name == "iTime").count(), 1);
}

#[test]
fn marks_line_endings_and_continuations_are_ignored() {
    let text = "\u{feff}#define A in\\\r\nt\r// 迷路 \\\n @\rA x;\r\nvoid main() { x +\\\n= 1; }\0";
    assert_eq!(variable(&checked(text).unwrap(), "x").ty, Type::Vector(Scalar::Int, 1));
}
