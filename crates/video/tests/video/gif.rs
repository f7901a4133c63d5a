//! GIF, read back by the `gif` crate and measured against gifsicle.

use std::process::Command;

use gif::Frame;
use mazurka_video::{Format, Rect, Spec, Writer};
use proptest::prelude::*;

use crate::movie::{Movie, movies, psnr, seeded};

fn images(file: &[u8]) -> Vec<Frame<'static>> {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    options.set_color_output(gif::ColorOutput::RGBA);
    options.read_info(file).unwrap().into_iter().map(Result::unwrap).collect()
}

fn delays(movie: &Movie) -> Vec<u16> {
    images(&movie.write(Format::Gif)).iter().map(|image| image.delay).collect()
}

/// What is on show in each `step` hundredths of a second.
fn pictures(file: &[u8], step: u16) -> Vec<Vec<u8>> {
    let images = images(file);
    let width = usize::from(images[0].width);
    let mut screen = vec![0; 3 * width * usize::from(images[0].height)];
    let mut pictures = Vec::new();
    for image in images {
        let [left, top, columns] = [image.left, image.top, image.width].map(usize::from);
        for (n, pixel) in image.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let at = (top + n / columns) * width + left + n % columns;
            screen[3 * at..][..3].copy_from_slice(&pixel[..3]);
        }
        assert_eq!(image.delay % step, 0);
        pictures.extend(vec![screen.clone(); usize::from(image.delay / step)]);
    }
    pictures
}

/// A pixel that changes on every frame.
fn flicker(fps: f64, frames: usize) -> Movie {
    let mut movie = Movie::blank(1, 1, (0..=255).map(|grey| [grey; 3]).collect());
    (1..frames).for_each(|_| movie.paint(Rect { x: 0, y: 0, width: 1, height: 1 }, |old| old + 1));
    Movie { fps, ..movie }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn up_to_256_colours_are_lossless(movie in movies()) {
        // An RGB patch with transparent pixels has room for only 255.
        prop_assume!(!movie.rgb || movie.palette.len() < 256);
        prop_assert_eq!(pictures(&movie.write(Format::Gif), 10), movie.pictures());
    }

    #[test]
    fn dropped_frames_leave_nothing_behind(movie in movies()) {
        let movie = Movie { fps: 150.0, rgb: false, ..movie };
        let (shown, all) = (pictures(&movie.write(Format::Gif), 2), movie.pictures());
        prop_assert!(shown.iter().zip(all.iter().step_by(3)).all(|(a, b)| a == b));
        prop_assert_eq!(shown.last(), all.last());
    }
}

#[test]
fn unchanged_frames_lengthen_the_delay() {
    let mut movie = flicker(10.0, 2);
    movie.repeat(3);
    movie.paint(Rect { x: 0, y: 0, width: 1, height: 1 }, |old| old);
    assert_eq!(delays(&movie), [10, 50]);
}

#[test]
fn a_hold_too_long_for_one_delay_is_split() {
    let mut movie = flicker(0.01, 1);
    movie.repeat(7);
    assert_eq!(delays(&movie), [60_000, 20_000]);
}

#[test]
fn rounded_delays_do_not_drift() {
    let delays = delays(&flicker(30.0, 240));
    assert_eq!((delays.len(), delays.iter().sum::<u16>()), (240, 800));
    assert!(delays.iter().all(|delay| (3..=4).contains(delay)));
}

#[test]
fn sixty_frames_a_second_become_fifty_at_the_same_speed() {
    assert_eq!(delays(&flicker(60.0, 121)), [2; 101]);
}

#[test]
fn an_image_shrinks_to_the_pixels_that_changed() {
    let mut movie = Movie::blank(50, 50, vec![[0; 3], [255; 3]]);
    movie.paint(Rect { x: 20, y: 30, width: 3, height: 2 }, |_| 1);
    movie.frames[1].1 = Rect { x: 0, y: 0, width: 50, height: 50 };
    let image = &images(&movie.write(Format::Gif))[1];
    assert_eq!([image.left, image.top, image.width, image.height], [20, 30, 3, 2]);
}

#[test]
fn a_few_changes_across_a_noisy_picture_cost_little() {
    let mut movie = Movie::random(200, 200, 256, 1, 1);
    let still = movie.write(Format::Gif).len();
    let mut pixel = 0;
    movie.paint(Rect { x: 0, y: 0, width: 200, height: 200 }, |old| {
        pixel += 1;
        old ^ u8::from(pixel % 999 == 1)
    });
    assert!(movie.write(Format::Gif).len() < still + 1000);
}

#[test]
fn the_colour_table_is_no_larger_than_the_palette_needs() {
    let file = Movie::line_art(3, 2).write(Format::Gif);
    assert_eq!(gif::Decoder::new(&file[..]).unwrap().global_palette().unwrap().len(), 4 * 3);
}

#[test]
fn smooth_rgb_is_quantised_closely() {
    for side in [20, 200] {
        let shade = |n: u32| [n % side * 255 / side, n / side * 255 / side, 90].map(|c| c as u8);
        let picture: Vec<u8> = (0..side * side).flat_map(shade).collect();
        let mut file = Vec::new();
        let mut writer =
            Writer::streaming(&mut file, Format::Gif, &Spec::rgb(side, side, 10.0)).unwrap();
        writer.frame(&picture, Rect::default()).unwrap();
        writer.finish().unwrap();
        let quality = psnr(&pictures(&file, 10)[0], &picture);
        assert!(quality > 33.0, "{quality} dB at {side}x{side}");
    }
}

#[test]
#[ignore = "needs gifsicle"]
fn gifsicle_can_shrink_line_art_by_less_than_a_tenth() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let ours = Movie::line_art(60, 300).write(Format::Gif);
    std::fs::write(&file, &ours).unwrap();
    let run = Command::new("gifsicle").arg("-O3").arg(file.path()).output().expect("gifsicle");
    assert!(run.status.success());
    assert_eq!(String::from_utf8_lossy(&run.stderr), "");
    assert!(ours.len() * 10 < run.stdout.len() * 11, "{} against {}", ours.len(), run.stdout.len());
}
