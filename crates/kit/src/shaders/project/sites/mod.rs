//! Shaders from sites other than Shadertoy, which are known by what they hold.

use mazurka_shader::{Scene, Source};

use super::Loader;
use crate::Error;

/// The scene in `file`, if it was written for one of the sites.
pub(super) fn read(_file: &Source, _loader: &mut Loader) -> Result<Option<Scene>, Error> {
    Ok(None)
}
