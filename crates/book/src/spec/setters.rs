//! A setter for each field of a book's settings.

use std::path::PathBuf;

use mazurka_maze::{Algorithm, Tiling};
use mazurka_views::Outline;

use super::{Chapter, Spec, Words};
use crate::Trim;

macro_rules! setters {
    ($settings:ident { $($field:ident: $kind:ty,)* }) => {
        impl $settings {$(
            #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
            #[must_use]
            pub fn $field(self, $field: $kind) -> Self {
                Self { $field, ..self }
            }
        )*}
    };
}

setters!(Spec {
    title: String,
    subtitle: String,
    author: String,
    trim: Trim,
    seed: Option<u64>,
    count: Option<usize>,
    per_page: usize,
    solutions_per_page: Option<usize>,
    corridor: f64,
    difficulty: Option<[f64; 2]>,
    font: Option<PathBuf>,
    worksheet: bool,
    words: Words,
    chapters: Vec<Chapter>,
});

setters!(Chapter {
    title: String,
    count: Option<usize>,
    grids: Vec<Tiling>,
    shapes: Vec<Option<Outline>>,
    algorithms: Vec<Algorithm>,
    difficulty: Option<[f64; 2]>,
    braid: f64,
    weave: f64,
});

setters!(Words {
    maze: String,
    page: String,
    solution: String,
    solutions: String,
    contents: String,
    instructions: String,
    notes: String,
    name: String,
    date: String,
});
