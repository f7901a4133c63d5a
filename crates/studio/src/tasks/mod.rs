//! What the studio's page can ask for. A request is JSON. A reply is a line of JSON, and then any file.
//!
//! A task fills one of the kit's requests and runs it in memory, so the names of files are labels, and are
//! never opened.

mod form;
mod maze;
mod model;
mod reply;
mod shader;

use std::io::{self, BufRead, Write};

use mazurka_kit::{Algorithm, Export, Outline, Solver, Theme, Tiling};
use reply::Reply;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use strum::VariantArray;

use crate::Error;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Task {
    Maze,
    Shader,
    Tune,
    Intro,
    Model,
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
    let Reply { facts, file } =
        match task.parse().map_err(|_| Error::Request("there is no such task".into()))? {
            Task::Maze => answer(&input, maze::run),
            Task::Shader => answer(&input, shader::preview),
            Task::Tune => answer(&input, shader::tune),
            Task::Intro => answer(&input, shader::intro),
            Task::Model => answer(&input, model::run),
        };
    let mut out = io::stdout().lock();
    writeln!(out, "{facts}")?;
    out.write_all(&file)?;
    Ok(out.flush()?)
}

fn answer<T: DeserializeOwned>(input: &[u8], run: fn(T) -> Result<Reply, Reply>) -> Reply {
    let request = serde_json::from_slice(input).map_err(Reply::refusal);
    request.and_then(run).unwrap_or_else(|refusal| refusal)
}

/// The options of each of the page's menus.
pub(crate) fn choices() -> Value {
    fn names<T: ToString>(all: impl IntoIterator<Item = T>) -> Vec<String> {
        all.into_iter().map(|name| name.to_string()).collect()
    }
    let suited = |&grid: &Tiling| {
        let algorithms = names(Algorithm::VARIANTS.iter().filter(|it| it.runs_on(grid)));
        json!({ "name": grid.to_string(), "size": grid.spell(grid.usual_size()), "algorithms": algorithms })
    };
    json!({
        "grids": Tiling::VARIANTS.iter().map(suited).collect::<Vec<_>>(),
        "shapes": names(Outline::VARIANTS),
        "solvers": names(Solver::VARIANTS),
        "themes": names(Theme::VARIANTS),
        "exports": names(Export::all()),
        "movies": maze::MOVIES,
    })
}
