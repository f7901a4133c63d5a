//! Uniforms as expressions.

use mazurka_shader::{Backend, bindings};

use crate::rig::{pass, settings};

/// The expression for the one uniform that `declaration` declares.
fn bound(declaration: &str, given: &[f64]) -> String {
    let mut settings = settings(Backend::Portable, 1, 1);
    settings.uniforms.extend((!given.is_empty()).then(|| ("u".into(), given.to_vec())));
    let scene = pass(&format!("uniform {declaration}; void main() {{}}")).into();
    bindings(&scene, &settings, "T + 2.").unwrap().remove(0).remove(0).1
}

#[test]
fn large_integers_keep_every_bit() {
    assert_eq!(bound("ivec2 u", &[16_777_217.0, -3.0]), "ivec2(16777217, -3)");
    assert_eq!(bound("uint u", &[4_294_967_295.0]), "uint(-1)");
}

#[test]
fn an_array_of_arrays_has_its_outer_length_first() {
    assert_eq!(bound("float u[1][2]", &[0.5, 3.0]), "float[1][2](float[2](0.5, 3.0))");
}

#[test]
fn the_frame_is_the_whole_clock_times_the_rate() {
    assert_eq!(bound("int iFrame", &[]), "int((T + 2.) * 30.0)");
}
