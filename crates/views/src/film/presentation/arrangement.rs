//! Where the mazes and their notes go in a frame of any shape.
//!
//! Every way of setting the panels in rows, with their notes beside the mazes or above and below them, is
//! tried. The one that gives the largest cells, with text that is still large, wins.

use mazurka_maze::Point;

use super::rect::Rect;

/// Heights and widths in units, of which a 1080p frame has one to a pixel.
pub(super) const NAME: f64 = 52.0;
pub(super) const COUNTS: f64 = 44.0;
pub(super) const LIST: f64 = 66.0;
pub(super) const CODE_LINE: f64 = 35.0;
pub(super) const GAP: f64 = 26.0;
const NOTES_WIDTH: f64 = 540.0;

/// The most that notes are enlarged when there is room to spare.
const LARGEST_NOTES: f64 = 1.4;

/// What each panel must hold.
#[derive(Clone, Copy)]
pub(super) struct Needs {
    pub panels: usize,
    /// The size of the largest maze, in cells, with its outer walls.
    pub extent: Point,
    pub has_heading: bool,
    pub has_list: bool,
    pub code_lines: usize,
    /// Under a camera, a maze takes all the room that there is.
    pub is_followed: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Places {
    pub maze: Rect,
    pub name: Rect,
    pub counts: Rect,
    pub list: Rect,
    pub code: Rect,
    /// The pixels to a unit in the notes.
    pub unit: f64,
}

pub(super) struct Arrangement {
    pub panels: Vec<Places>,
    /// The most pixels to a cell at which the whole maze fits.
    pub cell: f64,
}

#[derive(Clone, Copy)]
struct Choice {
    grid: [i32; 2],
    is_beside: bool,
    /// The pixels to a unit in the notes, and the room that is left for the maze.
    unit: f64,
    room: Point,
}

impl Needs {
    /// The heights of the name, the counts, the list and the code, in units.
    fn heights(&self) -> [f64; 4] {
        let if_so = |is_there: bool, height: f64| if is_there { height } else { 0.0 };
        let code = if_so(self.code_lines > 0, CODE_LINE * self.code_lines as f64 + 8.0);
        [
            if_so(self.has_heading, NAME),
            if_so(self.has_heading, COUNTS),
            if_so(self.has_list, LIST),
            code,
        ]
    }

    fn cell(&self, room: Point) -> f64 {
        (room[0] / self.extent[0]).min(room[1] / self.extent[1])
    }

    fn choice(&self, body: Rect, unit: f64, columns: usize, is_beside: bool) -> Choice {
        let grid = [columns, self.panels.div_ceil(columns)].map(|count| count as i32);
        let panel = body.part(grid, [0, 0], (GAP * unit) as i32);
        let ([width, height], notes) =
            ([panel.width(), panel.height()].map(f64::from), self.heights().iter().sum::<f64>());
        if is_beside {
            let spare = (width - self.cell([width, height]) * self.extent[0]) / (NOTES_WIDTH + GAP);
            let usual = (0.46 * width / NOTES_WIDTH).min(1.15 * unit);
            let spare = if self.is_followed { 0.0 } else { spare };
            let unit = usual.max(spare).min(height / notes).min(LARGEST_NOTES * unit);
            Choice { grid, is_beside, unit, room: [width - (NOTES_WIDTH + GAP) * unit, height] }
        } else {
            let spare = (height - self.cell([width, height]) * self.extent[1]) / notes;
            let unit = spare.clamp(unit, LARGEST_NOTES * unit).min(width / NOTES_WIDTH);
            Choice { grid, is_beside, unit, room: [width, height - notes * unit] }
        }
    }

    /// `cell` is the size that was asked for, if any.
    pub fn arrange(&self, body: Rect, unit: f64, cell: Option<u32>) -> Arrangement {
        let has_notes = self.has_list || self.code_lines > 0;
        let ways = (1..=self.panels).flat_map(|columns| [(columns, false), (columns, has_notes)]);
        let merit = |choice: &Choice| {
            let size = if self.is_followed {
                choice.room[0].min(choice.room[1])
            } else {
                self.cell(choice.room)
            };
            let legibility = if self.has_heading { (choice.unit / unit).min(1.0) } else { 1.0 };
            // Three panels in four places look unfinished.
            let fullness = self.panels as f64 / f64::from(choice.grid[0] * choice.grid[1]);
            size * legibility * fullness.sqrt()
        };
        let choices = ways.map(|(columns, is_beside)| self.choice(body, unit, columns, is_beside));
        let best = choices.max_by(|a, b| merit(a).total_cmp(&merit(b))).expect("there is a panel");
        let fitting = self.cell(best.room);
        let size = match cell.map_or(fitting.floor(), f64::from) {
            _ if self.is_followed => best.room,
            cell => [0, 1].map(|axis| (cell * self.extent[axis] + 6.0).min(best.room[axis])),
        };
        let panel = |index: i32| {
            let place = [index % best.grid[0], index / best.grid[0]];
            self.fill(
                body.part(best.grid, place, (GAP * unit) as i32),
                best,
                size.map(|side| side as i32),
            )
        };
        Arrangement { panels: (0..self.panels as i32).map(panel).collect(), cell: fitting }
    }

    /// Centres a maze of this size and its notes in `panel`.
    fn fill(
        &self,
        panel: Rect,
        Choice { is_beside, unit, .. }: Choice,
        [width, height]: [i32; 2],
    ) -> Places {
        let heights = self.heights().map(|height| (height * unit) as i32);
        let (notes_width, notes_height) =
            ((NOTES_WIDTH * unit) as i32, heights.iter().sum::<i32>());
        let (mut maze, mut notes) = (
            Rect::default(),
            panel.centred(width.max(notes_width).min(panel.width()), height + notes_height),
        );
        if is_beside {
            let gap = (GAP * unit) as i32;
            notes = panel.centred(width + gap + notes_width, height.max(notes_height));
            maze = notes.cut_left(width);
            notes.cut_left(gap);
            notes = notes.centred(notes_width, notes_height);
        }
        let (name, counts) = (notes.cut_top(heights[0]), notes.cut_top(heights[1]));
        if !is_beside {
            maze = notes.cut_top(height);
        }
        Places {
            maze: maze.centred(width, height),
            name,
            counts,
            list: notes.cut_top(heights[2]),
            code: notes.cut_top(heights[3]),
            unit,
        }
    }
}
