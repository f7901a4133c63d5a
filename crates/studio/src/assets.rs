//! The files of the studio's page. The players' files come from `mazurka-pages`.

macro_rules! embedded {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("web/", $path)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "studio/api.js",
    "studio/editor.js",
    "studio/examples.js",
    "studio/maze.js",
    "studio/model.js",
    "studio/page.html",
    "studio/page.js",
    "studio/shader.js",
    "studio/stepper.js",
    "studio/style.css",
];

pub(crate) fn find(path: &str) -> Option<&'static str> {
    FILES
        .iter()
        .find(|file| file.0 == path)
        .map(|file| file.1)
        .or_else(|| mazurka_pages::asset(path))
}
