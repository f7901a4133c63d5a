//! GLSL, and the tunes that compile to it.

use mazurka_glsl::{Host, Source, check_for};
use mazurka_minify::Options;
use mazurka_shader::{Backend, Channel, Feed, Pass, Picture, Renderer, Settings};
use mazurka_synth::{Midi, Tune};

fn source(bytes: &[u8]) -> Source {
    Source { name: "fuzz".into(), text: String::from_utf8_lossy(bytes).into() }
}

/// Compiles without running, since many changes make a loop endless.
pub(crate) fn glsl(bytes: &[u8]) -> bool {
    let mut settings = Settings::default();
    (settings.width, settings.height) = (2, 2);
    (settings.backend, settings.threads) = (Some(Backend::best_cpu()), 1);
    let (mut pass, texel) = (Pass::new(vec![source(bytes)]), Picture::new(1, 1, &[9; 4]));
    pass.channels.push(Channel::new("wood", Feed::Picture(texel.expect("it is one texel").into())));
    Renderer::new(&pass.into(), &settings).is_ok()
}

/// A valid shader is still valid once minified.
pub(crate) fn minify(bytes: &[u8]) -> bool {
    let Ok(small) = mazurka_minify::minify(&[source(bytes)], &Options::default(), &[], &|_| {})
    else {
        return false;
    };
    // Only a shader at the checker's limits, and so a long one, may need the fallback.
    let fell_back = small.notes.iter().any(|note| note.contains("cannot be rewritten"));
    assert!(!fell_back || bytes.len() > 4000, "{:?}", small.notes);
    let checked = |bytes, stage| check_for(&[source(bytes)], &Host::default().pipeline(stage));
    if let Ok(original) = checked(bytes, None)
        && let Err(why) = checked(small.text.as_bytes(), original.stage)
    {
        panic!("{why}\n{}", small.text);
    }
    true
}

/// A tune that is taken has a valid shader.
pub(crate) fn tune(bytes: &[u8]) -> bool {
    let tune = match Midi::read(bytes) {
        Ok(midi) => Tune::from_midi("fuzz", &midi).ok(),
        Err(_) => Tune::read(&source(bytes)).ok(),
    };
    let Some(tune) = tune else { return false };
    let is_toml = tune.seconds().is_some();
    if is_toml && let Err(why) = tune.sound() {
        panic!("{why}\n{}", tune.shader().text);
    }
    true
}
