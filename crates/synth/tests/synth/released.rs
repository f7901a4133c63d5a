//! Tunes for version 0.1.0, beside the shaders that it wrote for them.

use crate::ear::read;

#[test]
fn a_released_tune_has_the_same_shader_and_so_the_same_sound_and_size() {
    for (tune, shader) in [
        (include_str!("released/settings.toml"), include_str!("released/settings.glsl")),
        (include_str!("released/plain.toml"), include_str!("released/plain.glsl")),
        (
            include_str!("../../../../examples/tunes/corridors.toml"),
            include_str!("released/corridors.glsl"),
        ),
    ] {
        assert_eq!(read(tune).unwrap().shader().text, shader.replace("\r\n", "\n"));
    }
}
