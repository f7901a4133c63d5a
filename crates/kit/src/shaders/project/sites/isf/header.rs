//! The JSON in an ISF file's first comment.

use std::collections::BTreeMap;

use mazurka_glsl::{Source, Span};
use serde::Deserialize;
use serde_json::Value;

use super::super::fault;
use crate::Error;

/// The most passes, and the most inputs, in a file.
const MAX_PASSES: usize = 64;
const MAX_INPUTS: usize = 1024;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "SCREAMING_SNAKE_CASE")]
pub(super) struct Header {
    pub inputs: Vec<Input>,
    pub passes: Vec<Step>,
    imported: Named<Import>,
    /// The first version of the format describes buffers here.
    persistent_buffers: Named<Value>,
}

/// The format's versions give these as a map from names, or as a list.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a list, or a map from names, of items with the usual fields")]
enum Named<T> {
    Map(BTreeMap<String, T>),
    List(Vec<T>),
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Import {
    #[serde(default)]
    name: String,
    path: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) struct Input {
    pub name: String,
    #[serde(rename = "TYPE")]
    pub kind: Kind,
    default: Option<Value>,
    min: Option<Value>,
    max: Option<Value>,
    values: Option<Value>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Event,
    Bool,
    #[serde(alias = "int")]
    Long,
    Float,
    #[serde(rename = "point2D")]
    Point,
    Color,
    Image,
    Audio,
    #[serde(rename = "audioFFT")]
    Spectrum,
}

/// One of the runs of the shader that make a frame.
#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "UPPERCASE")]
pub(super) struct Step {
    pub target: Option<String>,
    #[serde(alias = "persistent")]
    persistent: Value,
    #[serde(alias = "float")]
    float: Value,
    pub width: Value,
    pub height: Value,
}

/// Files write a number as a number, a truth value or a string.
fn numbers(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Bool(is_on) => vec![f64::from(*is_on)],
        Value::String(text) => serde_json::from_str(text).as_ref().map(numbers).unwrap_or_default(),
        other => other.as_f64().into_iter().collect(),
    }
}

fn is_on(value: &Value) -> bool {
    numbers(value).first().is_some_and(|&number| number > 0.0)
}

impl Step {
    pub fn is_persistent(&self) -> bool {
        is_on(&self.persistent)
    }

    pub fn is_float(&self) -> bool {
        is_on(&self.float)
    }
}

impl Input {
    /// Its type in GLSL.
    pub fn ty(&self) -> &'static str {
        match self.kind {
            Kind::Event | Kind::Bool => "bool",
            Kind::Long => "int",
            Kind::Float => "float",
            Kind::Point => "vec2",
            Kind::Color => "vec4",
            Kind::Image | Kind::Audio | Kind::Spectrum => "sampler2D",
        }
    }

    pub fn most(&self) -> Option<f64> {
        first(&self.max)
    }

    /// What it is until it is set.
    pub fn value(&self) -> Vec<f64> {
        match (self.kind, self.default.as_ref().map(numbers).unwrap_or_default()) {
            (Kind::Color, rgb) if rgb.len() == 3 => [rgb, vec![1.0]].concat(),
            (_, given) if !given.is_empty() => given,
            (Kind::Float, _) => {
                vec![(first(&self.min).unwrap_or(0.0) + self.most().unwrap_or(1.0)) / 2.0]
            }
            (Kind::Long, _) => vec![first(&self.values).or(first(&self.min)).unwrap_or(0.0)],
            _ => vec![0.0],
        }
    }
}

fn first(value: &Option<Value>) -> Option<f64> {
    numbers(value.as_ref()?).first().copied()
}

/// Where the JSON begins, and the JSON.
pub(super) fn find(text: &str) -> Option<(usize, &str)> {
    let json =
        text.split_once("/*")?.1.trim_start_matches(|it: char| it.is_whitespace() || it == '*');
    Some((text.len() - json.len(), json.split_once("*/")?.0)).filter(|_| json.starts_with('{'))
}

impl Header {
    pub fn read(file: &Source) -> Result<Self, Error> {
        let at = |place: usize, message: String| {
            let span = Span { file: 0, start: place as u32, end: place as u32 };
            fault(mazurka_glsl::Error::at(std::slice::from_ref(file), span, message))
        };
        let (start, json) = find(&file.text)
            .ok_or_else(|| at(0, "an ISF file begins with a comment that holds JSON".into()))?;
        // Strings in real files hold tabs and line breaks, which JSON forbids.
        let plain = json.replace(|it: char| it.is_ascii_control(), " ");
        let mut header = Self::deserialize(&mut serde_json::Deserializer::from_str(&plain))
            .map_err(|error| {
                let message = error.to_string();
                let message = message.rsplit_once(" at line ").map_or(message.as_str(), |it| it.0);
                at(start + error.column().saturating_sub(1), format!("in the JSON: {message}"))
            })?;
        if header.passes.len() > MAX_PASSES || header.inputs.len() > MAX_INPUTS {
            return Err(at(
                start,
                format!("the limits are {MAX_PASSES} passes and {MAX_INPUTS} inputs"),
            ));
        }
        header.settle_buffers();
        let is_name = |name: &str| {
            name.starts_with(|it: char| !it.is_ascii_digit())
                && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        let names = header.inputs.iter().map(|it| it.name.as_str()).chain(header.targets());
        if let Some(name) = names.chain(header.imports().map(|it| it.0)).find(|name| !is_name(name))
        {
            let place = start + json.find(&format!("\"{name}\"")).unwrap_or(0);
            return Err(at(place, format!("{name:?} cannot be a name in GLSL")));
        }
        Ok(header)
    }

    /// Gives each pass what is said of its target elsewhere, and makes one pass where none is listed.
    fn settle_buffers(&mut self) {
        self.passes.resize_with(self.passes.len().max(1), Step::default);
        for step in &mut self.passes {
            let Some(target) = step.target.take().filter(|name| !name.is_empty()) else { continue };
            let described = match &self.persistent_buffers {
                Named::Map(map) => map.get(&target),
                Named::List(names) => names.iter().find(|name| **name == target),
            };
            if let Some(buffer) = described {
                step.persistent = true.into();
                let parts = [
                    (&mut step.width, "WIDTH"),
                    (&mut step.height, "HEIGHT"),
                    (&mut step.float, "FLOAT"),
                ];
                parts
                    .into_iter()
                    .filter(|it| it.0.is_null())
                    .for_each(|(part, key)| *part = buffer[key].clone());
            }
            step.target = Some(target);
        }
    }

    /// The name of each buffer, once for each pass that draws to it.
    pub fn targets(&self) -> impl Iterator<Item = &str> {
        self.passes.iter().filter_map(|step| step.target.as_deref())
    }

    /// The name and the path of each picture that the file brings.
    pub fn imports(&self) -> impl Iterator<Item = (&str, &str)> {
        let imports: Vec<_> = match &self.imported {
            Named::Map(map) => map.iter().collect(),
            Named::List(list) => list.iter().map(|import| (&import.name, import)).collect(),
        };
        imports.into_iter().map(|(name, import)| (name.as_str(), import.path.as_str()))
    }
}
