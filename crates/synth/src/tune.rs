//! A tune of either kind, as its shader.

use std::{path::Path, slice};

use mazurka_glsl::{Entry, Error, Source};
use mazurka_shader::{Backend, Sound};

use crate::{
    fault::{Checked, Fault},
    file::File,
    glsl,
    midi::{Midi, MidiError},
    score::Score,
};

/// Gives a shader with Shadertoy's older entry the newer one.
const NEWER_ENTRY: &str = "\nvec2 mainSound(int now, float time) { return mainSound(time); }\n";

/// A piece of music, as a sound shader.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    shader: Source,
    seconds: Option<f64>,
    beats_per_second: Option<f64>,
    /// Each instrument's name, and the GLSL of its envelope.
    envelopes: Vec<(String, String)>,
    /// Keys of seconds and beats, if the tempo changes.
    beats: Option<Vec<(f64, f64)>>,
    warnings: Vec<String>,
}

impl Tune {
    /// Reads a TOML tune or a Shadertoy sound shader. A name that ends in `.toml`, `.glsl` or `.frag`
    /// says which; otherwise it is a shader if it has the word `mainSound`.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let extension = Path::new(&source.name).extension().unwrap_or_default();
        let is_shader = match extension.to_ascii_lowercase().to_str() {
            Some("toml") => false,
            Some("glsl" | "frag") => true,
            _ => source.text.contains("mainSound"),
        };
        if is_shader {
            Self::from_shader(source)
        } else {
            Self::compile(source, None).map_err(|fault| fault.in_source(source))
        }
    }

    /// The MIDI file that a TOML tune takes its notes from, as the tune names it. Such a tune is read by
    /// [`read_with`](Self::read_with).
    pub fn midi_path(source: &Source) -> Option<String> {
        File::parse(&source.text).ok()?.midi.map(toml::Spanned::into_inner)
    }

    /// Reads a TOML tune, given the file that its `midi` names.
    pub fn read_with(source: &Source, midi: &Midi) -> Result<Self, Error> {
        Self::compile(source, Some(midi)).map_err(|fault| fault.in_source(source))
    }

    /// Plays a MIDI file on the instruments of its [arrangement](Midi::arrangement).
    pub fn from_midi(name: &str, midi: &Midi) -> Result<Self, MidiError> {
        let source = Source { name: name.into(), text: midi.arrangement("") };
        let mut tune = Self::compile(&source, Some(midi)).map_err(|it| MidiError(it.message))?;
        tune.warnings.extend(midi.unarranged());
        Ok(tune)
    }

    /// What a MIDI file asked for and does not get.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// GLSL that defines `vec2 mainSound(int, float)`, of the sample's index and its time.
    ///
    /// For a TOML tune it has no `#version` or `precision`, suits ES 3.00 with `highp` and desktop
    /// 1.30 on, uses only the index, and is silent past the end. A Shadertoy shader is as written, so
    /// it may use the time and `iSampleRate` too.
    pub fn shader(&self) -> &Source {
        &self.shader
    }

    /// The length, with the last release and echo. A Shadertoy shader has none.
    pub fn seconds(&self) -> Option<f64> {
        self.seconds
    }

    /// The length, or for a Shadertoy shader, the three minutes that Shadertoy plays.
    pub fn seconds_to_play(&self) -> f64 {
        self.seconds.unwrap_or(180.0)
    }

    /// The tempo at the start. A Shadertoy shader has none.
    pub fn beats_per_second(&self) -> Option<f64> {
        self.beats_per_second
    }

    /// A GLSL expression for the beats that have passed at `seconds`, which is a float expression too.
    /// It follows any changes of tempo, as a MIDI file may have. A Shadertoy shader has none.
    pub fn beat(&self, seconds: &str) -> Option<String> {
        if let Some(keys) = &self.beats {
            return Some(glsl::beat(keys, seconds));
        }
        Some(format!("(({seconds}) * {:?})", self.beats_per_second? as f32))
    }

    /// The instruments' names, in the order in which they are defined. A Shadertoy shader has none.
    pub fn instruments(&self) -> Vec<&str> {
        self.envelopes.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// GLSL that defines `float mazurkaEnvelope_N(float seconds)`, where N is the instrument's place
    /// in [`instruments`](Self::instruments), counted from 0. Any other global name in it starts with
    /// that function's, so several can share a shader. It suits ES 3.00 and desktop 1.30 on.
    ///
    /// The function gives the level of the instrument's loudest note, from 0 to 1, as its attack, decay,
    /// sustain and release shape it, to within 0.03. An attack of up to 10 ms counts as none. Volume,
    /// velocity and effects play no part.
    pub fn envelope(&self, instrument: &str) -> Option<String> {
        self.envelopes.iter().find(|(name, _)| name == instrument).map(|(_, text)| text.clone())
    }

    /// Compiles it to run on all of the processor's cores. [`Sound::new`] has the choices.
    pub fn sound(&self) -> Result<Sound, mazurka_shader::Error> {
        Sound::new(slice::from_ref(&self.shader), Backend::best_cpu(), 0)
    }

    fn compile(source: &Source, midi: Option<&Midi>) -> Checked<Self> {
        let file = File::parse(&source.text)?;
        let score = Score::new(&file, &source.text, midi)?;
        let envelope = |(index, name): (usize, &String)| {
            let tracks: Vec<_> = score.tracks.iter().filter(|track| track.name == *name).collect();
            (name.clone(), glsl::envelope(&format!("mazurkaEnvelope_{index}"), &tracks))
        };
        Ok(Self {
            shader: Source { name: source.name.clone(), text: glsl::write(&score) },
            seconds: Some(score.seconds),
            beats_per_second: Some(score.tempo / 60.0),
            envelopes: file.instruments.keys().enumerate().map(envelope).collect(),
            beats: score.beats,
            warnings: score.warnings,
        })
    }

    fn from_shader(source: &Source) -> Result<Self, Error> {
        let checked = mazurka_glsl::check(slice::from_ref(source))?;
        let Entry::Sound(entry) = checked.entry else {
            let message =
                "this shader draws a picture; a tune has `mainSound`, and no `mainImage` or `main`";
            return Err(Fault { at: 0, message: message.into() }.in_source(source));
        };
        let mut shader = source.clone();
        if checked.functions[entry].parameters.len() == 1 {
            shader.text += NEWER_ENTRY;
        }
        Ok(Self {
            shader,
            seconds: None,
            beats_per_second: None,
            beats: None,
            envelopes: Vec::new(),
            warnings: Vec::new(),
        })
    }
}
