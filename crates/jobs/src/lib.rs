#![doc = include_str!("../README.md")]

mod error;
mod files;
mod mazes;
mod packers;
mod print;
mod reports;
mod shaders;
mod video;

pub use error::Error;
pub use files::{Kind, MAX_INPUT_BYTES, Output, discard_unfinished, read_or_fetch, with_suffix};
pub use mazes::{
    DatasetFiles, DatasetFormat, Ends, Export, Level, Shape, Solution, Style, export, load,
    write_dataset,
};
pub use packers::{PackTarget, Packing, SelfExtractor, Stroll, minify};
pub use print::{
    ModelFormat, PieceFormat, PieceOutput, load_book, load_model, load_pieces, write_book,
    write_model,
};
pub use reports::{CubeReport, ModelReport, PlayReport, ScenarioReport, SolveReport, StatsReport};
pub use shaders::{
    Levels, MAX_SHADER_BYTES, MAX_WAV_SECONDS, Project, TuneFormat, Wire, load_tune, write_wav,
};
pub use video::{
    MAX_FRAMES, Reel, Timing, VIDEO_FORMATS, movie, movie_with_sound, render, video_format,
};

/// Each call is a task of its own, with files on disk.
fn task() -> mazurka_kit::steps::Task<'static> {
    mazurka_kit::steps::Task::new(mazurka_kit::Context::new())
}

/// Converts between one of this crate's enums and the kit's of the same name and variants.
macro_rules! twins {
    ($name:ident: $($variant:ident),+) => {
        impl $name {
            #[allow(dead_code, reason = "some are only given back")]
            fn to_kit(self) -> mazurka_kit::$name {
                match self {
                    $(Self::$variant => mazurka_kit::$name::$variant,)+
                }
            }

            #[allow(dead_code, reason = "some are only taken")]
            fn of_kit(theirs: mazurka_kit::$name) -> Self {
                match theirs {
                    $(mazurka_kit::$name::$variant => Self::$variant,)+
                    other => unreachable!("{other} was added to the kit and not here"),
                }
            }
        }
    };
}

use twins;
