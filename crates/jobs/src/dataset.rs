//! Writes a dataset to a file, or to one for each split.

use std::{io::Seek, path::Path};

use mazurka_dataset::{Dataset, Sink};

use crate::{
    Error, Output,
    naming::{format_of, with_suffix},
};

const SPLITS: [&str; 3] = ["train", "validation", "test"];

/// How a dataset is stored. It parses from, and displays as, its name on the command line.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum DatasetFormat {
    /// NumPy's archive.
    Npz,
    /// The same, deflated.
    NpzCompressed,
    /// JSON Lines.
    #[strum(to_string = "jsonl", serialize = "ndjson")]
    Jsonl,
}

/// What was written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DatasetFiles {
    /// Each file's name, and how many mazes it has.
    pub counts: Vec<(String, u64)>,
    /// How many mazes were left out as duplicates.
    pub duplicates: u64,
}

/// Writes on the current rayon pool, in `format` or else the one that `path` names. With two or three
/// shares, the splits' names are added to it. `progress` gets the mazes done and the total.
pub fn write_dataset(
    dataset: &Dataset,
    path: &Path,
    format: Option<DatasetFormat>,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<DatasetFiles, Error> {
    let refuse = |why: String| Err(Error::Request(why));
    let is_piped = path == Path::new("-");
    let format = format.map_or_else(|| format_of(path, DatasetFormat::Jsonl), Ok)?;
    let paths = match dataset.shares.len() {
        1 => vec![path.to_owned()],
        _ if is_piped => return refuse("splits need a file's name to add their own to".into()),
        2 => [SPLITS[0], SPLITS[2]].map(|name| with_suffix(path, name)).into(),
        3 => SPLITS.map(|name| with_suffix(path, name)).into(),
        _ => {
            return refuse(
                "give the shares of train and test, or of train, validation and test".into(),
            );
        }
    };
    let mut outputs: Vec<Output> =
        paths.iter().map(|path| Output::create(path)).collect::<Result<_, _>>()?;
    if format != DatasetFormat::Jsonl && outputs[0].stream_position().is_err() {
        return refuse(format!("{} cannot take npz, which needs a file", outputs[0].name()));
    }
    let scratch =
        &outputs[0].path().and_then(Path::parent).map_or_else(std::env::temp_dir, Path::to_owned);
    let sinks = outputs.iter_mut().map(|out| match format {
        DatasetFormat::Jsonl => Sink::JsonLines(out),
        _ => Sink::Npz { out, scratch, is_compressed: format == DatasetFormat::NpzCompressed },
    });
    let tally = dataset.write(sinks.collect(), progress).map_err(|error| match error {
        mazurka_dataset::Error::Io(cause) => outputs[0].error(cause),
        other => Error::Request(other.to_string()),
    })?;
    let names: Vec<String> = outputs.iter().map(|out| out.name().into()).collect();
    Output::commit_all(outputs)?;
    let counts = names.into_iter().zip(tally.written).collect();
    Ok(DatasetFiles { counts, duplicates: tally.duplicates })
}
