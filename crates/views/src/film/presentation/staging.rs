//! The choices in how a script is presented.

use mazurka_draw::Font;

use super::Words;

/// How a [`Presentation`](super::Presentation) looks, and how long it is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Staging {
    /// The frame's width and height.
    pub size: (u32, u32),
    /// Whether to add names, counters, numbers, pseudocode, a legend, captions and a closing card.
    pub explain: bool,
    /// Whether the head glides from cell to cell, and leaves a trail.
    pub smooth: bool,
    /// Whether a camera follows the action through a maze that is too large to see whole.
    pub follow: bool,
    /// A line at the top of the frame.
    pub title: Option<String>,
    /// All the other text.
    pub words: Words,
    /// A font to try before the bundled ones.
    pub font: Option<Font>,
    /// The whole length in seconds. If unset, a length that suits the steps.
    pub duration: Option<f64>,
    /// Seconds for which the last picture stays. It takes at most a quarter of a set duration.
    pub hold: f64,
}

impl Default for Staging {
    fn default() -> Self {
        Self {
            size: (1920, 1080),
            explain: false,
            smooth: false,
            follow: false,
            title: None,
            words: Words::default(),
            font: None,
            duration: None,
            hold: 2.0,
        }
    }
}

macro_rules! setters {
    ($($field:ident: $type:ty),+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](field@Self::", stringify!($field), ").")]
        #[must_use]
        pub fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )+};
}

impl Staging {
    /// Sets [`size`](field@Self::size).
    #[must_use]
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: (width, height), ..self }
    }

    setters!(
        explain: bool, smooth: bool, follow: bool, title: Option<String>, words: Words, font: Option<Font>,
        duration: Option<f64>, hold: f64
    );
}
