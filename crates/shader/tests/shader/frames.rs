use mazurka_shader::*;

use crate::rig::*;

conformance!(
    supersampling_covers_part_of_a_pixel,
    motion_blur_spans_the_shutter,
    odd_sizes_have_every_pixel_in_its_place
);

fn supersampling_covers_part_of_a_pixel(backend: Backend) {
    let settings = settings(backend, 1, 1).supersample(4);
    let text =
        "void main() { gl_FragColor = vec4(gl_FragCoord.x < .25, gl_FragCoord.y < .75, 1, 1); }";
    assert_eq!(frame(pass(text), &settings, 0), [64, 191, 255], "{backend}");
}

fn motion_blur_spans_the_shutter(backend: Backend) {
    let settings = settings(backend, 1, 1).moments(8).fps(1.0);
    let text = "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime < 2.875, iTime < 3.25, iFrame, 0) / vec4(1, 1, 255, 1); }";
    assert_eq!(frame(pass(text), &settings, 3), [64, 255, 3], "{backend}");
}

fn odd_sizes_have_every_pixel_in_its_place(backend: Backend) {
    for (width, height, threads) in [(1, 1, 1), (37, 21, 3), (9, 70, 2)] {
        let settings = settings(backend, width, height).threads(threads);
        let expected =
            (0..height as u8).rev().flat_map(|y| (0..width as u8).flat_map(move |x| [x, y, 9]));
        let found = frame(
            pass("void mainImage(out vec4 c, vec2 p) { c = vec4(floor(p), 9, 0) / 255.; }"),
            &settings,
            0,
        );
        assert_eq!(found, expected.collect::<Vec<u8>>(), "{backend}");
    }
}
