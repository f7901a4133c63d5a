//! `mazurka pack`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use mazurka_jobs::{Output, PackTarget, Packing, SelfExtractor};
use mazurka_pack::{c64, html, linux};

use super::Answer;
use crate::{
    flags::{
        SearchFlags,
        values::{among, number, variants},
    },
    report::{sum_up, warn, warn_of_name},
};

/// Make a C64 program, a Linux program, a script or a page self-extracting
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka pack game.prg -o small.prg
  mazurka pack game.prg --mode fast --start '$080d' --report bytes.html -o quick.prg
  mazurka pack game.prg --raw --mode best --decoder unpack.asm -o level.bin
  mazurka pack demo -o small
  mazurka pack demo.js -o small.html")]
pub struct Pack {
    /// An ELF program, a script or a page; or .prg files, each with its load address, which are merged
    #[arg(required = true)]
    file: Vec<PathBuf>,

    /// The file to write [default: the first file's name, ending in .packed.prg, .packed or .packed.html; for -, standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What the result runs on [default: linux for an ELF file, html for .js or .html, or else c64]
    #[arg(long, value_name = "NAME", value_parser = variants::<PackTarget>())]
    target: Option<PackTarget>,

    /// tiny has the least overhead, fast unpacks quickly, best is smallest, and auto chooses
    #[arg(long, value_name = "NAME", default_value = "auto", value_parser = among(["auto", "tiny", "fast", "best"].map(|it| (it, it))))]
    mode: &'static str,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    c64: C64Flags,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Commodore 64")]
struct C64Flags {
    /// Where the program begins, such as 2061, 0xc000 or '$c000' [default: its SYS line, or else RUN]
    #[arg(long, value_name = "ADDRESS", value_parser = address::<u16>)]
    start: Option<u16>,

    /// The longest that unpacking may take on a real C64 [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.0, 1e6))]
    max_seconds: Option<f64>,

    /// The value of $01 when the program begins [default: $37]
    #[arg(long, value_name = "BYTE", value_parser = address::<u8>)]
    port: Option<u8>,

    /// Whether interrupts are enabled when the program begins [default: on, unless --port hides the KERNAL]
    #[arg(long, value_name = "on|off", value_parser = among([("on", true), ("off", false)]))]
    interrupts: Option<bool>,

    /// Write only the compressed stream, for a program that unpacks it itself
    #[arg(long, conflicts_with_all = ["start", "port", "interrupts", "max_seconds"])]
    raw: bool,

    /// Write the source of the stream's decoder
    #[arg(long, value_name = "FILE")]
    decoder: Option<PathBuf>,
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
        let file = &self.file[0];
        let target = self.target.unwrap_or_else(|| PackTarget::of(file));
        if target != PackTarget::C64 {
            ensure!(
                self.file.len() == 1,
                "only C64 programs can be merged; pack one file at a time"
            );
            ensure!(
                self.c64 == C64Flags::default(),
                "--start, --max-seconds, --port, --interrupts, --raw and --decoder are only for the C64"
            );
        }
        // One program may be packed in place, since the result does all that it did.
        let is_whole = self.file.len() == 1 && !self.c64.raw;
        let replaceable = self.output.as_deref().filter(|path| is_whole && path == file);
        mazurka_jobs::protect_inputs(replaceable);
        let outputs = [&self.output, &self.search.report, &self.c64.decoder];
        crate::overwriting::spare(outputs.into_iter().flatten().map(PathBuf::as_path), [])?;
        match target {
            PackTarget::C64 => self.c64(),
            PackTarget::Linux => {
                let mut options = linux::Options::default();
                (options.mode, options.effort) =
                    (self.mode.parse()?, self.search.effort.unwrap_or(options.effort));
                self.search.deliver(&self.path("packed"), true, |progress| {
                    SelfExtractor::linux(file, &options, progress)
                })
            }
            PackTarget::Html => {
                let mut options = html::Options::default();
                (options.mode, options.effort) =
                    (self.mode.parse()?, self.search.effort.unwrap_or(options.effort));
                self.search.deliver(&self.path("packed.html"), false, |progress| {
                    SelfExtractor::html(file, &options, progress)
                })
            }
            _ => bail!("{target} files cannot be packed"),
        }
    }

    fn path(&self, extension: &str) -> PathBuf {
        let piped = Some(&self.file[0]).filter(|file| *file == Path::new("-"));
        self.output
            .as_ref()
            .or(piped)
            .cloned()
            .unwrap_or_else(|| self.file[0].with_extension(extension))
    }

    fn c64(&self) -> Result<Answer> {
        let flags = &self.c64;
        let path = self.path(if flags.raw { "packed.bin" } else { "packed.prg" });
        if !flags.raw {
            warn_of_name(&path, "prg");
        }
        let paths = [Some(path.as_path()), flags.decoder.as_deref(), self.search.report.as_deref()];
        let outputs = paths.map(|path| path.map(Output::create).transpose());
        let outputs: Vec<Option<Output>> = outputs.into_iter().collect::<Result<_, _>>()?;
        let mut options = c64::Options::default();
        (options.mode, options.start) = (self.mode.parse().ok(), flags.start);
        options.effort = self.search.effort.unwrap_or(options.effort);
        options.max_seconds = flags.max_seconds.unwrap_or(options.max_seconds);
        options.port = flags.port.unwrap_or(options.port);
        options.interrupts = flags.interrupts.unwrap_or(options.port & 2 != 0);
        let packing = Packing::c64(&self.file, &options, flags.raw, self.search.threads.count())?;
        if let Some(start) = flags.start.filter(|&start| !packing.holds(start)) {
            warn(format_args!(
                "--start {start} is ${start:04X}, outside the program; hexadecimal begins with 0x or $"
            ));
        }
        let page = self.search.report.as_ref().map(|_| packing.heat_map()).unwrap_or_default();
        let contents = [packing.bytes(), packing.decoder().as_bytes(), page.as_bytes()];
        let unwritten = usize::from(!self.search.fits(packing.bytes()));
        let files = outputs.into_iter().zip(contents).skip(unwritten);
        let files = files.filter_map(|(out, bytes)| Some(out?.filled(bytes)));
        Output::commit_all(files.collect::<Result<_, _>>()?)?;
        sum_up(&packing, paths)?;
        Ok(self.search.verdict(packing.bytes(), &path))
    }
}
