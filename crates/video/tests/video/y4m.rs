//! Y4M, read back with the textbook BT.601 equations.

use mazurka_video::Format;
use proptest::prelude::*;

use crate::movie::{Movie, movies, seeded};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn colours_come_back_within_rounding(movie in movies()) {
        let file = movie.write(Format::Y4m);
        let area = (movie.width * movie.height) as usize;
        let body = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
        prop_assert_eq!(body.len(), movie.frames.len() * (6 + 3 * area));
        for (frame, picture) in body.chunks(6 + 3 * area).zip(movie.pictures()) {
            let planes = frame.strip_prefix(b"FRAME\n").unwrap();
            for (at, expected) in picture.chunks(3).enumerate() {
                let [y, cb, cr] = [0, 1, 2].map(|plane| f64::from(planes[plane * area + at]));
                let (y, cb, cr) = (1.164 * (y - 16.0), cb - 128.0, cr - 128.0);
                let colour = [y + 1.596 * cr, y - 0.392 * cb - 0.813 * cr, y + 2.017 * cb];
                prop_assert!(colour.iter().zip(expected).all(|(a, &b)| (a - f64::from(b)).abs() < 2.0));
            }
        }
    }
}

#[test]
fn white_is_235_in_a_file_that_declares_limited_range() {
    let file = Movie { fps: 12.5, ..Movie::blank(1, 1, vec![[255; 3]]) }.write(Format::Y4m);
    assert_eq!(
        file,
        b"YUV4MPEG2 W1 H1 F25:2 Ip A1:1 C444 XCOLORRANGE=LIMITED\nFRAME\n\xEB\x80\x80"
    );
}
