#![doc = include_str!("../README.md")]

mod book;
mod capacity;
mod dataset;
mod ends;
mod error;
mod export;
mod fetch;
mod intro;
mod kind;
mod ledger;
mod level;
mod load;
mod minify;
mod model;
mod movie;
mod naming;
mod output;
mod pack;
mod pieces;
mod project;
mod render;
mod report;
mod scenarios;
mod shape;
mod solution;
mod soundtrack;
mod tune;

pub use book::{load_book, write_book};
#[doc(hidden)]
pub use capacity::Purpose;
pub use dataset::{DatasetFiles, DatasetFormat, write_dataset};
pub use ends::Ends;
pub use error::Error;
pub use export::{Export, Style, export};
pub use fetch::read_or_fetch;
pub use intro::Stroll;
pub use kind::Kind;
#[doc(hidden)]
pub use ledger::protect_inputs;
pub use level::Level;
pub use load::{MAX_INPUT_BYTES, load};
pub use minify::minify;
pub use model::{ModelFormat, ModelReport, load_model, write_model};
pub use movie::{MAX_FRAMES, Timing, VIDEO_FORMATS, movie, movie_with_sound, video_format};
pub use naming::with_suffix;
pub use output::{Output, discard_unfinished};
pub use pack::{PackTarget, Packing, SelfExtractor};
pub use pieces::{PieceFormat, PieceOutput, load_pieces};
pub use project::{MAX_SHADER_BYTES, Project, Wire};
pub use render::{Reel, render};
pub use report::{CubeReport, PlayReport, SolveReport, StatsReport};
pub use scenarios::ScenarioReport;
pub use shape::Shape;
pub use solution::Solution;
pub use tune::{Levels, MAX_WAV_SECONDS, TuneFormat, load_tune, write_wav};

/// A pool of `count` threads, or with 0, of one for each processor.
fn threads(count: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
    pool.map_err(|error| Error::Request(format!("cannot start the threads: {error}")))
}
