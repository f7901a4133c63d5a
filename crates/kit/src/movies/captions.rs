//! Captions as a WebVTT file.

use std::io::{self, Write};

use mazurka_views::Caption;

/// A caption that would last less than a millisecond is left out, since a cue must end after it starts.
pub(super) fn write_vtt(captions: &[Caption], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "WEBVTT")?;
    for caption in captions {
        let [start, end] =
            [caption.start, caption.end].map(|seconds| (seconds * 1000.0).round() as u64);
        if start < end {
            // With `>` escaped, no text can hold the arrow that marks a cue's times.
            writeln!(
                out,
                "\n{} --> {}\n{}",
                timestamp(start),
                timestamp(end),
                html_escape::encode_text(&caption.text)
            )?;
        }
    }
    Ok(())
}

fn timestamp(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!(
        "{:02}:{:02}:{:02}.{:03}",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60,
        milliseconds % 1000
    )
}
