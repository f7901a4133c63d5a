//! What `pack`, `link` and `intro` share: how hard to search, and how to hand over the result.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazurka_jobs::{Output, SelfExtractor};
use mazurka_pack::Progress;

use super::ThreadFlag;
use crate::{
    commands::Answer,
    overwriting::spare,
    report::{counted, note, percent, remark, sum_up},
};

#[derive(clap::Args)]
pub struct SearchFlags {
    /// How hard to search [default: 5]
    #[arg(long, value_name = "1..9", value_parser = clap::value_parser!(u8).range(1..=9))]
    pub effort: Option<u8>,

    /// Write a web page that shows what each section, symbol and byte costs
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,

    /// Fail, and write no program, if it takes more than this; 4k is 4096
    #[arg(long, value_name = "BYTES", value_parser = bytes)]
    limit: Option<usize>,

    #[command(flatten)]
    pub threads: ThreadFlag,
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let (digits, unit) = text.strip_suffix(['k', 'K']).map_or((text, 1), |digits| (digits, 1024));
    let count = digits.parse().ok().and_then(|count: usize| count.checked_mul(unit));
    count.ok_or("give a number of bytes, such as 4096 or 4k")
}

impl SearchFlags {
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
        make: impl FnOnce(Progress) -> Result<SelfExtractor, mazurka_jobs::Error>,
    ) -> Result<Answer> {
        let (out, report) =
            (Output::create(path)?, self.report.as_deref().map(Output::create).transpose()?);
        if is_executable {
            out.make_executable()?;
        }
        self.threads.apply()?;
        let made = make(&percent())?;
        let bytes = &made.packed().bytes;
        let program = self.fits(bytes).then(|| out.filled(bytes));
        let report = report.map(|out| out.filled(made.heat_map().as_bytes()));
        Output::commit_all(program.into_iter().chain(report).collect::<Result<_, _>>()?)?;
        sum_up(&made, [Some(path), self.report.as_deref()])?;
        made.packed().notes.iter().for_each(remark);
        Ok(self.verdict(bytes, path))
    }

    pub fn fits(&self, program: &[u8]) -> bool {
        self.limit.is_none_or(|limit| program.len() <= limit)
    }

    /// Says what became of the program: no, if it does not fit.
    pub fn verdict(&self, program: &[u8], path: &Path) -> Answer {
        let Some(limit) = self.limit.filter(|_| !self.fits(program)) else {
            if path != Path::new("-") {
                note(format_args!("wrote {}: {}", path.display(), counted(program.len(), "byte")));
            }
            return Answer::Yes;
        };
        let (excess, name) = (counted(program.len() - limit, "byte"), path.display());
        note(format_args!("it is {excess} over the limit of {limit}, so {name} was not written"));
        Answer::No
    }
}
