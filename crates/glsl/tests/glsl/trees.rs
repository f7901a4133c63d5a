//! The shape of the tree that accepted programs become.

use crate::{accepted, checked, constant, variable};
use mazurka_glsl::*;

fn shown(shader: &Shader, expr: &Expr) -> String {
    let ty = expr.ty.name(&shader.structs);
    let head = match &expr.kind {
        ExprKind::Literal(bits) if ty == "float" => return format!("{:?}", f32::from_bits(*bits)),
        ExprKind::Literal(bits) => return bits.to_string(),
        ExprKind::Variable(id) => return shader.variables[*id].name.clone(),
        ExprKind::Binary(op, ..) => format!("{op:?}"),
        ExprKind::Assign(op, ..) => op.map_or("set".into(), |op| format!("set{op:?}")),
        ExprKind::Convert(_) => format!("to_{ty}"),
        ExprKind::Construct(_) => ty,
        ExprKind::Builtin(builtin, _) => builtin.to_string(),
        ExprKind::Call(id, _) => format!("call{id}"),
        ExprKind::Swizzle(_, components) => format!("{components:?}"),
        other => format!("{other:?}").split(['(', ' ']).next().unwrap().into(),
    };
    let operands: Vec<_> = expr.kind.operands().map(|operand| shown(shader, operand)).collect();
    format!("{head}({})", operands.join(" "))
}

#[test]
fn expressions_keep_their_form_and_gain_their_conversions() {
    let globals = "int i; uint u; float f; vec2 v; mat2 m; struct S { float a; };
        void g(out int a, float b) {} float sin(float x) { return x; }";
    for (expression, tree) in [
        ("1 - 2 - +3 * 4", "Subtract(Subtract(1 2) Multiply(3 4))"),
        ("i < 1 || i == 2 && true", "Or(Less(i 1) And(Equal(i 2) 1))"),
        ("v * i", "Multiply(v to_float(i))"),
        ("ivec2(1) * m", "Multiply(to_vec2(ivec2(1)) m)"),
        ("u + i << i", "ShiftLeft(Add(u to_uint(i)) i)"),
        ("f = f += 1", "set(f setAdd(f to_float(1)))"),
        ("true ? i : .5, i, u", "Sequence(Choose(1 to_float(i) 0.5) i u)"),
        ("vec3(i, v.ts)", "vec3(i [1, 0](v))"),
        ("S[](S(1))", "S[1](S(to_float(1)))"),
        ("max(u, 1)", "max(u to_uint(1))"),
        ("clamp(v, 0, 1)", "clamp(v to_float(0) to_float(1))"),
        ("g(f, i)", "call0(f to_float(i))"),
        ("sin(1) + sin(v)", "Add(call1(to_float(1)) sin(v))"),
        ("texture2DLod(iChannel0, v, 0.)", "textureLod(iChannel0 v 0.0)"),
        ("0xFFFFFFFF", "4294967295"),
    ] {
        let shader = accepted(&format!("{globals} $ {expression};"));
        let [Statement::Evaluate(expr)] = &shader.functions[2].body[..] else { panic!() };
        assert_eq!(shown(&shader, expr), tree);
    }
}

#[test]
fn a_scope_begins_after_the_initialiser() {
    let shader = accepted("float t; $ float t = t;");
    let [Statement::Declare(local)] = &shader.functions[0].body[..] else { panic!() };
    let ExprKind::Variable(read) = local.value.as_ref().unwrap().kind else { panic!() };
    assert_eq!(read, shader.globals.last().unwrap().variable);
    assert_ne!(read, local.variable);
}

#[test]
fn a_variable_in_a_loops_condition_is_declared_before_it() {
    let shader = accepted("while (bool go = true) {}");
    let [Statement::Loop(repeated)] = &shader.functions[0].body[..] else { panic!() };
    assert!(matches!(repeated.start[..], [Statement::Declare(Declaration { value: None, .. })]));
    assert_eq!(shown(&shader, repeated.condition.as_ref().unwrap()), "set(go 1)");
}

#[test]
fn predeclared_variables_come_first_and_only_if_used() {
    let shader = accepted("uniform vec2 iResolution; $ gl_FragColor = iResolution.xyxy * iTime;");
    let names: Vec<_> = shader.globals.iter().map(|g| &shader.variables[g.variable].name).collect();
    assert_eq!(names, ["gl_FragColor", "iTime", "iResolution"]);
    assert_eq!(variable(&shader, "iResolution").ty, Type::Vector(Scalar::Float, 2));
    assert_eq!(variable(&shader, "iTime").span, None);
}

#[test]
fn a_prototype_and_its_definition_are_one_function() {
    let shader = accepted("int f(int); int f(const int n) { return n; } int f(int m); $");
    assert_eq!(shader.functions.len(), 2);
    let parameter = &shader.variables[shader.functions[0].parameters[0]];
    assert_eq!((&*parameter.name, parameter.storage), ("n", Storage::Const));
}

#[test]
fn main_comes_before_main_image_before_main_sound() {
    let sound = "vec2 mainSound(float t) { return vec2(t); }";
    let image = format!("{sound} void mainImage(out vec4 c, in vec2 p) {{}}");
    assert_eq!(checked(sound).unwrap().entry, Entry::Sound(0));
    assert_eq!(checked(&image).unwrap().entry, Entry::Image(1));
    assert!(matches!(accepted(&format!("{image} $")).entry, Entry::Main(2, _)));
}

#[test]
fn main_has_one_colour() {
    for (snippet, name) in [
        ("", "gl_FragColor"),
        ("gl_FragData[0] = vec4(1);", "gl_FragData"),
        ("out vec4 a, b; $", "a"),
        ("layout(location = 1) out vec4 a; layout(location = 0) out vec4 b; $", "b"),
    ] {
        let shader = accepted(snippet);
        let Entry::Main(_, colour) = shader.entry else { panic!() };
        assert_eq!(shader.variables[colour].name, name);
    }
}

#[test]
fn constants_of_every_type_can_give_an_integer() {
    let globals = "struct S { vec2 a; int b[2]; }; const S s = S(vec2(1.5, 4), int[](7, 8));
        const mat2 m = mat2(1, 2, 3, 4); float list[5];";
    for (expression, value) in [
        ("s.b[1] + int(s.a.yx.y * 2.)", 11),
        ("list.length() > 4 ? max(2, abs(-3)) : 0", 3),
        ("int((m * vec2(1, 10)).y + (vec2(1, 10) * m).x + (m * m)[1].x)", 78),
        ("int(mat3(m)[2].z + mat2(5)[0].y)", 1),
        ("int(pow(2., 5.) + ceil(length(vec2(3, 4))))", 37),
        ("int(ivec2(1, 2) == ivec2(1, 3)) + int(-2.7)", -2),
    ] {
        assert_eq!(constant(globals, expression) as i32, value, "{expression}");
    }
}
