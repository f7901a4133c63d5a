//! What `pack`, `link` and `intro` share: how hard to search, and how to hand over the result.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use mazurka_jobs::{Output, SelfExtractor};
use mazurka_pack::Progress;

use super::ThreadFlag;
use crate::{
    commands::Answer,
    report::{counted, note, percent, print},
};

#[derive(clap::Args)]
pub struct SearchFlags {
    /// How hard to search [default: 5]
    #[arg(long, value_name = "1..9", value_parser = clap::value_parser!(u8).range(1..=9))]
    pub effort: Option<u8>,

    /// Write a web page that shows what each section, symbol and byte costs
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,

    #[command(flatten)]
    threads: ThreadFlag,
}

impl SearchFlags {
    pub fn threads(&self) -> usize {
        self.threads.count()
    }

    /// Refuses to write the report over the output, or either over one of the `sources`.
    pub fn spare<'a>(
        &self,
        output: &Path,
        sources: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<()> {
        spare([output].into_iter().chain(self.report.as_deref()), sources)
    }

    /// Writes what `make` gives to `path`, and sums it up.
    pub fn deliver(
        &self,
        path: &Path,
        is_executable: bool,
        make: impl FnOnce(Progress) -> Result<SelfExtractor>,
    ) -> Result<()> {
        self.deliver_within(None, path, is_executable, make).map(drop)
    }

    /// The same, but a file of more than `limit` bytes is not written, and the answer is no.
    pub fn deliver_within(
        &self,
        limit: Option<usize>,
        path: &Path,
        is_executable: bool,
        make: impl FnOnce(Progress) -> Result<SelfExtractor>,
    ) -> Result<Answer> {
        let (out, report) =
            (Output::create(path)?, self.report.as_deref().map(Output::create).transpose()?);
        if is_executable {
            out.make_executable()?;
        }
        let bar = percent();
        let made = make(&bar)?;
        drop(bar);
        let bytes = &made.packed().bytes;
        let passed = limit.filter(|&limit| bytes.len() > limit);
        if passed.is_none() {
            write(out, bytes)?;
        }
        report.map(|out| write(out, made.heat_map().as_bytes())).transpose()?;
        sum_up(&made, [Some(path), self.report.as_deref()])?;
        made.packed().notes.iter().for_each(|text| note(format_args!("note: {text}")));
        let Some(limit) = passed else { return Ok(Answer::Yes) };
        let (excess, name) = (counted(bytes.len() - limit, "byte"), path.display());
        note(format_args!("it is {excess} over the limit of {limit}, so {name} was not written"));
        Ok(Answer::No)
    }
}

/// Refuses to write one of `outputs` over another, or over one of the `sources`.
pub fn spare<'a, 'b>(
    outputs: impl IntoIterator<Item = &'a Path>,
    sources: impl IntoIterator<Item = &'b PathBuf>,
) -> Result<()> {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> =
        sources.into_iter().filter(|it| it.is_file()).map(|it| real(it)).collect();
    for path in outputs {
        ensure!(
            !taken.contains(&real(path)),
            "{} would be overwritten; name another file",
            path.display()
        );
        taken.push(real(path));
    }
    Ok(())
}

pub fn write(mut out: Output, bytes: &[u8]) -> Result<()> {
    out.write_all(bytes).map_err(|cause| out.error(cause))?;
    Ok(out.commit()?)
}

/// On standard output, unless one of `outputs` has taken it.
pub fn sum_up<'a>(
    summary: impl std::fmt::Display,
    outputs: impl IntoIterator<Item = Option<&'a Path>>,
) -> Result<()> {
    if outputs.into_iter().flatten().any(|path| path == Path::new("-")) {
        note(summary);
        return Ok(());
    }
    print(summary)
}
