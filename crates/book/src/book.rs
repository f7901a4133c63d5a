//! A book whose puzzles are chosen and placed.

use std::io::Write;

use mazurka_draw::{Colour, Document, Font, Picture};
use serde::Serialize;

use crate::{
    Error, Spec,
    choose::{self, Pick},
    layout::Layout,
    lettering::{Align, Style},
    pages::maze_area,
};

/// One puzzle, as the book has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// The number that is printed above it, counted from 1.
    pub number: usize,
    /// The index of its chapter.
    pub chapter: usize,
    /// The page that it is on.
    pub page: usize,
    /// The page that its solution is on.
    pub solution_page: usize,
    /// Its grid's name.
    pub grid: String,
    /// Its shape's name, if it has one.
    pub shape: Option<String>,
    /// The name of the algorithm that carved it.
    pub algorithm: String,
    /// Its grid's columns and rows, or rings.
    pub size: String,
    /// Its [difficulty](mazurka_maze::SolutionStats::difficulty).
    pub difficulty: f64,
    /// The narrowest gap between two of its walls, in millimetres.
    pub corridor: f64,
}

/// A book or a worksheet, ready to be written.
pub struct Book {
    pub(crate) spec: Spec,
    pub(crate) layout: Layout,
    pub(crate) titles: Vec<String>,
    pub(crate) picks: Vec<Pick>,
    pub(crate) entries: Vec<Entry>,
    /// Plain and bold.
    fonts: [Font; 2],
}

impl Book {
    /// Chooses the puzzles, on the current rayon pool. `font` replaces the bundled one. `progress` is
    /// told, from any thread, how much is done: from 0 to 1.
    pub fn new(
        spec: &Spec,
        font: Option<Font>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Self, Error> {
        let chapters = spec.settled_chapters()?;
        let counts: Vec<usize> = chapters.iter().map(|chapter| chapter.1).collect();
        let layout = Layout::new(spec, &counts)?;
        let picks = choose::puzzles(
            spec,
            &chapters,
            maze_area(layout.panels(1, spec.per_page)[0]),
            progress,
        )?;
        let places = counts
            .iter()
            .enumerate()
            .flat_map(|(chapter, &count)| (0..count).map(move |step| (chapter, step)));
        let entry = |(index, (pick, (chapter, step))): (usize, (&Pick, (usize, usize)))| Entry {
            number: index + 1,
            chapter,
            page: layout.firsts[chapter] + step / spec.per_page,
            solution_page: layout.solution_page(index),
            grid: pick.recipe.tiling.to_string(),
            shape: pick.shape.map(|shape| shape.to_string()),
            algorithm: pick.recipe.algorithm.to_string(),
            size: pick.recipe.size.to_string(),
            difficulty: pick.difficulty,
            corridor: pick.corridor,
        };
        Ok(Self {
            entries: picks.iter().zip(places).enumerate().map(entry).collect(),
            fonts: font.map_or_else(|| [Font::serif(), Font::serif_bold()], |it| [it.clone(), it]),
            titles: chapters.into_iter().map(|chapter| chapter.0.title).collect(),
            spec: spec.clone(),
            layout,
            picks,
        })
    }

    /// The puzzles, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many pages it has.
    pub fn pages(&self) -> usize {
        self.layout.pages
    }

    /// Writes the PDF.
    pub fn write(&self, out: &mut dyn Write) -> Result<(), Error> {
        let mut document = Document::new(&self.spec.title);
        for number in 1..=self.pages() {
            let mut page =
                Picture::new(self.layout.size[0], self.layout.size[1], Colour::hex(0xffffff));
            match number {
                _ if number >= self.layout.firsts[0] => self.draw_page(number, &mut page)?,
                1 => self.draw_title(&mut page)?,
                3 => self.draw_contents(&mut page)?,
                _ => {}
            }
            document.add(&page);
        }
        Ok(document.write(out)?)
    }

    pub(crate) fn style(&self, is_bold: bool, size: f64, align: Align) -> Style<'_> {
        let colour = if is_bold { crate::art::BLACK } else { crate::art::GREY };
        Style { font: &self.fonts[usize::from(is_bold)], size, colour, align }
    }
}
