//! Every format, judged by ffmpeg. Any warning from it is a failure.

use std::io::Cursor;
use std::process::Command;

use mazurka_video::{Format, Rect, Spec, Writer};

use crate::movie::{Movie, RAW8, RGB24, RLE8, psnr};

const SIZES: [(u32, u32); 7] = [(1, 1), (1, 5), (2, 1), (7, 3), (33, 17), (64, 48), (601, 299)];

/// Runs `program before FILE after` and returns what it printed.
fn run(program: &str, before: &str, file: &[u8], after: &str) -> Vec<u8> {
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file).unwrap();
    let mut command = Command::new(program);
    command.args(["-v", "warning"]).args(before.split_whitespace()).arg("-i").arg(path.path());
    let output = command.args(after.split_whitespace()).output().expect(program);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    output.stdout
}

/// Every frame as RGB. They come as PPM, since ffmpeg's raw output warns of tiny frames' bit rate.
fn decode(before: &str, file: &[u8]) -> Vec<u8> {
    let after = "-fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int \
                 -pix_fmt rgb24 -c:v ppm -f image2pipe -";
    let images = run("ffmpeg", before, file, after);
    let header: Vec<_> = images.split_inclusive(|&byte| byte == b'\n').take(3).collect();
    let sides = str::from_utf8(header[1]).unwrap().split_whitespace();
    let area: usize = sides.map(|side| side.parse::<usize>().unwrap()).product();
    let header = header.concat().len();
    images.chunks(header + 3 * area).flat_map(|image| &image[header..]).copied().collect()
}

fn probe(file: &[u8], entries: &str) -> String {
    let options = format!("-of csv=p=0 -show_entries {entries}");
    String::from_utf8(run("ffprobe", &options, file, "")).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs ffmpeg"]
fn lossless_formats_decode_pixel_for_pixel() {
    for ((width, height), colours) in SIZES.into_iter().zip([3, 256, 2, 5, 256, 4, 17]) {
        let paletted = [RLE8, RAW8, RGB24, Format::Gif, Format::Apng].map(|format| (format, false));
        let rgb = [RGB24, Format::Gif, Format::Apng].map(|format| (format, true));
        for (format, rgb) in paletted.into_iter().chain(rgb) {
            let movie = Movie { rgb, ..Movie::random(width, height, colours, 24, 3) };
            let mut expected = movie.pictures();
            if matches!(format, Format::Gif | Format::Apng) {
                expected.dedup();
            }
            let decoded = decode("", &movie.write(format));
            assert!(decoded == expected.concat(), "{format} at {width}x{height}, rgb: {rgb}");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn y4m_decodes_within_rounding() {
    for (width, height) in SIZES {
        let movie = Movie::random(width, height, 50, 5, 3);
        assert!(psnr(&decode("", &movie.write(Format::Y4m)), &movie.pictures().concat()) > 45.0);
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn seeking_in_rle8_lands_on_the_right_picture() {
    let movie = Movie::random(33, 17, 9, 400, 3);
    let (file, pictures) = (movie.write(RLE8), movie.pictures());
    for frame in [1, 149, 150, 222, 399] {
        let decoded = decode(&format!("-ss {}", frame as f64 / 10.0), &file);
        assert!(decoded == pictures[frame..].concat(), "from frame {frame}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn avi_sound_decodes_sample_for_sample() {
    for channels in [1, 2] {
        let samples: Vec<i16> =
            (0..44_100 * i32::from(channels)).map(|n| (n * 37) as i16).collect();
        let mut file = Cursor::new(Vec::new());
        let spec = Spec::rgb(1, 1, 10.0).with_sound(44_100, channels);
        let mut writer = Writer::new(&mut file, RGB24, &spec).unwrap();
        for share in samples.chunks(samples.len() / 10) {
            writer.frame(&[1, 2, 3], Rect::default()).unwrap();
            writer.sound(share).unwrap();
        }
        writer.finish().unwrap();
        let expected: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        assert!(run("ffmpeg", "", file.get_ref(), "-f s16le -") == expected);
        assert_eq!(probe(file.get_ref(), "format=duration"), "1.000000");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
#[cfg(feature = "mp4")]
fn mp4_keeps_every_frame_and_its_colours_at_any_size() {
    let colours = vec![[255; 3], [0; 3], [0, 0, 255], [230, 40, 20], [20, 200, 90]];
    for (width, height) in SIZES {
        let mut movie = Movie::blank(width, height, colours.clone());
        (1..5).for_each(|index| movie.paint(Rect { x: 0, y: 0, width, height }, |_| index));
        let decoded = decode("", &movie.write(Format::Mp4));
        let area = width.next_multiple_of(2).max(16) * height.next_multiple_of(2).max(16);
        assert_eq!(decoded.len(), 5 * 3 * area as usize);
        for (frame, colour) in decoded.chunks(3 * area as usize).zip(&colours) {
            let quality = psnr(frame, &colour.repeat(area as usize));
            assert!(quality > 38.0, "{colour:?} has {quality} dB at {width}x{height}");
        }
    }
}

#[test]
#[ignore = "needs ffmpeg"]
#[cfg(feature = "mp4")]
fn mp4_declares_its_colours_and_rate_and_can_be_sought() {
    let file = Movie { fps: 29.97, ..Movie::line_art(19, 200) }.write(Format::Mp4);
    let entries =
        "stream=color_range,color_space,color_transfer,color_primaries,r_frame_rate,nb_frames";
    assert_eq!(probe(&file, entries), "tv,bt709,iec61966-2-1,bt709,30000/1001,200");
    let (all, tail) = (decode("", &file), decode("-ss 6", &file));
    assert_eq!((all.len(), tail.len()), (200 * 210 * 210 * 3, 20 * 210 * 210 * 3));
    assert!(all.ends_with(&tail));
}

#[test]
#[ignore = "needs ffmpeg"]
#[cfg(feature = "mp4")]
fn mp4_lines_have_no_smears() {
    // Grey, because half-size colour blurs a coloured edge whatever the encoder does.
    let movie = Movie { palette: vec![[255; 3], [0; 3], [120; 3]], ..Movie::line_art(19, 70) };
    let (decoded, expected) = (decode("", &movie.write(Format::Mp4)), movie.pictures().concat());
    assert_eq!(decoded.len(), expected.len());
    let worst = decoded.iter().zip(expected).map(|(a, b)| a.abs_diff(b)).max().unwrap();
    assert!(worst <= 16, "a pixel is off by {worst}");
}

#[test]
#[ignore = "needs ffmpeg"]
#[cfg(feature = "mp4")]
fn mp4_decodes_cleanly_across_a_change_of_quantiser() {
    assert_eq!(decode("", &Movie::blizzard().write(Format::Mp4)).len(), 5 * 160 * 160 * 3);
}

#[test]
#[cfg(feature = "mp4")]
#[ignore = "needs ffmpeg"]
fn mp4_sound_decodes_in_step_and_without_seams() {
    for (rate, channels, tenths) in [(44_100, 2, 140), (8000, 1, 1), (48_000, 1, 70)] {
        let (file, samples) = crate::movie::humming_mp4(rate, channels, tenths);
        let decoded = run("ffmpeg", "", &file, "-f s16le -");
        let decoded = decoded.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        // ffmpeg keeps the padding of the last block.
        assert!((0..2048).contains(&(decoded.len() - samples.len())));
        let worst = decoded.zip(&samples).map(|(a, &b)| a.abs_diff(b)).max().unwrap();
        // A lost or repeated block would be off by the whole 10,000.
        assert!(worst < 1500, "{rate} Hz: {worst}");
        let seconds = format!("{:.6}", tenths as f64 / 10.0);
        let streams = format!("h264,{seconds}\naac,{seconds}");
        assert_eq!(probe(&file, "stream=codec_name,duration"), streams);
        assert_eq!(decode("", &file).len(), tenths * 16 * 16 * 3);
    }
}

#[cfg(feature = "mp4")]
#[test]
#[ignore = "needs ffmpeg"]
fn the_level_is_the_one_that_x264_gives_that_size_and_rate() {
    for (width, height, fps, level) in [
        (640, 360, 30.0, "30"),
        (1280, 720, 120.0, "42"),
        (1920, 1080, 60.0, "42"),
        (1920, 1080, 120.0, "51"),
        (3840, 2160, 120.0, "60"),
    ] {
        let ours = Movie { fps, ..Movie::blank(width, height, vec![[9; 3]]) }.write(Format::Mp4);
        let options = "-frames:v 1 -c:v libx264 -preset ultrafast -f h264 -";
        let theirs = run("ffmpeg", "", &ours, options);
        assert_eq!([&ours, &theirs].map(|file| probe(file, "stream=level")), [level; 2]);
    }
}

#[cfg(feature = "mp4")]
#[test]
#[ignore = "needs ffmpeg"]
fn the_level_allows_for_the_bit_rate() {
    let mut movie = Movie { fps: 15.0, ..Movie::blizzard() };
    movie.frames = movie.frames[1..].iter().cycle().take(200).cloned().collect();
    let file = movie.write(Format::Mp4);
    let bits_a_second: u32 = probe(&file, "stream=bit_rate").parse().unwrap();
    // This size and rate fit level 1.1, but these bit rates are those of level 2.1.
    assert!((2_200_000..4_000_000).contains(&bits_a_second), "{bits_a_second}");
    assert_eq!(probe(&file, "stream=level"), "21");
}
