//! The `quality` setting.

use mazurka_video::{Format, Spec};

use crate::{settings::settings, task::Task};

settings! {
    /// How sharp an MP4 is.
    pub(crate) struct Quality {
        /// An MP4's sharpness against its size, from 1 (smallest) to 10 (sharpest) [default: 9 for a maze, and 7 for a shader]
        quality: Option<u8> => value("N"), within(1.0, 10.0);
    }
    setters quality_setters $
}

impl Quality {
    /// Warns if it is set for an output that has no such choice.
    pub fn check(&self, task: &Task, format: Option<Format>) {
        if self.quality.is_some() && format != Some(Format::Mp4) {
            task.warn("‹quality› is for MP4 only, and changes nothing in this format");
        }
    }

    pub fn add_to(&self, spec: Spec) -> Spec {
        self.quality.into_iter().fold(spec, Spec::with_quality)
    }
}
