//! Notes about players.

use mazurka_video::{Format, PlayerNote::*, player_notes};

use crate::movie::{RGB24, RLE8};

#[test]
fn only_what_a_stock_player_refuses_has_a_note() {
    for (format, width, height, notes) in [
        (Format::Mp4, 46, 100, &[TooSmallForWindows][..]),
        (Format::Mp4, 100, 46, &[TooSmallForWindows]),
        (Format::Mp4, 47, 47, &[]),
        (Format::Mp4, 4096, 2304, &[]),
        (Format::Mp4, 4097, 100, &[TooLargeForWindows]),
        (Format::Mp4, 2160, 2305, &[TooLargeForWindows]),
        (Format::Mp4, 20, 3840, &[TooSmallForWindows, TooLargeForWindows]),
        (RLE8, 640, 480, &[RunLengthAvi]),
        (RGB24, 20, 3840, &[]),
        (Format::Gif, 20, 3840, &[]),
    ] {
        assert_eq!(player_notes(format, width, height), notes, "{format} at {width}x{height}");
    }
}
