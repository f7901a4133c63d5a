//! A command line in the style of link.exe and Crinkler.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mazurka_pack::windows::{Imports, Options};

/// A response file lists some hundreds of paths at most.
const MOST_BYTES: u64 = 1 << 20;

/// Crinkler's flags for what is searched here anyway.
const SEARCHED: [&str; 9] = [
    "ordertries",
    "hashsize",
    "hashtries",
    "saturate",
    "transform",
    "overridealignments",
    "textpart",
    "range",
    "unsafeimport",
];

/// Crinkler's flags that would change the program, and have no match here.
const UNSUPPORTED: [&str; 3] = ["export", "fallbackdll", "truncatefloats"];

/// Flags that ask for what is always done.
const ALWAYS: [&str; 4] = ["crinkler", "nologo", "tinyheader", "progressgui"];

#[derive(Default)]
pub struct LinkLine {
    pub files: Vec<PathBuf>,
    pub options: Options,
    pub output: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub wants_tiny_import: bool,
    /// The names of all the flags given, in lower case.
    names: Vec<String>,
    /// The flags that had no effect, as typed.
    ignored: Vec<(String, &'static str)>,
}

impl LinkLine {
    pub fn parse(words: &[PathBuf]) -> Result<Self> {
        let mut line = Self::default();
        for word in words {
            match word.to_str().and_then(|word| word.strip_prefix('@')) {
                Some(file) => line.read(file).with_context(|| file.to_owned())?,
                None => line.take(word)?,
            }
        }
        Ok(line)
    }

    fn read(&mut self, file: &str) -> Result<()> {
        let facts = std::fs::metadata(file)?;
        ensure!(
            facts.is_file() && facts.len() <= MOST_BYTES,
            "a response file is a file of up to 1 MiB"
        );
        let bytes = std::fs::read(file)?;
        for (number, text) in (1..).zip(encoding_rs::UTF_8.decode(&bytes).0.lines()) {
            let taken = words(text)
                .and_then(|words| words.iter().try_for_each(|word| self.take(word.as_ref())));
            taken.with_context(|| format!("line {number}"))?;
        }
        Ok(())
    }

    fn take(&mut self, word: &Path) -> Result<()> {
        let text = word.to_str().unwrap_or("");
        ensure!(!text.starts_with('@'), "one response file cannot name another");
        let flag =
            text.strip_prefix(['/', '-']).map(|flag| flag.split_once(':').unwrap_or((flag, "")));
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric());
        match flag.filter(|flag| is_name(flag.0) && !word.is_file()) {
            Some((name, value)) => {
                self.flag(text, &name.to_lowercase(), value).with_context(|| text.to_owned())
            }
            None => {
                self.files.push(word.into());
                Ok(())
            }
        }
    }

    fn flag(&mut self, typed: &str, name: &str, value: &str) -> Result<()> {
        let given = || {
            Some(value).filter(|value| !value.is_empty()).context("it needs a value after a colon")
        };
        let path = |text: &str| PathBuf::from(text.replace('\\', "/"));
        let options = &mut self.options;
        self.names.push(name.into());
        match name {
            "out" => self.output = Some(path(given()?)),
            "report" => self.report = Some(path(given()?)),
            "entry" => options.entry = Some(given()?.into()),
            "libpath" => options
                .library_path
                .extend(given()?.split(';').filter(|it| !it.is_empty()).map(path)),
            "subsystem" => {
                let kind = given()?.split(',').next().unwrap_or("");
                options.subsystem =
                    kind.parse().map_err(|_| anyhow!("it must be WINDOWS or CONSOLE"))?;
            }
            "compmode" => {
                let modes = [("instant", 1), ("fast", 3), ("slow", 5), ("veryslow", 8)];
                let mode = modes.iter().find(|mode| value.eq_ignore_ascii_case(mode.0));
                options.effort = mode.context("it must be INSTANT, FAST, SLOW or VERYSLOW")?.1;
            }
            "replacedll" => {
                let (old, new) =
                    given()?.split_once('=').context("write it as /REPLACEDLL:old=new")?;
                options.replace_dlls.push((old.into(), new.into()));
            }
            "largeaddressaware" => options.large_addresses = !value.eq_ignore_ascii_case("no"),
            "nodefaultlib" if value.is_empty() => options.default_libraries = false,
            "noinitializers" => options.constructors = false,
            "unaligncode" => options.unalign_code = true,
            "tinyimport" => self.wants_tiny_import = true,
            "recompress" | "dll" => {
                bail!("only a new program can be linked; give its objects, without this flag")
            }
            _ if ALWAYS.contains(&name) => {}
            _ if SEARCHED.contains(&name) => {
                self.ignored.push((typed.into(), "not needed, since the search settles it"))
            }
            _ if UNSUPPORTED.contains(&name) => {
                self.ignored.push((typed.into(), "not supported, so the program goes without"))
            }
            _ => self.ignored.push((typed.into(), "ignored")),
        }
        Ok(())
    }

    /// Crinkler fits its hash to the DLLs only when asked, and its users expect the same.
    pub fn imports(&self) -> Option<Imports> {
        let is_crinklers = |name: &String| {
            ["crinkler", "compmode", "tinyheader"].iter().chain(&SEARCHED).any(|it| it == name)
        };
        match () {
            () if self.options.dll_path.is_empty() => None,
            () if self.wants_tiny_import => Some(Imports::Fitted),
            () => self.names.iter().any(is_crinklers).then_some(Imports::Hashed),
        }
    }

    /// One for each reason why flags had no effect.
    pub fn notes(&self) -> Vec<String> {
        let mut ignored = self.ignored.clone();
        if self.wants_tiny_import && self.options.dll_path.is_empty() {
            ignored.push(("/TINYIMPORT".into(), "needs --dll-path, so imports are safe"));
        }
        ignored.sort_by_key(|flag| flag.1);
        let note = |flags: &[(String, &str)]| {
            let typed: Vec<&str> = flags.iter().map(|flag| flag.0.as_str()).collect();
            format!("{}: {}", typed.join(" "), flags[0].1)
        };
        ignored.chunk_by(|a, b| a.1 == b.1).map(note).collect()
    }
}

/// Splits as Windows does: quotes group, and a backslash is only part of a path.
fn words(line: &str) -> Result<Vec<String>> {
    ensure!(line.matches('"').count().is_multiple_of(2), "a quote is not closed");
    let mut is_quoted = false;
    let words = line.split(|letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    });
    let words = words.take_while(|word| !word.starts_with([';', '#']));
    Ok(words.map(|word| word.replace('"', "")).filter(|word| !word.is_empty()).collect())
}
