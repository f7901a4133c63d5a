//! What the studio's page can ask for. A request is JSON. A reply is a line of JSON, and then any file.
//!
//! A task takes only what is in its request: the names of files are labels, and are never opened.

mod line;
mod maze;
mod model;
mod shader;
mod subject;

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Seek, Write},
    str::FromStr,
};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use line::Line;
use mazurka_jobs::{Export, Output};
use mazurka_maze::{Algorithm, Solver, Tiling};
use mazurka_views::{Outline, Theme};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use strum::VariantArray;

use crate::{Error, error::worded};

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Task {
    Maze,
    Shader,
    Tune,
    Intro,
    Model,
}

struct Reply {
    facts: Value,
    file: Vec<u8>,
}

impl From<Value> for Reply {
    fn from(facts: Value) -> Self {
        Self { facts, file: Vec::new() }
    }
}

/// Does one of the studio's tasks, from standard input to standard output. Only
/// [`Studio::serve`](crate::Studio::serve) has a use for it.
///
/// The request ends with the input, or at a zero byte. After a zero byte, the end of the input means that
/// the server has gone, however that came about, and so it ends this process.
pub fn work(task: &str) -> Result<(), Error> {
    let mut input = Vec::new();
    io::stdin().lock().read_until(0, &mut input)?;
    if input.pop_if(|last| *last == 0).is_some() {
        std::thread::Builder::new().spawn(|| {
            io::copy(&mut io::stdin(), &mut io::sink()).ok();
            std::process::exit(1)
        })?;
    }
    let reply = match task.parse().map_err(worded)? {
        Task::Maze => answer(&input, maze::run),
        Task::Shader => answer(&input, shader::preview),
        Task::Tune => answer(&input, shader::tune),
        Task::Intro => answer(&input, shader::intro),
        Task::Model => answer(&input, model::run),
    };
    let Reply { facts, file } = reply.unwrap_or_else(|error| complaint(&error).into());
    let mut out = io::stdout().lock();
    writeln!(out, "{facts}")?;
    out.write_all(&file)?;
    Ok(out.flush()?)
}

fn answer<T: DeserializeOwned>(
    input: &[u8],
    run: fn(T) -> Result<Reply, Error>,
) -> Result<Reply, Error> {
    run(serde_json::from_slice(input).map_err(worded)?)
}

fn complaint(error: &Error) -> Value {
    use mazurka_jobs::Error::{Minify, Shader};
    match error {
        Error::Job(Minify(fault) | Shader(mazurka_shader::Error::Source(fault))) => {
            json!({ "error": fault.message(), "line": fault.line(), "column": fault.column() })
        }
        _ => json!({ "error": error.to_string() }),
    }
}

/// The options of each of the page's menus.
pub(crate) fn choices() -> Value {
    fn names<T: ToString>(all: &[T]) -> Vec<String> {
        all.iter().map(T::to_string).collect()
    }
    let suited = |&grid: &Tiling| {
        let algorithms = Algorithm::VARIANTS.iter().filter(|it| it.runs_on(grid));
        let algorithms = names(&algorithms.collect::<Vec<_>>());
        json!({ "name": grid.to_string(), "size": subject::spelt(grid, grid.usual_size()), "algorithms": algorithms })
    };
    json!({
        "grids": Tiling::VARIANTS.iter().map(suited).collect::<Vec<_>>(),
        "shapes": names(Outline::VARIANTS),
        "solvers": names(Solver::VARIANTS),
        "themes": names(Theme::VARIANTS),
        "exports": names(&Export::all()),
        "movies": maze::MOVIES,
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Upload {
    name: String,
    base64: String,
}

impl Upload {
    fn bytes(&self) -> Result<Vec<u8>, Error> {
        BASE64.decode(&self.base64).map_err(worded)
    }
}

/// A field of a form, which is none if it is blank.
fn field<T: FromStr<Err: Display>>(label: &str, text: &str) -> Result<Option<T>, Error> {
    let given = Some(text.trim()).filter(|text| !text.is_empty());
    given.map(str::parse).transpose().map_err(|why| worded(format!("{label}: {why}")))
}

/// What `write` puts in a file of this name, which is never the request's.
fn written(
    name: &str,
    write: impl FnOnce(Output) -> Result<(), mazurka_jobs::Error>,
) -> Result<Vec<u8>, Error> {
    // A file with no name is gone as soon as this process is.
    let (mut file, mut bytes) = (tempfile::tempfile()?, Vec::new());
    write(Output::into_file(name, file.try_clone()?))?;
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
