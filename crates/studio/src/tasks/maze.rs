//! A maze as a file, a movie, a page or one step of its animation.

use std::path::Path;

use mazurka_jobs::{Export, Solution, Style, Timing, export, movie, video_format};
use mazurka_maze::{Outcome, Solver};
use mazurka_views::{Film, Framing, Look, Script, Stage, Theme};
use serde::Deserialize;
use serde_json::json;

use super::{
    Reply, field,
    subject::{Form, Subject, spelt},
    written,
};
use crate::{
    Error, Page,
    error::{job, refuse, worded},
};

pub(super) const MOVIES: [&str; 4] = ["mp4", "gif", "apng", "avi"];
const MOVIE_SECONDS: f64 = 15.0;
const MOVIE_FPS: f64 = 25.0;

/// A step is drawn about this many pixels across.
const STEP_PIXELS: f64 = 1000.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    maze: Form,
    solver: String,
    theme: String,
    /// Whether a file shows the path.
    solved: bool,
    /// An export, a movie's format or `html`; or with none, the picture to show.
    format: String,
    /// The step of the animation to show, in place of the finished maze.
    step: Option<u64>,
}

struct Job {
    subject: Subject,
    solver: Solver,
    theme: Option<Theme>,
}

pub(super) fn run(request: Request) -> Result<Reply, Error> {
    let job = Job {
        subject: request.maze.subject()?,
        solver: field("solver", &request.solver)?.unwrap_or(Solver::Bfs),
        theme: field("theme", &request.theme)?.filter(|&theme| theme != Theme::default()),
    };
    match (request.format.as_str(), request.step) {
        (_, Some(step)) => job.step(step),
        ("", _) => job.preview(request.solved),
        ("html", _) => job.page(),
        (format, _) if MOVIES.contains(&format) => job.movie(format),
        (format, _) => match Export::all().into_iter().find(|it| it.to_string() == format) {
            Some(to) => job.export(to, job.solution(request.solved)?.as_ref()),
            None => refuse(format!("there is no format named {format}")),
        },
    }
}

impl Job {
    fn look(&self) -> Look {
        self.theme.unwrap_or_default().into()
    }

    fn stages(&self) -> &'static [Stage] {
        &[Stage::Carve, Stage::Search, Stage::Path][usize::from(self.subject.recipe.is_none())..]
    }

    fn script(&self) -> Result<Script, Error> {
        let sequence = &self.subject.sequence;
        let mut panel = match sequence.single() {
            Some(puzzle) => mazurka_views::Subject::new(puzzle.clone().into(), self.solver),
            None => mazurka_views::Subject::along(&sequence.route().map_err(job)?, self.solver),
        };
        panel.recipe = self.subject.recipe.clone();
        Script::new(&[panel], self.stages()).map_err(job)
    }

    fn solution(&self, is_wanted: bool) -> Result<Option<Solution>, Error> {
        Ok(is_wanted.then(|| Solution::find(&self.subject.sequence, self.solver)).transpose()?)
    }

    fn preview(&self, is_solved: bool) -> Result<Reply, Error> {
        let to = if self.subject.original.is_some() { Export::Png } else { Export::Svg };
        // A script solves the maze to count its steps, but keeps only one leg of a sequence.
        let script = self.script()?;
        let solution = self.solution(is_solved || self.subject.sequence.single().is_none())?;
        let (moves, gave_up) = match (&solution, &script.outcomes()[0]) {
            (Some(solution), _) => (solution.moves(), solution.gave_up()),
            (None, outcome) => (outcome.moves(), *outcome == Outcome::GaveUp),
        };
        let mut reply = self.export(to, solution.as_ref().filter(|_| is_solved))?;
        let (recipe, first) = (self.subject.recipe.as_ref(), &self.subject.sequence.puzzles()[0]);
        let size = recipe.map_or(first.board().size().to_string(), |it| spelt(it.tiling, it.size));
        reply.facts["size"] = size.into();
        reply.facts["moves"] = moves.into();
        reply.facts["gave_up"] = gave_up.into();
        reply.facts["steps"] = script.steps().into();
        Ok(reply)
    }

    fn step(&self, step: u64) -> Result<Reply, Error> {
        let extents = self.subject.sequence.puzzles().iter().flat_map(|it| it.board().extent());
        let (mut look, cell) = (self.look(), STEP_PIXELS / extents.fold(1.0, f64::max));
        look.cell = Some(cell.min(60.0) as u32).filter(|&cell| cell >= 3);
        let mut film = Film::new(self.script()?, &look, Framing::Video).map_err(job)?;
        film.show(step).map_err(job)?;

        let ((width, height), mut file) = (film.size(), Vec::new());
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(film.palette().concat());
        encoder.set_compression(png::Compression::Fastest);
        let image = encoder.write_header().and_then(|mut it| it.write_image_data(film.pixels()));
        image.map_err(worded)?;
        Ok(Reply { facts: json!({ "name": "step.png" }), file })
    }

    fn export(&self, to: Export, solution: Option<&Solution>) -> Result<Reply, Error> {
        let Subject { sequence, original, recipe, line } = &self.subject;
        let is_solved = solution.is_some();
        let mut style = Style::default();
        (style.look, style.original) = (self.look(), original.clone());
        let is_text = matches!(to, Export::File(format) if format.is_drawing());
        let stem = if is_solved { "solved" } else { "maze" };
        let name = match to {
            _ if is_text => format!("{stem}.txt"),
            Export::Tileset => format!("{stem}-tiles.png"),
            _ => format!("{stem}.{to}"),
        };
        let file = written(&name, |out| export(sequence, solution, to, &style, out))?;

        let mut line = line.clone();
        line.flag("--solver", Some(self.solver).filter(|&it| is_solved && it != Solver::Bfs));
        line.flag("--theme", self.theme.filter(|_| !matches!(to, Export::File(_))));
        line.flag("--to", Some(to).filter(|_| is_text || to == Export::Tileset))
            .flag("-o", Some(&name));
        let unsolved = if recipe.is_some() { "new" } else { "convert" };
        let command = line.of(if is_solved { "solve" } else { unsolved });
        let losses = match to {
            Export::File(format) => mazurka_formats::losses(sequence, format),
            _ => Vec::new(),
        };
        Ok(Reply { facts: json!({ "name": name, "command": command, "losses": losses }), file })
    }

    fn movie(&self, extension: &str) -> Result<Reply, Error> {
        let name = format!("maze.{extension}");
        let mut film = Film::new(self.script()?, &self.look(), Framing::Video).map_err(job)?;
        let (mut timing, format) = (Timing::default(), video_format(Path::new(&name))?);
        (timing.fps, timing.duration) = (MOVIE_FPS, Some(MOVIE_SECONDS));
        let file =
            written(&name, |out| movie(&mut film, &timing, format, out, &mut |_, _| {}).map(drop))?;

        let stages: Vec<String> = self.stages().iter().map(Stage::to_string).collect();
        let mut line = self.subject.line.clone();
        line.flag("--solver", Some(self.solver)).flag("--show", Some(stages.join(",")));
        line.flag("--fps", Some(MOVIE_FPS)).flag("--duration", Some(MOVIE_SECONDS));
        line.flag("--theme", self.theme).flag("-o", Some(&name));
        Ok(Reply { facts: json!({ "name": name, "command": line.of("movie") }), file })
    }

    fn page(&self) -> Result<Reply, Error> {
        let (name, title) = ("maze.html", "Maze");
        let file = Page::new(title).maze(&self.subject.sequence)?.into_bytes();
        let mut line = self.subject.line.clone();
        line.flag("--title", Some(title)).flag("-o", Some(name));
        Ok(Reply { facts: json!({ "name": name, "command": line.of("page") }), file })
    }
}
