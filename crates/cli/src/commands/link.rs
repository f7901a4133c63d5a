//! `mazurka link`

use std::path::PathBuf;

use anyhow::{Context, Result};
use mazurka_jobs::SelfExtractor;
use mazurka_pack::windows::{Header, Subsystem};

use super::Answer;
use crate::{
    flags::{DllFlags, LinkLine, SearchFlags, values::among},
    report::remark,
};

/// Link 32-bit objects into a tiny, compressed Windows program
#[derive(clap::Args)]
#[command(after_help = "\
Libraries are also looked for in the folders that LIB lists.

Examples:
  mazurka link intro.obj -o intro.exe
  mazurka link intro.obj --entry start --header 4k --effort 2 --report bytes.html
  mazurka link /OUT:intro.exe /ENTRY:start /SUBSYSTEM:WINDOWS /COMPMODE:FAST intro.obj")]
pub struct Link {
    /// COFF objects, libraries and DLLs; also flags of link.exe or Crinkler, and @FILE with more
    #[arg(required = true, value_name = "FILE")]
    words: Vec<PathBuf>,

    /// The file to write [default: the first file's name, ending in .exe]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The function that starts it [default: WinMainCRTStartup, mainCRTStartup, start or main]
    #[arg(long, value_name = "SYMBOL")]
    entry: Option<String>,

    /// Whether it has a console [default: windows]
    #[arg(long, value_name = "NAME", value_parser = among([("windows", Subsystem::Windows), ("console", Subsystem::Console)]))]
    subsystem: Option<Subsystem>,

    /// A folder of libraries
    #[arg(short = 'L', long, value_name = "DIR")]
    library_path: Vec<PathBuf>,

    #[command(flatten)]
    dlls: DllFlags,

    /// The header and decoder [default: whichever gives the smaller file]
    #[arg(long, value_name = "NAME", value_parser = among([Header::Small, Header::Large].map(|it| (it, it))))]
    header: Option<Header>,

    #[command(flatten)]
    search: SearchFlags,
}

impl Link {
    pub fn run(mut self) -> Result<Answer> {
        let mut line = LinkLine::parse(&self.words)?;
        let imports;
        (line.options.dll_path, imports) = self.dlls.checked()?;
        line.notes().iter().for_each(remark);
        line.options.imports_fall_back = imports.is_none();
        let imports = imports.or(line.imports());
        let LinkLine { files, mut options, output, report, .. } = line;
        (options.imports, options.header) = (imports, self.header);
        options.entry = self.entry.or(options.entry);
        options.subsystem = self.subsystem.unwrap_or(options.subsystem);
        options.effort = self.search.effort.unwrap_or(options.effort);
        let listed = std::env::var("LIB").unwrap_or_default();
        let listed = listed.split(';').filter(|folder| !folder.is_empty()).map(PathBuf::from);
        options
            .library_path
            .extend(self.library_path.into_iter().chain([".".into()]).chain(listed));
        self.search.report = self.search.report.or(report);

        let first = files.first().context("there is no object to link")?;
        let named =
            || PathBuf::from(first.to_string_lossy().replace('\\', "/")).with_extension("exe");
        let path = self.output.or(output).unwrap_or_else(named);
        self.search.spare(&path, &files)?;
        self.search
            .deliver(&path, true, |progress| SelfExtractor::windows(&files, &options, progress))
    }
}
