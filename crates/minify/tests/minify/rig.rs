//! Ways to minify and to draw.

use std::hash::{DefaultHasher, Hash, Hasher};

use mazurka_minify::{Dialect, Error, Minified, Options, Source, Stage, minify, minify_together};
use mazurka_shader::{Backend, Channel, Feed, Pass, Picture, Renderer, Settings};

use crate::glslang::judge;

pub const DIALECTS: [Dialect; 3] = [Dialect::Same, Dialect::Desktop, Dialect::Es300];

pub fn sources(text: &str) -> Vec<Source> {
    vec![Source { name: "test.frag".into(), text: text.into() }]
}

pub fn options(dialect: Dialect) -> Options {
    Options::default().dialect(dialect)
}

pub fn try_minify(text: &str, options: &Options) -> Result<Minified, Error> {
    minify(&sources(text), options, &[], &|_| {}).inspect(|it| judge(text, options, &it.text))
}

/// A shader of any stage, minified by length.
pub fn staged(name: &str, text: &str) -> Minified {
    let source = Source { name: name.into(), text: text.into() };
    minify(&[source], &Options::default(), &[], &|_| {}).unwrap_or_else(|error| panic!("{error}"))
}

pub fn shortest(text: &str, dialect: Dialect) -> String {
    try_minify(text, &options(dialect)).unwrap().text
}

/// The result of a search that takes every move, since each text seems better than those before.
pub fn scrambled_together(shaders: &[Source], options: &Options, trials: usize) -> Vec<Minified> {
    let asked = std::sync::atomic::AtomicU32::new(0);
    let cost = |_: &str| -f64::from(asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let stages = [Stage { cost: &cost, trials }];
    let each: Vec<&[Source]> = shaders.chunks(1).collect();
    let minified = one_thread.install(|| minify_together(&each, options, &stages, &|_| {}));
    minified.unwrap_or_else(|error| panic!("{}: {error}\n{}", options.dialect, shaders[0].text))
}

pub fn scrambled(text: &str, dialect: Dialect, trials: usize) -> String {
    let minified = scrambled_together(&sources(text), &options(dialect), trials).remove(0);
    assert_eq!(minified.notes, [""; 0], "{text}");
    judge(text, &options(dialect), &minified.text);
    minified.text
}

/// A cost that depends on every byte.
pub fn noisy(text: &str) -> f64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    text.len() as f64 + (hasher.finish() % 100) as f64 / 100.0
}

pub fn picture_on(backend: Backend, text: &str) -> Vec<u8> {
    let clock = text.contains("float t2;").then(|| "t2".into());
    let settings = Settings::default().backend(Some(backend)).size(24, 14).threads(1).clock(clock);
    let mut pass = Pass::new(sources(text));
    pass.channels.push(Channel::new("iChannel0", Feed::Picture(Picture::noise().into())));
    let mut rgb = Vec::new();
    let drawn = Renderer::new(&pass.into(), &settings).and_then(|mut it| it.frame(200, &mut rgb));
    drawn.unwrap_or_else(|error| panic!("{error}\n{text}"));
    rgb
}

pub fn picture(text: &str) -> Vec<u8> {
    picture_on(Backend::best_cpu(), text)
}

/// A float may differ in its last bit, which can tip a rounding, or move an edge by a pixel.
pub fn assert_alike(before: &[u8], after: &[u8], text: &str) {
    let off = before.iter().zip(after).filter(|(a, b)| a.abs_diff(**b) > 1).count();
    assert!(off * 100 <= before.len(), "{off} of {} values differ:\n{text}", before.len());
}
