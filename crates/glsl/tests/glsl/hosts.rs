//! What a host settles: the entry, the channels' shapes, and uniforms in place of blocks.

use crate::{accepted, checked, source, variable};
use mazurka_glsl::*;

#[test]
fn a_host_picks_the_entry_and_shapes_the_channels() {
    let text = "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel1, p.xyy); }
        vec2 mainSound(int i, float t) { return vec2(t); }
        void mainCubemap(out vec4 c, vec2 p, vec3 from, vec3 ray) {}";
    let host = Host::default().channel(1, Shape::Cube);
    let shader = |host| check_for(&[source("test.frag", text)], &host).unwrap();
    assert_eq!(shader(host).entry, Entry::Image(0));
    assert_eq!(shader(host.stage(Stage::Sound)).entry, Entry::Sound(1));
    assert_eq!(shader(host.stage(Stage::Cube)).entry, Entry::Cube(2));
    assert_eq!(variable(&shader(host), "iChannel1").ty.texture_shape(), Some(Shape::Cube));
    assert!(checked(text).unwrap_err().message().contains("needs a cube map"));
}

#[test]
fn main_image_may_be_a_macro() {
    assert!(checked("#define mainImage(c, p) c.xy = p").unwrap().entry_is_macro);
    let wrapped = "#define mainImage inner(out vec4 c, vec2 p); \\
        void mainImage(out vec4 c, vec2 p) { inner(c, p); } void inner
        void mainImage(out vec4 c, vec2 p) {}";
    assert!(!checked(wrapped).unwrap().entry_is_macro);
    assert_eq!(checked("\n#define mainImage(c, p) c = p\n\n").unwrap_err().line(), 2);
}

#[test]
fn blocks_can_be_written_as_plain_uniforms() {
    let shader = accepted("layout(std140) uniform A {\nfloat x, y[2]; }; uniform B { int n; } b;$");
    let plain = "uniform float x;uniform float y[2];\n uniform struct B{int n;}b;\n";
    assert!(shader.sources_without_blocks()[0].text.starts_with(plain));
}
