//! Makes a print-ready book of mazes, or a worksheet.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use mazurka_book::{Spec, Trim};
use mazurka_draw::Font;

use crate::{
    Error,
    files::Output,
    naming::name_of,
    request::{Prepare, Work, request},
    settings::{Value, settings, text_of, variant_values},
    task::Task,
    threads::Threads,
};

variant_values!(Trim);

/// The lowest and the highest of a range.
impl Value for [f64; 2] {
    fn parse(text: &OsStr) -> Result<Self, String> {
        let text = text_of(text)?;
        let (low, high) = text.split_once(',').unwrap_or((text, text));
        let number = |text: &str| {
            text.trim().parse().map_err(|_| "write one number or LOW,HIGH, such as 10,40")
        };
        Ok([number(low)?, number(high)?])
    }

    fn text(&self) -> String {
        format!("{},{}", self[0], self[1])
    }
}

settings! {
    /// Make a print-ready book of mazes, or a worksheet
    pub struct Book {
        /// A TOML file of settings and chapters, which the flags override
        spec: Option<PathBuf> => operand(), value("BOOK.toml");
        /// The file to write
        output: PathBuf = "book.pdf".into() => letter('o'), value("FILE");
        /// How many puzzles [default: 50]
        count: Option<usize> => value("N");
        /// The page size [default: 8.5x11]
        trim: Option<Trim> => value("NAME");
        /// The title [default: Mazes]
        title: Option<String> => value("TEXT");
        /// A line under the title
        subtitle: Option<String> => value("TEXT");
        /// The name on the title page
        author: Option<String> => value("TEXT");
        /// Gives the same book every time [default: random, and printed]
        seed: Option<u64> => letter('s'), value("N");
        /// Puzzles on a page: 1, 2 or 4 [default: 1]
        per_page: Option<usize> => value("N");
        /// The first puzzle's and the last one's, as stats measures it; 10,40 is easy [default: from 14 to what the page holds]
        difficulty: Option<[f64; 2]> => value("LOW,HIGH");
        /// A TrueType or OpenType font, for letters other than Latin, Greek and Cyrillic
        font: Option<PathBuf> => value("FILE");
        /// Make one page of puzzles and one of answers
        worksheet: bool;
    }
    groups {
        threads: Threads with thread_setters;
    }
}

request!(Book = "book" -> Printed, saves);

/// A book that was made. It serialises as `book --json` prints it.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Printed {
    /// Its pages.
    pub pages: usize,
    /// Each puzzle's page, grid and difficulty, as JSON.
    pub puzzles: Vec<serde_json::Value>,
    /// The seed that makes it again.
    pub seed: Option<u64>,
    /// Its page size.
    #[serde(skip)]
    pub trim: Trim,
}

impl Book {
    /// A book of fifty puzzles.
    pub fn new() -> Self {
        Self::default()
    }

    fn whole_spec(&self, task: &Task) -> Result<Spec, Error> {
        let mut spec =
            self.spec.as_deref().map(|path| load_book(task, path)).transpose()?.unwrap_or_default();
        spec.count = self.count.or(spec.count);
        spec.trim = self.trim.unwrap_or(spec.trim);
        spec.title = self.title.clone().unwrap_or(spec.title);
        spec.subtitle = self.subtitle.clone().unwrap_or(spec.subtitle);
        spec.author = self.author.clone().unwrap_or(spec.author);
        spec.per_page = self.per_page.unwrap_or(spec.per_page);
        spec.difficulty = self.difficulty.or(spec.difficulty);
        spec.font = self.font.clone().or(spec.font);
        spec.worksheet |= self.worksheet;
        spec.seed = Some(task.seed(self.seed.or(spec.seed)));
        Ok(spec)
    }
}

impl Prepare for Book {
    type Value = Printed;

    fn prepare(&self, task: &Task) -> Result<Work<Printed>, Error> {
        let (spec, threads) = (self.whole_spec(task)?, self.threads.clone());
        let (font, out) = (load_font(task, &spec)?, task.create(&self.output)?);
        task.warn_of_name(&self.output, "pdf");
        Ok(Box::new(move |task| {
            let book = threads.run(|| write_book(task, &spec, font, out, &task.percent()))?;
            book.warnings().iter().for_each(|warning| task.warn(warning));
            let puzzles = book.entries().iter().map(|entry| serde_json::json!(entry)).collect();
            Ok(Printed { pages: book.pages(), puzzles, seed: spec.seed, trim: spec.trim })
        }))
    }
}

/// Reads a book's TOML file. A font that it names is looked for beside it.
pub fn load_book(task: &Task, path: &Path) -> Result<Spec, Error> {
    let spec = Spec::from_toml(&encoding_rs::UTF_8.decode(&task.read(path)?).0);
    let mut spec = spec.map_err(|why| Error::input(name_of(path, "input"), why))?;
    spec.font = spec.font.map(|font| path.parent().unwrap_or(path).join(font));
    Ok(spec)
}

/// The font that a book names, if it names one.
pub fn load_font(task: &Task, spec: &Spec) -> Result<Option<Font>, Error> {
    let read =
        |path: &Path| Font::read(task.read(path)?).map_err(|why| Error::input(path.display(), why));
    spec.font.as_deref().map(read).transpose()
}

/// Makes the book on the current rayon pool, and commits the output.
pub fn write_book(
    task: &Task,
    spec: &Spec,
    font: Option<Font>,
    mut out: Output,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<mazurka_book::Book, Error> {
    let book = mazurka_book::Book::new(spec, font, progress)?;
    book.write(&mut out).map_err(|error| match error {
        mazurka_book::Error::Draw(error) => out.draw_error(error),
        other => other.into(),
    })?;
    task.commit([out])?;
    Ok(book)
}
