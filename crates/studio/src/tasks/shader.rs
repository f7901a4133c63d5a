//! The editor's shader and tune, as WebGL takes them or as an intro.

use std::path::Path;

use mazurka_intro::{Options, Target};
use mazurka_maze::Size;
use mazurka_shader::{Pass, Scene, Settings, Source};
use mazurka_synth::Tune;
use serde::Deserialize;
use serde_json::json;

use super::{Line, Reply, field};
use crate::{
    Error,
    error::{job, refuse},
    playable,
};

const MOST_TEXT_BYTES: usize = 256 << 10;
const MOST_EFFORT: u8 = 5;

const SHADER_NAME: &str = "scene.frag";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    shader: String,
    tune: String,
    size: String,
    clock: String,
    target: String,
    effort: u8,
}

impl Request {
    fn scene(&self) -> Result<(Scene, Settings), Error> {
        let mut settings = Settings::default();
        if let Some(Size { width, height, .. }) = field("size", &self.size)? {
            (settings.width, settings.height) = (width, height);
        }
        (settings.clock, settings.fps) = (field("clock", &self.clock)?, 60.0);
        Ok((Pass::new(vec![source(SHADER_NAME, &self.shader)?]).into(), settings))
    }

    fn tune(&self) -> Result<Option<Tune>, Error> {
        if self.tune.trim().is_empty() {
            return Ok(None);
        }
        let name = if self.tune.contains("mainSound") { "song.glsl" } else { "song.toml" };
        Tune::read(&source(name, &self.tune)?).map(Some).map_err(job)
    }
}

fn source(name: &str, text: &str) -> Result<Source, Error> {
    if text.len() > MOST_TEXT_BYTES {
        return refuse(format!("the studio takes up to {MOST_TEXT_BYTES} bytes of text"));
    }
    Ok(Source { name: name.into(), text: text.into() })
}

pub(super) fn preview(request: Request) -> Result<Reply, Error> {
    let (scene, settings) = request.scene()?;
    Ok(json!({ "scene": playable::scene(&scene, &settings)? }).into())
}

pub(super) fn tune(request: Request) -> Result<Reply, Error> {
    Ok(json!({ "tune": request.tune()?.as_ref().map(playable::tune).transpose()? }).into())
}

pub(super) fn intro(request: Request) -> Result<Reply, Error> {
    let ((scene, settings), tune) = (request.scene()?, request.tune()?);
    let mut options = Options::default();
    options.target = field::<Target>("target", &request.target)?.unwrap_or_default();
    (options.size, options.clock) = ([settings.width, settings.height], settings.clock);
    options.effort = request.effort.clamp(1, MOST_EFFORT);
    let intro = mazurka_intro::build(&scene, tune.as_ref(), &options, &|_| {}).map_err(job)?;

    let name = Path::new("intro").with_extension(options.target.extension()).display().to_string();
    let mut line = Line::default();
    line.word(SHADER_NAME).flag("--tune", tune.as_ref().map(|tune| &tune.shader().name));
    line.flag("--size", Some(Size::new(settings.width, settings.height)));
    line.flag("--clock", options.clock.as_ref()).flag("--effort", Some(options.effort));
    line.flag("-o", Some(&name));
    let budget = intro.budget;
    let budget = json!({
        "header": budget.header, "host": budget.host, "shader": budget.shader, "music": budget.music
    });
    let facts = json!({ "name": name, "command": line.of("intro"), "budget": budget });
    Ok(Reply { facts, file: intro.packed.bytes })
}
