//! Runs an ISF file's vertex shader inside its fragment shader: once for each corner of the frame, after which each
//! pixel blends the four results as a GPU would. The corners are the same for every pixel, so the compiler works
//! them out once a frame.

use std::fmt::Write;

use mazurka_glsl::{Source, Storage, Type};

use super::super::{Text, check};
use crate::Error;

const PRELUDE: &str = "vec4 mazurkaPosition;
#define gl_Position mazurkaPosition
#define isf_vertShaderInit()
#define vv_vertShaderInit()
";

/// The corners make the triangles 0,1,2 and 3,2,1. Outside both, nothing is drawn.
const WEIGHTS: &str = "vec3 mazurkaPixel = vec3(2. * gl_FragCoord.xy / mazurkaSize - 1., 1);
vec3 mazurkaFirst = inverse(mat3(mazurkaPosition_0.xyw, mazurkaPosition_1.xyw, mazurkaPosition_2.xyw)) * mazurkaPixel;
vec3 mazurkaSecond = inverse(mat3(mazurkaPosition_1.xyw, mazurkaPosition_2.xyw, mazurkaPosition_3.xyw)) * mazurkaPixel;
vec4 mazurkaWeights = all(greaterThanEqual(mazurkaFirst, vec3(0))) ? vec4(mazurkaFirst, 0) : vec4(0, mazurkaSecond);
if (!all(greaterThan(mazurkaWeights, vec4(-1e-5)))) { gl_FragColor = vec4(0); return; }
mazurkaWeights /= dot(mazurkaWeights, vec4(1));
";

pub(super) struct Vertex {
    /// What goes after the declarations and before the fragment shader.
    pub sources: Vec<Source>,
    /// The statements that give the fragment shader's inputs their values.
    pub statements: String,
}

/// Takes the declarations of the inputs out of `fragment`, since they are now the vertex shader's variables.
pub(super) fn join(
    mut vertex: Text,
    declarations: &str,
    fragment: &mut Text,
) -> Result<Vertex, Error> {
    let outputs =
        vertex.externals.iter().filter(|it| it.qualifier == "out" || it.qualifier == "varying");
    let mut passed: Vec<String> =
        outputs.flat_map(|it| &it.names).map(|name| name.0.clone()).collect();
    passed.retain(|name| fragment.has(&[name]));
    passed.iter().for_each(|name| fragment.undeclare(name));
    vertex.make_plain(&["out", "varying"]);
    let shader = check(&vertex.between("ISF", &(declarations.to_owned() + PRELUDE), ""))?;
    let globals = || shader.globals.iter().map(|global| &shader.variables[global.variable]);

    // The two shaders may use one name for different things, so the vertex shader's own are changed.
    let own = globals()
        .filter(|it| it.span.is_some_and(|span| span.file > 0) && !passed.contains(&it.name));
    let functions = shader.functions.iter().filter(|it| it.span.file > 0).map(|it| &it.name);
    let mut hidden: Vec<&String> = own.map(|it| &it.name).chain(functions).collect();
    hidden.sort();
    hidden.dedup();
    let before: String =
        hidden.iter().map(|name| format!("#define {name} mazurkaVertex_{name}\n")).collect();
    let after: String = hidden.iter().map(|name| format!("#undef {name}\n")).collect();

    let is_blended = |name: &str| {
        name == "isf_FragNormCoord"
            || name == "mazurkaPosition"
            || passed.iter().any(|it| it == name)
    };
    let blended: Vec<_> =
        globals().filter(|it| it.storage == Storage::Plain && is_blended(&it.name)).collect();
    let mut statements = String::new();
    for (corner, place) in ["0, 0", "1, 0", "0, 1", "1, 1"].iter().enumerate() {
        let _ = writeln!(
            statements,
            "isf_FragNormCoord = vec2({place}); mazurkaPosition = vec4(2. * isf_FragNormCoord - 1., 0, 1); mazurkaVertex_main();"
        );
        for variable in &blended {
            let (ty, name) = (variable.ty.name(&shader.structs), &variable.name);
            let _ = writeln!(statements, "{ty} {name}_{corner} = {name};");
        }
    }
    statements += WEIGHTS;
    for variable in blended {
        let (name, (each, index)) = (
            &variable.name,
            match variable.ty {
                Type::Array(_, length) => (
                    format!("for (int mazurkaAt = 0; mazurkaAt < {length}; mazurkaAt++) "),
                    "[mazurkaAt]",
                ),
                // Integers are not blended.
                ref ty if ty.scalar() != Some(mazurka_glsl::Scalar::Float) => continue,
                _ => (String::new(), ""),
            },
        );
        let terms: Vec<_> = (0..4)
            .map(|corner| format!("mazurkaWeights[{corner}] * {name}_{corner}{index}"))
            .collect();
        let _ = writeln!(statements, "{each}{name}{index} = {};", terms.join(" + "));
    }
    Ok(Vertex {
        sources: vertex.between("ISF", &(PRELUDE.to_owned() + &before), &after),
        statements,
    })
}
