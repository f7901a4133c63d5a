//! Pages of puzzles, of solutions and for notes.

use mazurka_draw::Picture;

use crate::{
    Book, Entry, Error, art,
    layout::Area,
    lettering::{Align, rule},
};

const CAPTION: f64 = 20.0;
const NOTE_LEADING: f64 = 24.0;

/// The part of a panel that is under its caption.
pub(crate) fn maze_area(panel: Area) -> Area {
    panel.trimmed(CAPTION, 0.0)
}

impl Book {
    pub(crate) fn draw_page(&self, number: usize, page: &mut Picture) -> Result<(), Error> {
        let (layout, words) = (&self.layout, &self.spec.words);
        let is_solved = number >= layout.solution_page(0);
        let on_it =
            |entry: &&Entry| number == if is_solved { entry.solution_page } else { entry.page };
        let entries: Vec<&Entry> = self.entries.iter().filter(on_it).collect();
        match entries.first() {
            _ if self.spec.worksheet => self.draw_worksheet_head(is_solved, page)?,
            Some(_) if is_solved => self.draw_head(&words.solutions, number, page)?,
            Some(first) => self.draw_head(&self.titles[first.chapter], number, page)?,
            None => self.draw_notes(number, page)?,
        }
        let count = if is_solved { layout.solutions_per_page } else { layout.per_page };
        for (entry, panel) in entries.into_iter().zip(layout.panels(number, count)) {
            let pick = &self.picks[entry.number - 1];
            self.draw_caption(entry, is_solved, panel, page)?;
            art::draw(
                &pick.puzzle,
                if is_solved { &pick.path } else { &[] },
                maze_area(panel),
                page,
            )?;
        }
        Ok(())
    }

    /// The running head and the page number, both toward the outer edge.
    fn draw_head(&self, title: &str, number: usize, page: &mut Picture) -> Result<(), Error> {
        let area = self.layout.text_area(number);
        let style =
            self.style(false, 9.0, if number % 2 == 1 { Align::Right } else { Align::Left });
        style.line(title, area, area.top + 9.0, page)?;
        rule([area.left, area.right()], area.top + 15.0, page);
        style.line(&number.to_string(), area, area.bottom() - 1.0, page).map(drop)
    }

    fn draw_caption(
        &self,
        entry: &Entry,
        is_solved: bool,
        panel: Area,
        page: &mut Picture,
    ) -> Result<(), Error> {
        let (words, size) = (&self.spec.words, (panel.width / 20.0).clamp(9.0, 15.0));
        let pointer = match is_solved {
            _ if self.spec.worksheet && self.entries.len() == 1 => return Ok(()),
            _ if self.spec.worksheet => String::new(),
            true => format!("{} {}", words.page, entry.page),
            false => format!("{}: {} {}", words.solution, words.page, entry.solution_page),
        };
        let (name, y) = (format!("{} {}", words.maze, entry.number), panel.top + 15.0);
        let width = self.style(true, size, Align::Left).line(
            &name,
            Area { width: 0.5 * panel.width, ..panel },
            y,
            page,
        )?;
        let rest =
            Area { left: panel.left + width + size, width: panel.width - width - size, ..panel };
        // Where panels stand side by side, one at the right would seem to belong to the next.
        let align = if is_solved { Align::Left } else { Align::Right };
        self.style(false, (0.7 * size).clamp(7.5, 9.0), align)
            .line(&pointer, rest, y, page)
            .map(drop)
    }

    /// Ruled pages bring a book up to a number that can be bound.
    fn draw_notes(&self, number: usize, page: &mut Picture) -> Result<(), Error> {
        let area = self.layout.text_area(number).trimmed(15.0, NOTE_LEADING);
        for line in 1..=(area.height / NOTE_LEADING) as u32 {
            rule([area.left, area.right()], area.top + f64::from(line) * NOTE_LEADING, page);
        }
        self.draw_head(&self.spec.words.notes, number, page)
    }

    fn draw_worksheet_head(&self, is_solved: bool, page: &mut Picture) -> Result<(), Error> {
        let (area, words) = (self.layout.text_area(1), &self.spec.words);
        let blanks = [(&words.name, 0.0, 0.62), (&words.date, 0.66, 1.0)];
        for (label, from, to) in blanks.into_iter().filter(|_| !is_solved) {
            let blank = Area {
                left: area.left + from * area.width,
                width: (to - from) * area.width,
                ..area
            };
            let width =
                self.style(false, 10.0, Align::Left).line(label, blank, area.top + 14.0, page)?;
            rule([blank.left + width + 6.0, blank.right()], area.top + 15.0, page);
        }
        self.style(true, 22.0, Align::Centre).line(
            &self.spec.title,
            area,
            area.top + 50.0,
            page,
        )?;
        let below = if is_solved { &words.solutions } else { &words.instructions };
        self.style(false, 10.0, Align::Centre).line(below, area, area.top + 68.0, page).map(drop)
    }
}
