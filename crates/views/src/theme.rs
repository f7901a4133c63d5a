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
}

impl From<Theme> for Look {
    fn from(theme: Theme) -> Self {
        // In the order of `Ink`: background, wall, path, visited, frontier, stack, current, start, goal.
        let (wall, colours) = match theme {
            Theme::Classic => (
                0.1,
                [
                    0xffffff, 0x000000, 0x0000ff, 0xd3dce8, 0xffc83d, 0xf5a3a3, 0x8e24aa, 0x1fa84f,
                    0xe02424,
                ],
            ),
            Theme::Print => (
                0.1,
                [
                    0xffffff, 0x000000, 0x999999, 0xe8e8e8, 0xb4b4b4, 0xc8c8c8, 0x444444, 0x333333,
                    0x333333,
                ],
            ),
            Theme::Night => (
                0.1,
                [
                    0x14161f, 0xc9d1e3, 0xffb52e, 0x28324b, 0x2aa6b8, 0x7a3f8f, 0xffffff, 0x4cd97b,
                    0xff5c6c,
                ],
            ),
            Theme::Blueprint => (
                0.1,
                [
                    0x17457f, 0xffffff, 0xffe066, 0x2d68ad, 0x5fd0e8, 0xb0629b, 0xff9f43, 0x7bed9f,
                    0xff7b7b,
                ],
            ),
            Theme::Hedge => (
                0.35,
                [
                    0xf3ead3, 0x2f6b34, 0xc4452b, 0xdccb9c, 0xf2b134, 0xe8a58c, 0x6b3fa0, 0x2b6cb0,
                    0x7a1f12,
                ],
            ),
        };
        Self::new(wall, colours)
    }
}
