//! APNG, read back by the `png` crate.

use std::io::Cursor;

use mazurka_video::{Format, Rect};
use png::{BlendOp, FrameControl};
use proptest::prelude::*;

use crate::movie::{Movie, movies, seeded};

/// Each image's placement and delay, and the whole picture once it is drawn.
fn images(file: &[u8]) -> Vec<(FrameControl, Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let (width, height) = reader.info().size();
    let mut screen = vec![0; (3 * width * height) as usize];
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let mut images = Vec::new();
    for _ in 0..reader.info().animation_control.unwrap().num_frames {
        let size = reader.next_frame(&mut buffer).unwrap().buffer_size();
        let control = reader.info().frame_control.unwrap();
        for (n, pixel) in (0..).zip(buffer[..size].chunks(4)) {
            let at = (control.y_offset + n / control.width) * width
                + control.x_offset
                + n % control.width;
            if pixel[3] == 255 {
                screen[3 * at as usize..][..3].copy_from_slice(&pixel[..3]);
            } else {
                assert_eq!((pixel[3], control.blend_op), (0, BlendOp::Over));
            }
        }
        images.push((control, screen.clone()));
    }
    reader.finish().unwrap();
    images
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn apng_is_lossless(movie in movies()) {
        let mut pictures = Vec::new();
        for (control, picture) in images(&movie.write(Format::Apng)) {
            prop_assert_eq!(control.delay_den, 10);
            pictures.extend(vec![picture; control.delay_num.into()]);
        }
        prop_assert_eq!(pictures, movie.pictures());
    }
}

#[test]
fn a_hold_too_long_for_one_delay_is_split() {
    let mut movie = Movie { fps: 29.97, ..Movie::random(3, 3, 4, 1, 1) };
    movie.repeat(69);
    let images = images(&movie.write(Format::Apng));
    let delays: Vec<_> =
        images.iter().map(|(image, _)| (image.delay_num, image.delay_den)).collect();
    assert_eq!(delays, [(65 * 1001, 30_000), (5 * 1001, 30_000)]);
    assert_eq!(images[0].1, images[1].1);
}

#[test]
fn an_image_shrinks_to_the_pixels_that_changed() {
    let mut movie = Movie { rgb: true, ..Movie::blank(50, 50, vec![[0; 3], [0, 9, 0]]) };
    movie.paint(Rect { x: 20, y: 30, width: 3, height: 2 }, |_| 1);
    movie.frames[1].1 = Rect { x: 0, y: 0, width: 50, height: 50 };
    let image = images(&movie.write(Format::Apng))[1].0;
    assert_eq!([image.x_offset, image.y_offset, image.width, image.height], [20, 30, 3, 2]);
}
