//! What a host settles: the entry, the channels' shapes, and what a driver is given.

use crate::{checked, source, variable};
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
fn portable_sources_leave_nothing_to_the_driver() {
    let text = "#version 300 es
        #define TWO(T) T a, b[2];
        layout(std140) uniform A {
            float x, y[2]; }; uniform B { int n; } i;
        int f(out vec2 v) { TWO(int) if (x > 0.) return 1; }
        #define mainImage(c, p) f(c.xy)";
    let portable = checked(text).unwrap().portable_sources();
    let lines = [
        "#version300es",
        "",
        "uniformfloatx;uniformfloaty[2];",
        "uniformstructB{intn;}i;",
        "intf(inoutvec2v){inta=int(0),b[2]=int[2](int(0),int(0));if(x>0.)return1;returnint(0);}\
        voidmainImage(inoutvec4main_colour,vec2main_place){f(main_colour.xy);}",
    ];
    assert_eq!(portable[0].text.replace(' ', ""), lines.join("\n"));
    assert!(!check(&portable).unwrap().entry_is_macro);
}
