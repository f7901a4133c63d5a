//! Ready-made sets of colours.

use crate::Look;

/// A ready-made [`Look`]. It parses from, and displays as, its name on the command line.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Theme {
    /// Black on white, with a blue path.
    #[default]
    Classic,
    /// Greys alone, for a printer.
    Print,
    /// Pale on near black.
    Night,
    /// White on draughtsman's blue.
    Blueprint,
    /// Thick green walls on gravel.
    Hedge,
    /// Colours that stay apart for viewers with any of the common kinds of colour blindness.
    #[strum(
        to_string = "colour-blind",
        serialize = "color-blind",
        serialize = "colourblind",
        serialize = "colorblind"
    )]
    ColourBlind,
}

impl From<Theme> for Look {
    fn from(theme: Theme) -> Self {
        // In the order of `Ink`: background, wall, path, visited, frontier, stack, current, start, goal,
        // mud, water.
        let (wall, colours) = match theme {
            Theme::Classic => (
                0.1,
                [
                    0xffffff, 0x000000, 0x0000ff, 0xd3dce8, 0xffc83d, 0xf5a3a3, 0x8e24aa, 0x1fa84f,
                    0xe02424, 0xdcc0a0, 0x9cd6f4,
                ],
            ),
            Theme::Print => (
                0.1,
                [
                    0xffffff, 0x000000, 0x999999, 0xe8e8e8, 0xb4b4b4, 0xc8c8c8, 0x444444, 0x333333,
                    0x333333, 0xe0e0e0, 0xbebebe,
                ],
            ),
            Theme::Night => (
                0.1,
                [
                    0x14161f, 0xc9d1e3, 0xffb52e, 0x28324b, 0x2aa6b8, 0x7a3f8f, 0xffffff, 0x4cd97b,
                    0xff5c6c, 0x4a3520, 0x12407a,
                ],
            ),
            Theme::Blueprint => (
                0.1,
                [
                    0x17457f, 0xffffff, 0xffe066, 0x2d68ad, 0x5fd0e8, 0xb0629b, 0xff9f43, 0x7bed9f,
                    0xff7b7b, 0x62583f, 0x08213f,
                ],
            ),
            Theme::Hedge => (
                0.35,
                [
                    0xf3ead3, 0x2f6b34, 0xc4452b, 0xdccb9c, 0xf2b134, 0xe8a58c, 0x6b3fa0, 0x2b6cb0,
                    0x7a1f12, 0xc9a678, 0xa6d4e4,
                ],
            ),
            // Okabe and Ito's hues, at lightnesses that differ too.
            Theme::ColourBlind => (
                0.1,
                [
                    0xffffff, 0x000000, 0x004d99, 0xd4d4d4, 0xf0e442, 0xcc79a7, 0x2b0b3f, 0x009e73,
                    0x9e3a00, 0xcfa968, 0x6cbcf0,
                ],
            ),
        };
        Self::new(wall, colours)
    }
}
