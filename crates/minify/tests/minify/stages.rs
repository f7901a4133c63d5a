//! Vertex, tessellation, geometry and compute shaders, with their blocks, samplers and images.

use mazurka_minify::{Dialect, Options, ShaderType, Source, minify};

use crate::{glslang::link, rig::*};

const COMPUTE: &str = "#version 430
layout(local_size_x = 8) in; layout(binding = 0) buffer Data { uint first, rest[]; };";

/// What many random searches make of a compute shader.
fn computed(globals: &str, body: &str) -> impl Iterator<Item = String> {
    let text = format!("{COMPUTE} {globals} void main() {{ {body} }}");
    (0..12).map(move |round| {
        let source = [Source { name: "a.comp".into(), text: text.clone() }];
        let small = scrambled_together(&source, &Options::default(), round * 40).remove(0);
        assert_eq!(small.notes, [""; 0]);
        small.text.split_once("main()").unwrap().1.to_owned()
    })
}

#[track_caller]
fn assert_in_order(text: &str, words: &[&str]) {
    let rest = words.iter().try_fold(text, |rest, word| Some(rest.split_once(word)?.1));
    assert!(rest.is_some(), "{words:?} are not in order in {text}");
}

#[test]
fn a_compute_shader_keeps_its_layouts_and_its_buffer() {
    let text = "#version 430\nconst int WIDTH = 32;\nlayout(local_size_x = WIDTH * 2) in;
        layout(std430, binding = 0) buffer Samples { float level[]; };
        void main() { uint index = gl_GlobalInvocationID.x; level[index] = 1.0; }";
    assert_eq!(
        staged("music.frag", text).text,
        "#version 430\nlayout(local_size_x=64)in;layout(std430,binding=0)buffer Samples{float level[];};\
        void main(){level[gl_GlobalInvocationID.x]=1;}"
    );
}

#[test]
fn an_old_vertex_shader_keeps_its_words_and_the_order_of_its_attributes() {
    let text = "attribute vec3 place; attribute vec2 unused; attribute vec3 normal; varying float light;
        void main() { light = normal.z; gl_Position = gl_ModelViewProjectionMatrix * vec4(place, 1.0); }";
    let source = [Source { name: "a.glsl".into(), text: text.into() }];
    let small = scrambled_together(&source, &Options::default(), 300).remove(0).text;
    assert_in_order(&small, &["attribute", "place", "unused", "normal", "main"]);
    assert!(small.contains("varying float light;"), "{small}");
}

#[test]
fn no_read_or_write_crosses_a_barrier() {
    let body = "uint seen = first; barrier(); first = 77u; memoryBarrier(); rest[5] = seen;";
    for small in computed("", body) {
        assert_in_order(&small, &["first", "barrier", "77", "memoryBarrier", "rest[5]"]);
    }
}

#[test]
fn two_buffers_may_be_the_same_memory() {
    let other = "layout(binding = 1) buffer Other { uint twin; };";
    for small in computed(other, "uint seen = twin; first = 77u; rest[5] = seen; twin = 88u;") {
        assert_in_order(&small, &["twin", "77", "rest[5]", "88"]);
    }
}

#[test]
fn an_atomic_function_runs_once_however_its_value_is_used() {
    let body =
        "uint unused = atomicAdd(first, 1u), twice = atomicMax(first, 9u); rest[twice] = twice;";
    for small in computed("", body) {
        assert_in_order(&small, &["atomicAdd", "atomicMax"]);
        assert_eq!(small.matches("atomic").count(), 2, "{small}");
    }
}

#[test]
fn an_image_is_read_before_it_is_overwritten() {
    let body = "vec4 old = imageLoad(canvas, ivec2(1)); imageStore(canvas, ivec2(1), vec4(2));
        first = uint(old.x);";
    for small in computed("layout(rgba8) uniform image2D canvas;", body) {
        assert_in_order(&small, &["imageLoad", "imageStore", "first"]);
    }
}

#[test]
fn each_emitted_vertex_keeps_its_own_outputs() {
    let text = "#version 150\nlayout(points) in; layout(line_strip, max_vertices = 2) out; void main() {
        gl_Position = vec4(7); EmitVertex(); gl_Position = vec4(8); EmitVertex(); EndPrimitive(); }";
    let small = scrambled_together(&sources(text), &Options::default(), 200).remove(0).text;
    assert_in_order(&small, &["(7", "EmitVertex", "(8", "EmitVertex", "EndPrimitive"]);
}

#[test]
fn shadertoys_channels_may_be_cube_maps_or_volumes() {
    let text = "vec4 sky(samplerCube map, vec3 ray) { return texture(map, ray); }
        void mainImage(out vec4 colour, vec2 at) { colour = sky(iChannel2, at.xyy) + texture(iChannel0, at)
        + texelFetch(iChannel1, ivec3(at, 0), 0); }";
    let small = staged("a.frag", text);
    assert!(small.notes.is_empty() && small.text.contains("texture(iChannel2,"), "{small:?}");
}

#[test]
fn only_a_fragment_shader_changes_dialect() {
    let options = options(Dialect::Es300).shader_type(Some(ShaderType::Vertex));
    let error = minify(&sources("void main() {}"), &options, &[], &|_| {}).unwrap_err();
    assert_eq!(error.message(), "a vertex shader can only be minified in its own dialect");
}

/// A shader that reads each type of sampler and image in GLSL 4.60, and the names of those types.
fn every_opaque_type() -> (String, Vec<String>) {
    const SHAPES: [(&str, usize); 11] = [
        ("1D", 1),
        ("2D", 2),
        ("3D", 3),
        ("Cube", 3),
        ("2DRect", 2),
        ("1DArray", 2),
        ("2DArray", 3),
        ("CubeArray", 4),
        ("Buffer", 1),
        ("2DMS", 2),
        ("2DMSArray", 3),
    ];
    let (mut globals, mut body, mut types) = (String::new(), String::new(), Vec::new());
    let mut add = |layout: &str, ty: String, function: &str, arguments: String| {
        globals += &format!("{layout} uniform {ty} my_{ty};\n");
        body += &format!("colour += vec4({function}(my_{ty}, {arguments}));\n");
        types.push(ty);
    };
    let floats = |size| format!("at.{}", &"xyzw"[..size]);
    let whole = |size| format!("ivec4(at).{}", &"xyzw"[..size]);
    for (shape, size) in SHAPES {
        let sample = if shape.contains("MS") { ", 1" } else { "" };
        for (prefix, format) in [("", "rgba8"), ("i", "r32i"), ("u", "r32ui")] {
            let (function, place) = match shape {
                "Buffer" | "2DMS" | "2DMSArray" => ("texelFetch", whole(size) + sample),
                _ => ("texture", floats(size)),
            };
            add("", format!("{prefix}sampler{shape}"), function, place);
            add(
                &format!("layout({format})"),
                format!("{prefix}image{shape}"),
                "imageLoad",
                whole(size.min(3)) + sample,
            );
        }
        match shape {
            "3D" | "Buffer" | "2DMS" | "2DMSArray" => {}
            "CubeArray" => add("", format!("sampler{shape}Shadow"), "texture", "at, 0.5".into()),
            _ => add("", format!("sampler{shape}Shadow"), "texture", floats(size.max(2) + 1)),
        }
    }
    (
        format!("#version 460\nin vec4 at; out vec4 colour; {globals} void main() {{ {body} }}"),
        types,
    )
}

#[test]
fn every_sampler_and_image_is_kept_and_renamed() {
    let (text, types) = every_opaque_type();
    let small = scrambled_together(&sources(&text), &Options::default().rename_externals(true), 50)
        .remove(0);
    assert_eq!((types.len(), small.names.len(), small.notes.len()), (73, 75, 0));
    assert!(
        !small.text.contains("my_")
            && types.iter().all(|ty| small.text.contains(&format!(" {ty} ")))
    );
}

#[test]
#[ignore = "needs glslangValidator"]
fn glslang_sees_the_same_samplers_and_images_afterwards() {
    let (text, _) = every_opaque_type();
    let uniforms = |text: &str| {
        let mut lines: Vec<String> =
            link(&[("a.frag", text)], &[]).lines().map(String::from).collect();
        lines.sort();
        lines
    };
    let small = scrambled_together(&sources(&text), &Options::default(), 200).remove(0);
    assert_eq!(uniforms(&small.text), uniforms(&text));
}
