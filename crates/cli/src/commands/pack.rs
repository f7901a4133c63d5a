//! `mazurka pack`

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use mazurka_jobs::{Output, Packing};
use mazurka_pack::c64::{Mode, Options};
use strum::VariantArray;

use super::Answer;
use crate::{
    flags::values::{among, number},
    report::{note, print},
};

/// Compress a Commodore 64 program into one that starts with RUN
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka pack game.prg -o small.prg
  mazurka pack game.prg --mode fast --start '$080d' --report bytes.html -o quick.prg
  mazurka pack game.prg --raw --mode best --decoder unpack.asm -o level.bin")]
pub struct Pack {
    /// .prg files, each with its load address; several are merged
    #[arg(required = true)]
    file: Vec<PathBuf>,

    /// The file to write [default: the first file's name, ending in .packed.prg; for -, standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The machine that the program is for
    #[arg(long, value_name = "NAME", default_value = "c64", value_parser = among([("c64", Target::C64)]))]
    target: Target,

    /// tiny has the least overhead, fast unpacks quickly, best is smallest, and auto tries all
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = among(modes()))]
    mode: Choice,

    /// Where the program begins, such as 2061, 0xc000 or '$c000' [default: its SYS line, or else RUN]
    #[arg(long, value_name = "ADDRESS", value_parser = address::<u16>)]
    start: Option<u16>,

    /// How hard to search
    #[arg(long, value_name = "1..9", default_value = "5", value_parser = clap::value_parser!(u8).range(1..=9))]
    effort: u8,

    /// The longest that unpacking may take on a real C64
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = number(0.0, 1e6))]
    max_seconds: f64,

    /// The value of $01 when the program begins
    #[arg(long, value_name = "BYTE", default_value = "$37", value_parser = address::<u8>)]
    port: u8,

    /// Whether interrupts are enabled when the program begins [default: on, unless --port hides the KERNAL]
    #[arg(long, value_name = "on|off", value_parser = among([("on", true), ("off", false)]))]
    interrupts: Option<bool>,

    /// Write only the compressed stream, for a program that unpacks it itself
    #[arg(long, conflicts_with_all = ["start", "port", "interrupts", "max_seconds"])]
    raw: bool,

    /// Write the source of the stream's decoder
    #[arg(long, value_name = "FILE")]
    decoder: Option<PathBuf>,

    /// Write a web page that shows what each byte costs
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,

    /// Threads to search on [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Clone, Copy)]
enum Target {
    C64,
}

#[derive(Clone, Copy)]
struct Choice(Option<Mode>);

fn modes() -> impl Iterator<Item = (String, Choice)> {
    [("auto".into(), Choice(None))]
        .into_iter()
        .chain(Mode::VARIANTS.iter().map(|&mode| (mode.to_string(), Choice(Some(mode)))))
}

fn address<T: TryFrom<u32>>(text: &str) -> Result<T> {
    let text = text.trim().to_lowercase();
    let number = text
        .strip_prefix('$')
        .or(text.strip_prefix("0x"))
        .map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16));
    let number = number.ok().context("write it in decimal, or in hexadecimal after 0x or $")?;
    T::try_from(number).ok().context("it is too large")
}

impl Pack {
    pub fn run(self) -> Result<Answer> {
        let named =
            || self.file[0].with_extension(if self.raw { "packed.bin" } else { "packed.prg" });
        let piped = Some(&self.file[0]).filter(|file| *file == Path::new("-"));
        let path = self.output.as_ref().or(piped).cloned().unwrap_or_else(named);
        let outputs = [Some(&path), self.decoder.as_ref(), self.report.as_ref()]
            .map(|path| path.map(|path| Output::create(path)).transpose());
        let outputs: Vec<Option<Output>> = outputs.into_iter().collect::<Result<_, _>>()?;
        let mut options = Options::default();
        (options.mode, options.start, options.effort, options.max_seconds) =
            (self.mode.0, self.start, self.effort, self.max_seconds);
        (options.port, options.interrupts) =
            (self.port, self.interrupts.unwrap_or(self.port & 2 != 0));
        let packing = match self.target {
            Target::C64 => {
                Packing::c64(&self.file, &options, self.raw, self.threads.map_or(0, usize::from))?
            }
        };
        let page = self.report.as_ref().map(|_| packing.heat_map()).unwrap_or_default();
        for (out, bytes) in outputs.into_iter().zip([
            packing.bytes(),
            packing.decoder().as_bytes(),
            page.as_bytes(),
        ]) {
            let Some(mut out) = out else { continue };
            out.write_all(bytes).map_err(|cause| out.error(cause))?;
            out.commit()?;
        }
        if [Some(path), self.decoder, self.report]
            .iter()
            .flatten()
            .any(|path| path == Path::new("-"))
        {
            note(packing);
        } else {
            print(packing)?;
        }
        Ok(Answer::Yes)
    }
}
