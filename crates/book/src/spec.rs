//! Everything that decides a book.

use std::path::PathBuf;

use mazurka_maze::{Algorithm, Tiling};
use mazurka_views::Outline;
use serde::{Deserialize, Deserializer, de::Error as _};
use strum::VariantArray;

use crate::{Error, Trim, refuse};

const MOST_BYTES: usize = 1 << 20;
const MOST_PUZZLES: usize = 3000;
const MOST_CHAPTERS: usize = 24;
const MOST_LETTERS: usize = 600;

const USUAL_COUNT: usize = 50;
const USUAL_CHAPTERS: [&str; 4] = ["First Steps", "Twists and Turns", "Tangles", "The Deep End"];

/// A book's settings, as its TOML file has them. The same settings give the same book.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Spec {
    /// On the title page, as the next two are.
    pub title: String,
    /// It may be empty.
    pub subtitle: String,
    /// It may be empty.
    pub author: String,
    /// The page size.
    #[serde(deserialize_with = "named")]
    pub trim: Trim,
    /// The seed of every maze.
    pub seed: Option<u64>,
    /// The puzzles in all. Chapters with no count of their own share what is left of it.
    pub count: Option<usize>,
    /// Puzzles on a page: 1, 2 or 4.
    pub per_page: usize,
    /// Solutions on a page: 1, 2, 4, 6, 9 or 12. By default, as many as stay easy to read.
    pub solutions_per_page: Option<usize>,
    /// The narrowest gap between two walls, in millimetres.
    pub corridor: f64,
    /// The first puzzle's and the last one's. By default it rises to the most that the page holds.
    pub difficulty: Option<[f64; 2]>,
    /// A font file for whoever opens files to pass to [`Book::new`](crate::Book::new).
    pub font: Option<PathBuf>,
    /// Whether it is one page of puzzles, and one of answers.
    pub worksheet: bool,
    /// The fixed text, to translate.
    pub words: Words,
    /// By default four, which mix every grid and shape.
    pub chapters: Vec<Chapter>,
}

/// A run of puzzles. Each takes the next of the `grids`, of the `shapes` and of the `algorithms`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Chapter {
    /// At the head of its pages, and in the contents.
    pub title: String,
    /// Its puzzles.
    pub count: Option<usize>,
    /// Of square, hex, triangle, upsilon and polar.
    #[serde(deserialize_with = "all_named")]
    pub grids: Vec<Tiling>,
    /// None, which is written `plain`, fills the page. A polar grid is always plain.
    #[serde(deserialize_with = "shapes")]
    pub shapes: Vec<Option<Outline>>,
    /// One that cannot carve a puzzle's grid is passed over.
    #[serde(deserialize_with = "all_named")]
    pub algorithms: Vec<Algorithm>,
    /// Its first puzzle's and its last one's. By default, its stretch of the book's.
    pub difficulty: Option<[f64; 2]>,
    /// The share of dead ends that are opened into loops.
    pub braid: f64,
    /// On the square grid, the chance of a bridge wherever one could be.
    pub weave: f64,
}

/// The fixed text.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the text that it is named for")]
pub struct Words {
    pub maze: String,
    pub page: String,
    pub solution: String,
    pub solutions: String,
    pub contents: String,
    pub instructions: String,
    pub notes: String,
    pub name: String,
    pub date: String,
}

impl Default for Spec {
    fn default() -> Self {
        Self {
            title: "Mazes".into(),
            subtitle: String::new(),
            author: String::new(),
            trim: Trim::default(),
            seed: None,
            count: None,
            per_page: 1,
            solutions_per_page: None,
            corridor: 3.0,
            difficulty: None,
            font: None,
            worksheet: false,
            words: Words::default(),
            chapters: Vec::new(),
        }
    }
}

impl Default for Chapter {
    fn default() -> Self {
        use {Algorithm::*, Outline::*, Tiling::*};
        Self {
            title: String::new(),
            count: None,
            // The lengths share no factor, so that every pairing comes round.
            grids: vec![Square, Hex, Polar, Square, Triangle, Square, Upsilon],
            shapes: vec![None, None, Some(Heart), None, None, Some(Circle), None, Some(Star)],
            algorithms: vec![Backtracker, Wilson, HuntAndKill],
            difficulty: None,
            braid: 0.0,
            weave: 0.0,
        }
    }
}

impl Default for Words {
    fn default() -> Self {
        Self {
            maze: "Maze".into(),
            page: "page".into(),
            solution: "Solution".into(),
            solutions: "Solutions".into(),
            contents: "Contents".into(),
            instructions:
                "Go in at the top arrow and come out at the bottom one, without crossing a wall."
                    .into(),
            notes: "Notes".into(),
            name: "Name".into(),
            date: "Date".into(),
        }
    }
}

fn parsed<T: std::str::FromStr + VariantArray + ToString>(name: &str) -> Result<T, String> {
    let names = || T::VARIANTS.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
    name.trim().parse().map_err(|_| format!("'{name}' is not one of {}", names()))
}

fn named<'a, D: Deserializer<'a>>(input: D) -> Result<Trim, D::Error> {
    parsed(&String::deserialize(input)?).map_err(D::Error::custom)
}

fn all_named<'a, D, T>(input: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'a>,
    T: std::str::FromStr + VariantArray + ToString,
{
    Vec::<String>::deserialize(input)?
        .iter()
        .map(|name| parsed(name).map_err(D::Error::custom))
        .collect()
}

fn shapes<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Option<Outline>>, D::Error> {
    let shape = |name: &String| match name.eq_ignore_ascii_case("plain") {
        true => Ok(None),
        false => parsed(name).map(Some).map_err(|why| D::Error::custom(why + " and plain")),
    };
    Vec::<String>::deserialize(input)?.iter().map(shape).collect()
}

impl Spec {
    /// Reads a book's TOML file.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return refuse(format!("it is past the limit of {MOST_BYTES} bytes"));
        }
        toml::from_str(text).map_err(|error| {
            let before =
                &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
            let column = before.rsplit('\n').next().unwrap_or("").chars().count() + 1;
            Error::Toml {
                line: before.matches('\n').count() + 1,
                column,
                problem: error.message().into(),
            }
        })
    }

    /// The chapters, each with its count, once everything has been checked.
    pub(crate) fn settled_chapters(&self) -> Result<Vec<(Chapter, usize)>, Error> {
        self.check()?;
        if self.worksheet {
            let plain = || Chapter {
                grids: vec![Tiling::Square],
                shapes: vec![None],
                ..Chapter::default()
            };
            let count = self.count.unwrap_or(self.per_page);
            return Ok(vec![(self.chapters.first().cloned().unwrap_or_else(plain), count)]);
        }
        let usual =
            USUAL_CHAPTERS.map(|title| Chapter { title: title.into(), ..Chapter::default() });
        let wanted =
            (self.count.unwrap_or(USUAL_COUNT) / (3 * self.per_page)).clamp(1, usual.len());
        let chapters = if self.chapters.is_empty() { &usual[..wanted] } else { &self.chapters };
        let given = chapters.iter().filter_map(|it| it.count).fold(0, usize::saturating_add);
        let mut open = chapters.iter().filter(|it| it.count.is_none()).count();
        let total = self.count.unwrap_or(if given == 0 {
            USUAL_COUNT
        } else {
            given.saturating_add(10 * open)
        });
        if total > MOST_PUZZLES || total == 0 {
            return refuse(format!("a book has from 1 to {MOST_PUZZLES} puzzles"));
        } else if total < given.saturating_add(open) || open == 0 && total != given {
            return refuse(format!(
                "a count of {total} does not suit the chapters, whose own counts come to {given}"
            ));
        }
        let mut left = total - given;
        let mut share = || {
            // Whole pages, where there are enough.
            let even = left.div_ceil(open);
            let count = Some(even.next_multiple_of(self.per_page))
                .filter(|it| it + open - 1 <= left)
                .unwrap_or(even);
            (left, open) = (left - count, open - 1);
            count
        };
        Ok(chapters.iter().map(|it| (it.clone(), it.count.unwrap_or_else(&mut share))).collect())
    }

    fn check(&self) -> Result<(), Error> {
        let is_range = |it: Option<[f64; 2]>| {
            it.is_none_or(|[low, high]| 1.0 <= low && low <= high && high <= 1e5)
        };
        let is_flat = |grid: &Tiling| !grid.is_square() || *grid == Tiling::Square;
        let all = |holds: &dyn Fn(&Chapter) -> bool| self.chapters.iter().all(holds);
        let Words { maze, page, solution, solutions, contents, instructions, notes, name, date } =
            &self.words;
        let texts = [
            &self.title,
            &self.subtitle,
            &self.author,
            maze,
            page,
            solution,
            solutions,
            contents,
            instructions,
            notes,
            name,
            date,
        ];
        let mut texts = texts.into_iter().chain(self.chapters.iter().map(|it| &it.title));
        for (holds, why) in [
            ([1, 2, 4].contains(&self.per_page), "a page has 1, 2 or 4 puzzles"),
            (
                self.solutions_per_page.is_none_or(|it| [1, 2, 4, 6, 9, 12].contains(&it)),
                "a page has 1, 2, 4, 6, 9 or 12 solutions",
            ),
            ((1.0..=20.0).contains(&self.corridor), "the corridor is from 1 to 20 mm"),
            (
                is_range(self.difficulty) && all(&|it| is_range(it.difficulty)),
                "a difficulty is two numbers from 1 to 100,000, the lower first",
            ),
            (
                !self.worksheet || self.count.is_none_or(|it| (1..=self.per_page).contains(&it)),
                "a worksheet is one page; set its puzzles with --per-page",
            ),
            (all(&|it| it.count != Some(0)), "a chapter needs a puzzle"),
            (
                all(&|it| {
                    !it.grids.is_empty() && !it.shapes.is_empty() && !it.algorithms.is_empty()
                }),
                "a chapter's lists cannot be empty",
            ),
            (
                all(&|it| it.grids.iter().all(is_flat)),
                "a book's grids are square, hex, triangle, upsilon and polar",
            ),
            (
                self.chapters.len() <= MOST_CHAPTERS,
                &format!("a book has at most {MOST_CHAPTERS} chapters"),
            ),
            (
                texts.all(|it| it.chars().count() <= MOST_LETTERS),
                &format!("a text has at most {MOST_LETTERS} letters"),
            ),
        ] {
            if !holds {
                return refuse(why);
            }
        }
        Ok(())
    }
}
