//! What a shader's sound input hears.

use std::path::Path;

use mazurka_shader::{Feed, Picture};

use super::Loader;
use crate::Error;

/// Shadertoy's sound texture: 512x2, with the spectrum and then the wave. `file` is the export's own
/// music, if that is among the media.
pub(super) fn music(loader: &mut Loader, _file: Option<&Path>) -> Result<Feed, Error> {
    loader.task.warn("the shader listens to music, and hears silence");
    let rows = [0.0, 0.5].map(|level| [[level, 0.0, 0.0, 1.0]; 512]);
    Ok(Feed::Picture(Picture::floats(512, 2, rows.as_flattened())?.into()))
}
