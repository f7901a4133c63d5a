//! A film's colours: the inks, then two shades of each toward the wall, then toward the path. Costly
//! ground comes last, so that a film with none has a short palette.

use mazurka_draw::Colour;
use strum::VariantArray;

use crate::{Ink, Look, ground::Ground};

/// The inks that have an entry of their own, which are all but those of the ground.
const INKS: u8 = Ink::Goal as u8 + 1;

/// The entries that a film needs if it has only walls and a path; if it has captions; if it has smooth
/// edges; or if it has costs.
pub(super) const PATH_ONLY: usize = Ink::Path as usize + 1;
pub(super) const WITH_CAPTIONS: usize = INKS as usize + 2;
pub(super) const WITH_SHADES: usize = INKS as usize * 5;
pub(super) const EVERYTHING: usize = WITH_SHADES + 10 * Ground::COSTLY.len();

/// What fills a cell. Where two meet, the lesser fills the doorway.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fill {
    ink: Ink,
    /// It shows only where the cell is untouched or visited.
    ground: Ground,
}

impl Fill {
    #[inline]
    pub fn new(ink: Ink, ground: Ground) -> Self {
        let shows = matches!(ink, Ink::Background | Ink::Visited);
        Self { ink, ground: if shows { ground } else { Ground::Plain } }
    }

    #[inline]
    pub fn entry(self) -> u8 {
        match self.ground {
            Ground::Plain => self.ink as u8,
            ground => {
                WITH_SHADES as u8 + 10 * (ground as u8 - 1) + 5 * u8::from(self.ink == Ink::Visited)
            }
        }
    }
}

impl From<Ink> for Fill {
    #[inline]
    fn from(ink: Ink) -> Self {
        Self { ink, ground: Ground::Plain }
    }
}

/// The entry for `under` with a share of it, from 0 to 1, covered by the wall or the path.
#[inline]
pub(super) fn blend(under: impl Into<Fill>, over: Ink, share: f64) -> u8 {
    let (under, is_path) = (under.into(), u8::from(over != Ink::Wall));
    let first_shade = match under.ground {
        Ground::Plain => INKS + 2 * INKS * is_path + 2 * under.entry(),
        _ => under.entry() + 1 + 2 * is_path,
    };
    match (share * 3.0 + 0.5) as u8 {
        0 => under.entry(),
        1 => first_shade,
        2 => first_shade + 1,
        _ => over as u8,
    }
}

pub(super) fn colours(look: &Look) -> impl Iterator<Item = Colour> {
    let inks = || Ink::VARIANTS[..INKS.into()].iter().map(|&ink| look.colour(ink));
    let toward = |under: Colour, over: Ink| {
        [1.0, 2.0].map(|thirds| under.mix(look.colour(over), thirds / 3.0))
    };
    let shades = move |over: Ink| inks().flat_map(move |under| toward(under, over));
    let grounds = Ground::COSTLY.iter().flat_map(|it| [it.colour(look), it.visited_colour(look)]);
    let grounds = grounds.flat_map(move |under| {
        [under].into_iter().chain(toward(under, Ink::Wall)).chain(toward(under, Ink::Path))
    });
    inks().chain(shades(Ink::Wall)).chain(shades(Ink::Path)).chain(grounds)
}

impl Ink {
    /// The ink that most of a film's palette entry is, for screens without colour.
    pub fn of_entry(index: u8) -> Ink {
        if let Some(entry) = index.checked_sub(WITH_SHADES as u8) {
            return match entry % 5 {
                2 => Ink::Wall,
                4 => Ink::Path,
                _ if entry % 10 >= 5 => Ink::Visited,
                _ if entry / 10 + 1 < Ground::Water as u8 => Ink::Mud,
                _ => Ink::Water,
            };
        }
        match index.checked_sub(INKS) {
            None => Ink::VARIANTS[usize::from(index)],
            Some(shade) if shade % 2 == 0 => Ink::VARIANTS[usize::from(shade / 2 % INKS)],
            Some(shade) if shade < 2 * INKS => Ink::Wall,
            Some(_) => Ink::Path,
        }
    }
}
