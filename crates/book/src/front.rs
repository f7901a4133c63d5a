//! The title page and the contents.

use mazurka_draw::Picture;
use mazurka_maze::{Recipe, Size, Tiling, derived_seed};

use crate::{
    Book, Error, art,
    grid::Kind,
    layout::Area,
    lettering::{Align, Style, rule},
};

/// The title page's own maze is this many cells across.
const EMBLEM: f64 = 17.0;

impl Book {
    pub(crate) fn draw_title(&self, page: &mut Picture) -> Result<(), Error> {
        let (area, spec) = (self.layout.text_area(1), &self.spec);
        let band = |from: f64, to: f64| area.trimmed(from * area.height, (1.0 - to) * area.height);
        let end = self.style(true, area.width / 11.0, Align::Centre).block(
            &spec.title,
            band(0.1, 0.32),
            page,
        )?;
        let below = Area { top: end + area.height / 60.0, ..band(0.0, 0.08) };
        self.style(false, area.width / 28.0, Align::Centre).block(&spec.subtitle, below, page)?;
        let author =
            Style { colour: art::BLACK, ..self.style(false, area.width / 24.0, Align::Centre) };
        author.block(&spec.author, band(0.88, 0.98), page)?;

        let recipe = Recipe::new(Size::new(1, 1), 0).tiling(Tiling::Polar);
        let place = band(0.42, 0.82);
        let seed = derived_seed(spec.seed.unwrap_or(0), u64::MAX, 0);
        art::draw(&Kind::new(recipe, None, place, 1.0)?.build(EMBLEM, seed)?.1, &[], place, page)
    }

    pub(crate) fn draw_contents(&self, page: &mut Picture) -> Result<(), Error> {
        let (whole, words) = (self.layout.text_area(3), &self.spec.words);
        let area = Area { left: whole.left + 0.1 * whole.width, width: 0.8 * whole.width, ..whole };
        let (size, mut y) = (area.width / 30.0, area.top + 0.12 * area.height);
        self.style(true, 1.8 * size, Align::Centre).line(&words.contents, area, y, page)?;
        let leading = (0.6 * area.height / (self.layout.firsts.len() + 1) as f64).min(2.6 * size);
        let plain = |align| Style {
            colour: art::BLACK,
            ..self.style(false, size.min(leading / 1.3), align)
        };
        y += leading;
        for (chapter, first) in self.layout.firsts.iter().enumerate() {
            y += leading;
            let numbers = Vec::from_iter(
                self.entries.iter().filter(|it| it.chapter == chapter).map(|it| it.number),
            );
            let title = match (self.titles.get(chapter), &numbers[..]) {
                (Some(title), [first, .., last]) => format!("{title} ({first}–{last})"),
                (Some(title), [only]) => format!("{title} ({only})"),
                _ => words.solutions.clone(),
            };
            let left = plain(Align::Left).line(
                &title,
                Area { width: 0.85 * area.width, ..area },
                y,
                page,
            )?;
            let right = plain(Align::Right).line(&first.to_string(), area, y, page)?;
            rule([area.left + left + size, area.right() - right - size], y, page);
        }
        let rest = area.trimmed(y + 2.0 * leading - area.top, 0.0);
        self.style(false, size, Align::Centre).block(&words.instructions, rest, page).map(drop)
    }
}
