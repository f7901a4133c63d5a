//! Checks a book's settings, and shares its puzzles out among its chapters.

use mazurka_maze::Tiling;

use crate::{Chapter, Error, Spec, Words, refuse};

const MOST_PUZZLES: usize = 3000;
const MOST_CHAPTERS: usize = 24;
const MOST_LETTERS: usize = 600;

const USUAL_COUNT: usize = 50;
const USUAL_CHAPTERS: [&str; 4] = ["First Steps", "Twists and Turns", "Tangles", "The Deep End"];

impl Spec {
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
            return refuse("count", format!("a book has from 1 to {MOST_PUZZLES} puzzles"));
        } else if total < given.saturating_add(open) || open == 0 && total != given {
            return refuse(
                "count",
                format!(
                    "a count of {total} does not suit the chapters, whose own counts come to {given}"
                ),
            );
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
        for (holds, name, why) in [
            ([1, 2, 4].contains(&self.per_page), "per_page", "a page has 1, 2 or 4 puzzles"),
            (
                self.solutions_per_page.is_none_or(|it| [1, 2, 4, 6, 9, 12].contains(&it)),
                "solutions_per_page",
                "a page has 1, 2, 4, 6, 9 or 12 solutions",
            ),
            ((1.0..=20.0).contains(&self.corridor), "corridor", "the corridor is from 1 to 20 mm"),
            (
                is_range(self.difficulty) && all(&|it| is_range(it.difficulty)),
                "difficulty",
                "a difficulty is two numbers from 1 to 100,000, the lower first",
            ),
            (
                !self.worksheet || self.count.is_none_or(|it| (1..=self.per_page).contains(&it)),
                "count",
                "a worksheet is one page; set its puzzles with ‹per_page›",
            ),
            (all(&|it| it.count != Some(0)), "chapters", "a chapter needs a puzzle"),
            (
                all(&|it| {
                    !it.grids.is_empty() && !it.shapes.is_empty() && !it.algorithms.is_empty()
                }),
                "chapters",
                "a chapter's lists cannot be empty",
            ),
            (
                all(&|it| it.grids.iter().all(is_flat)),
                "chapters",
                "a book's grids are square, hex, triangle, upsilon and polar",
            ),
            (
                self.chapters.len() <= MOST_CHAPTERS,
                "chapters",
                &format!("a book has at most {MOST_CHAPTERS} chapters"),
            ),
        ] {
            if !holds {
                return refuse(name, why);
            }
        }
        self.check_texts()
    }

    fn check_texts(&self) -> Result<(), Error> {
        let Words { maze, page, solution, solutions, contents, instructions, notes, name, date } =
            &self.words;
        let words = [maze, page, solution, solutions, contents, instructions, notes, name, date];
        let mut texts =
            [("title", &self.title), ("subtitle", &self.subtitle), ("author", &self.author)]
                .into_iter()
                .chain(words.map(|text| ("words", text)))
                .chain(self.chapters.iter().map(|chapter| ("chapters", &chapter.title)));
        match texts.find(|(_, text)| text.chars().count() > MOST_LETTERS) {
            Some((key, _)) => refuse(key, format!("a text has at most {MOST_LETTERS} letters")),
            None => Ok(()),
        }
    }
}
