//! Small programs, in the form that `program` completes, with the verdict on each.

use crate::{checked, program, refusal};

/// Accepted by glslang as GLSL 4.50 too.
pub const STANDARD: &[&str] = &[
    "float a = 1, b = 1.f, c = 1e3, d = .5E-2; uint u = 3; int h = 0xFF01F7FD, o = 017;",
    "precision highp float; layout(location = 0) out lowp vec4 c; flat in int n; $ c = vec4(n);",
    "centroid in vec2 a; smooth in vec2 b; invariant out vec4 c; $ precision mediump int;",
    "float[3] a = float[](1, 2, 3); float b[] = {1, 2, 3,}; a = b; bool same = a == b;",
    "float a[][3] = {{1, 2, 3}, {4, 5, 6}}; float[3] b[2] = a; int n[a[0].length()];",
    "struct P { vec2 at; int n[2]; } p = {{1, 2}, {3, 4}}; P q = P(ivec2(1), p.n); q.at.x++;",
    "struct { float x; } a, b; a = b;",
    "mat2 m = {{1, 0}, {0, 1}}; m = mat2(vec4(1)); m *= m; m = mat2(mat4(1)) * 2 + 1; m++;",
    "mat2x3 m; vec3 a = m * vec2(1); vec2 b = a * m; mat3 c = m * transpose(m); a *= c;",
    "mat2x3 m = outerProduct(vec3(1), vec2(1)); m = matrixCompMult(m, m); m[1][2] = 0;",
    "float f = 1; vec3 v = f.xxx; v.zx = v.rg; v.zyx.x = v[2]; f = float(v);",
    "float f(void); float g(float) { return f(); } float f(void) { return 1; } $ g(1);",
    "float t = 1; $ float t = t; { float t = t * 2; }",
    "struct S { int a; }; float f() { return 1.; } $ float S = 1, f = f();",
    "void f(out float a, inout vec2 b) { a = b.x; } $ vec4 v; f(v.w, v.yx);",
    "void f(out int a) { a = 1; } $ float x; f(x); modf(1.5, x);",
    "float round(float x) { return floor(x + .5); } $ round(1.); round(vec2(1));",
    "uniform float k = 2; float j = k * 2; $ const float c = j;",
    "uvec2 u = uvec2(1) << 2; u >>= ivec2(1); u ^= 5; u %= 3u; u = ~u & 1;",
    "int i = max(1, 2); uint u = min(1u, 2); float f = clamp(i, 0, 1.); i = sign(abs(i));",
    "vec2 v = mix(vec2(0), vec2(1), lessThan(vec2(0), vec2(1))); bool b = any(not(bvec2(v)));",
    "for (int i = 0, j = 1; i < j; i++, j--) continue; for (;;) break; do discard; while (false);",
    "while (bool go = false) { if (go) break; }",
    "switch (1u) { case 1u: float x; case 2u: x = 1; break; default: return; }",
    "float a, b; true ? a = 1 : b = 2; a = (b++, 1 < 2.5 ^^ false ? 1 : 2u);",
    "uniform sampler2D s; vec4 f(sampler2D t) { return texture(t, vec2(0), 1); } $ f(s);",
    "uniform sampler2D s; $ texelFetch(s, textureSize(s, 0), 0); textureProj(s, vec3(1));",
    "uniform sampler2D s; $ textureProjGradOffset(s, vec4(1), vec2(0), vec2(0), ivec2(1));",
    "vec2 v = unpackHalf2x16(packUnorm2x16(dFdx(gl_FragCoord.xy))); gl_FragDepth = v.x;",
    "uniform samplerCube c; uniform sampler3D v; $ textureGrad(c, vec3(1), vec3(0), vec3(0)); ivec2 n = textureSize(c, 0); texelFetch(v, textureSize(v, 0), 0); textureProj(v, vec4(1), 1);",
    "uniform sampler1D l; uniform sampler2DRect r; $ texelFetch(l, textureSize(l, 0), 0); textureLodOffset(l, .5, 0, 1); texelFetch(r, textureSize(r)); texture(r, vec2(1));",
    "uniform usampler2DArray a; uniform sampler2DShadow d; $ uvec4 u = textureGather(a, vec3(1), 2); float f = texture(d, vec3(1)) + textureQueryLod(a, vec2(1)).x;",
    "layout(r32ui) uniform coherent restrict uimage2D[3] i; $ uint u = imageAtomicAdd(i[0], imageSize(i[1]), 1) + imageLoad(i[2], ivec2(0)).x; imageStore(i[0], ivec2(0), uvec4(u)); memoryBarrier();",
    "layout(binding = 0) uniform atomic_uint n; layout(std430) buffer B { int top; float all[]; }; $ all[9] = atomicAdd(top, 1) + atomicCounterIncrement(n);",
    "layout(std140) uniform A { float x, y[2]; layout(row_major) mat2 m; }; uniform B { vec2 x; } b; in V { flat int n; } v; $ vec2 p = m * b.x * x * y[v.n];",
    "int e; uvec2 h, l; ldexp(frexp(1.5, e), findMSB(bitCount(7u))); umulExtended(h, l, h, l); bitfieldInsert(e, 1, 2, 3); dFdxFine(unpackUnorm4x8(1));",
];

/// Accepted here, where versions and drivers differ.
const LENIENT: &[&str] = &[
    "; float a[][] = {{1, 2, 3}, {4, 5, 6}};; $ float b[2][3] = a;",
    "float sample, filter, input, active, buffer, smooth, flat, half; sample = smooth; flat++;",
    "uniform sampler2D texture; varying vec2 uv; $ gl_FragData[0] = texture2D(texture, uv);",
    "vec4 texture(sampler2D s, vec2 p) { return texture2DLodEXT(s, p, 0); } $ texture(iChannel0, vec2(0));",
    "void f(float x) { float x = 1.; } $ for (int i = 0; i < 2; i++) { int i = 5; }",
    "float step = .1; step = step(0., step);",
    "float f(float x) { return x; } float f(uint x) { return 0.; } $ f(1);",
    "void f() { f(); } void g(); $",
    "#define SUM(a, b,) a + b\nfloat image2D, samplerBuffer; $ image2D = SUM(samplerBuffer, 1);",
    "precision highp samplerCube; varying out vec4 c; $ c = gl_Color + gl_TexCoord[0];",
];

/// Refused by every version, with our message.
pub const FAULTY: &[(&str, &str)] = &[
    ("int i = 1.;", "expected `int`, but found `float`"),
    ("int i = 1; i += .5;", "`+=` cannot take `int` and `float`"),
    ("float f; f *= vec2(1);", "`*=` cannot take `float` and `vec2`"),
    ("vec2(1) + vec3(1);", "`+` cannot take `vec2` and `vec3`"),
    ("mat2(1) * vec3(1);", "`*` cannot take `mat2` and `vec3`"),
    ("1. % 2.;", "`%` cannot take `float` and `float`"),
    ("1 << ivec2(1);", "`<<` cannot take `int` and `ivec2`"),
    ("vec2(1) < vec2(1);", "`<` cannot take `vec2` and `vec2`"),
    ("!1;", "`!` cannot take `int`"),
    ("true ? 1. : vec2(1);", "the arms of `?:` differ: `float` and `vec2`"),
    ("if (1) {}", "a condition must be `bool`, not `int`"),
    ("const int n = 1; n++;", "`n` is `const`, so it cannot be changed"),
    ("uniform vec2 u; $ u.x = 1.;", "`u` is a uniform, so it cannot be changed"),
    ("in float v; $ modf(1., v);", "`v` is an input, so it cannot be changed"),
    ("vec2 v; v.xx = v;", "a swizzle that repeats a component cannot be changed"),
    ("float a; a + a = a;", "this is not a variable, so it cannot be changed"),
    ("vec2 v; v.z;", "`vec2` has no `.z`"),
    ("vec2 v; v.xg;", "`vec2` has no `.xg`"),
    ("float a[2][3]; a[1 + 1];", "index 2 is outside `float[2][3]`"),
    ("vec2 v; v[1.];", "an index must be an integer, not `float`"),
    ("int n = 2; float a[n];", "an array's length must be a constant integer"),
    ("float a[0];", "an array's length must be positive, not 0"),
    ("float a[2] = {1, 2, 3};", "`float[2]` needs 2 values, not 3"),
    ("vec3(1, 2);", "`vec3` needs 3 values, not 2"),
    ("vec2(1, 2, 3);", "`vec2` has too many arguments"),
    ("mat3(mat2(1), 1, 2, 3, 4, 5);", "a matrix made from a matrix takes nothing else"),
    ("struct S { int a; }; S(1, 2);", "`S` needs 1 value, not 2"),
    ("dot(vec2(1), vec3(1));", "no `dot` takes (vec2, vec3)"),
    ("uniform samplerCube c; $ texture(c, vec2(1));", "no `texture` takes (samplerCube, vec2)"),
    ("uniform B { float x; } b; $ b.y;", "`b` has no `.y`"),
    ("uniform B { float x; } b; $ x;", "there is no variable `x`"),
    ("uniform B { float x; }; $ x = 1.;", "`x` is a uniform, so it cannot be changed"),
    ("void f(int a) {} $ f(1.);", "`f` takes (int), not (float)"),
    (
        "void f(int a, float b) {} void f(float a, int b) {} $ f(1, 1);",
        "more than one `f` could take (int, int)",
    ),
    ("break;", "`break` must be inside a loop or a `switch`"),
    ("switch (1) { default: continue; }", "`continue` must be inside a loop"),
    ("switch (1) { case 2: case 1 + 1: break; }", "the `switch` already has this label"),
    ("switch (1.) { default: break; }", "`switch` needs an integer, not `float`"),
    ("return 1;", "a `void` function cannot return a value"),
    ("int f() {} $", "`f` never returns a value"),
    ("void f() {} void f() {} $", "`f` is already defined"),
    (
        "void g(); void f() { g(); } void g() { f(); } $ f();",
        "`f` is recursive, which GLSL forbids",
    ),
    ("float f(); float x = f(); $", "`f` is declared but never defined"),
    ("int a; int a;", "`a` is already declared"),
    ("{ int a; } a = 1;", "there is no variable `a`"),
    ("float colour; color = 1.;", "there is no variable `color`; did you mean `colour`?"),
    ("normalise(1.);", "there is no function `normalise`; did you mean `normalize`?"),
    ("flaot x;", "there is no type `flaot`; did you mean `float`?"),
    ("void v;", "only a function can be `void`"),
    ("int i = 09;", "`09` is not a number"),
    ("int i = 0x100000000;", "`0x100000000` does not fit in 32 bits"),
    ("int i = \u{2212}1;", "expected an expression, but found the character U+2212"),
    ("/* open", "this comment is never closed"),
    ("#if 1\n$", "this has no `#endif`"),
    ("#else\n$", "`#else` has no `#if`"),
    ("#if 1 / 0\n#endif\n$", "the condition divides by zero"),
    ("#error too old!\n$", "#error too old!"),
    ("#define F(a) a\n$ F(1, 2);", "the macro `F` takes 1 argument, not 2"),
];

#[test]
fn programs_in_every_dialect_are_accepted() {
    for snippet in STANDARD.iter().chain(LENIENT) {
        assert_eq!(checked(&program(snippet)).err().map(|error| error.to_string()), None);
    }
}

#[test]
fn each_fault_has_its_message() {
    for (snippet, message) in FAULTY {
        assert_eq!(refusal(snippet), *message, "{snippet}");
    }
}

#[test]
fn what_is_unsupported_is_named() {
    for (snippet, name) in [
        ("dvec2 d;", "dvec2"),
        ("float(double(1));", "double"),
        ("1.0lf;", "doubles"),
        ("uniform Block { float x; } many[2]; $", "arrays of blocks"),
        ("layout(origin_upper_left) in vec4 gl_FragCoord; $", "origin_upper_left"),
        ("noise1(1.);", "noise1"),
        ("gl_Position;", "gl_Position"),
        ("gl_FragData[1];", "gl_FragData[1]"),
        ("attribute vec2 a; $", "vertex"),
    ] {
        let message = refusal(snippet);
        assert!(message.contains(name) && message.contains("not supported"), "{message}");
    }
    assert!(refusal("#include \"noise.glsl\"\n$").contains("`#include` finds no such file"));
}
