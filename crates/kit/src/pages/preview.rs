//! A shader and a tune as the data that a page's player takes, for a front that has the player already.

use std::path::PathBuf;

use serde_json::{Value as Json, json};

use super::{FPS, lifted};
use crate::{
    Error,
    request::{Prepare, Work, request},
    settings::settings,
    shaders::{
        feeding::{Inputs, Passes, Resolution},
        music::Music,
        tune::load_tune,
    },
    task::Task,
};

settings! {
    /// Rewrite a shader and a tune for WebGL, as JSON with a `scene` and a `tune`
    pub struct Preview {
        /// A GLSL file, a folder of passes, or Shadertoy's JSON
        shader: Option<PathBuf> => operand();
        /// A TOML tune, a MIDI file or a Shadertoy sound shader
        tune: Option<PathBuf> => value("FILE");
        /// The picture's width and height
        size: Resolution = Resolution(640, 360) => value("WxH");
    }
    groups {
        inputs: Inputs with input_setters;
        passes: Passes with pass_setters;
    }
}

request!(Preview = "preview" -> Json);

impl Prepare for Preview {
    type Value = Json;

    fn prepare(&self, task: &Task) -> Result<Work<Json>, Error> {
        let tune = self.tune.as_deref().map(|path| load_tune(task, path)).transpose();
        let scene = self.shader.as_deref().map(|path| {
            let mut project = self.passes.project(path, self.size, &self.inputs);
            project.tune = tune.as_ref().ok().cloned().flatten().map(Music::Tune);
            project.load(task)
        });
        let (scene, tune) = (scene.transpose()?, tune?);
        let settings = self.inputs.settings(self.size)?.fps(FPS);
        Ok(Box::new(move |_| {
            let scene = scene.map(|scene| mazurka_pages::playable_scene(&scene, &settings));
            let tune = tune.as_ref().map(mazurka_pages::playable_tune);
            Ok(
                json!({ "scene": scene.transpose().map_err(lifted)?, "tune": tune.transpose().map_err(lifted)? }),
            )
        }))
    }
}
