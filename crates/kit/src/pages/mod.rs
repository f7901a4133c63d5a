//! Web pages that play a maze or a shader, or show a model.

mod preview;

use std::path::{Path, PathBuf};

use mazurka_shader::Settings;
pub use preview::Preview;

use crate::{
    Error, Given, Kind, Subject,
    kind::kind_and_file,
    mazes::{capacity::Purpose, source::Source},
    models::{fetch::read_or_fetch, load::load_model},
    naming::is_stream,
    request::{Prepare, Work, request},
    settings::{changed, settings},
    shaders::{
        feeding::{HEADING, Inputs, Passes, Resolution},
        tune::load_tune,
    },
    task::Task,
};

/// A browser draws this many frames a second.
const FPS: f64 = 60.0;

settings! {
    /// Write a web page that plays a maze or a shader, or shows a model
    pub struct Page {
        /// A maze file or size, a shader, or a model's file or URL; - is standard input
        subject: Option<Subject> => required(), value("MAZE|SHADER|MODEL");
        /// The file to write
        output: PathBuf = "page.html".into() => letter('o'), value("FILE");
        /// The page's heading [default: the file's name]
        title: Option<String> => value("TEXT");
        /// A picture for a maze's walls, a shader's iChannel0 or a model; it is put in the page
        texture: Option<PathBuf> => value("FILE|URL");
        /// Its music: a TOML tune or a Shadertoy sound shader
        tune: Option<PathBuf> => value("FILE");
        /// What the input is [default: told from its content; on standard input, a maze]
        kind: Option<Kind> => value("NAME");
        /// The picture's width and height [default: 1280x720]
        size: Option<Resolution> => value("WxH"), under(HEADING);
    }
    groups {
        inputs: Inputs with input_setters => under(HEADING);
        passes: Passes with pass_setters => under(HEADING);
        source: Source with source_setters => under("The maze");
    }
}

request!(Page = "page" -> Kind, saves);

type Writer = Box<dyn FnOnce(&Task, &mazurka_pages::Page) -> Result<String, Error>>;

fn player_settings(size: Resolution, inputs: &Inputs) -> Settings {
    Settings::default()
        .size(size.0, size.1)
        .fps(FPS)
        .clock(inputs.clock.clone())
        .uniforms(inputs.uniform.clone())
}

/// A fault in a shader is the same error as when it is rendered.
fn lifted(error: mazurka_pages::Error) -> Error {
    match error {
        mazurka_pages::Error::Shader(cause) => cause.into(),
        mazurka_pages::Error::Maze(cause) => cause.into(),
        other => Error::Page(other),
    }
}

impl Page {
    /// A page of a maze, a size, or the file of a maze, a shader or a model.
    pub fn new(subject: impl Given<Option<Subject>>) -> Self {
        Self::default().subject(subject)
    }

    fn refuse_feeding(&self) -> Result<(), Error> {
        let fed =
            [changed(&self.inputs, &Inputs::default()), changed(&self.passes, &Passes::default())];
        match self.size.map(|_| "size").or(fed.iter().flatten().next().map(|entry| entry.0.name)) {
            Some(name) => {
                Err(Error::conflict(name, format!("settings such as ‹{name}› are for a shader")))
            }
            None => Ok(()),
        }
    }

    fn writer(
        &self,
        task: &Task,
        kind: Kind,
        subject: &Subject,
        path: &Path,
    ) -> Result<Writer, Error> {
        if kind != Kind::Maze {
            self.source.refuse_for(kind, path)?;
        }
        if kind != Kind::Shader {
            self.refuse_feeding()?;
        }
        Ok(match kind {
            Kind::Shader => {
                let settings =
                    player_settings(self.size.unwrap_or(Resolution(1280, 720)), &self.inputs);
                let scene = self.passes.project(path).load(task)?;
                Box::new(move |_, page| page.shader(&scene, &settings).map_err(lifted))
            }
            Kind::Model => {
                let model = load_model(task, path)?;
                Box::new(move |_, page| page.model(&model).map_err(lifted))
            }
            Kind::Maze => {
                let pending = self.source.one(task, Some(subject), Purpose::Page)?;
                Box::new(move |task, page| {
                    page.maze(pending.make(task)?.sequence()).map_err(lifted)
                })
            }
        })
    }
}

impl Prepare for Page {
    type Value = Kind;

    fn prepare(&self, task: &Task) -> Result<Work<Kind>, Error> {
        let subject = self.subject.as_ref().expect("it is required");
        let out = task.create(&self.output)?;
        let (found, file) = kind_and_file(task, subject, Kind::Maze);
        let kind = self.kind.unwrap_or(found);
        let path =
            file.map_or_else(|| crate::settings::Value::text(subject).into(), Path::to_owned);
        let named = path
            .file_stem()
            .filter(|_| !is_stream(&path))
            .map(|stem| stem.to_string_lossy().into());
        let mut page =
            mazurka_pages::Page::new(self.title.clone().or(named).unwrap_or(kind.to_string()));
        page.texture =
            self.texture.as_deref().map(|source| read_or_fetch(task, source)).transpose()?;
        page.tune = self.tune.as_deref().map(|path| load_tune(task, path)).transpose()?;
        let write = self.writer(task, kind, subject, &path)?;
        task.warn_of_name(&self.output, "html");
        Ok(Box::new(move |task| {
            task.commit([out.filled(write(task, &page)?.as_bytes())?])?;
            Ok(kind)
        }))
    }
}
