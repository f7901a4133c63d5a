//! A film's colours: the inks, then two shades of each toward the wall, then toward the path.

use mazurka_draw::Colour;
use strum::{EnumCount, VariantArray};

use crate::{Ink, Look};

const INKS: u8 = Ink::COUNT as u8;

/// The entries that a film needs if it has only walls and a path; if it has captions; or at most.
pub(super) const PATH_ONLY: usize = Ink::Path as usize + 1;
pub(super) const WITH_CAPTIONS: usize = Ink::COUNT + 2;
pub(super) const EVERYTHING: usize = Ink::COUNT * 5;

/// The entry for `under` with a share of it, from 0 to 1, covered by the wall or the path.
#[inline]
pub(super) fn blend(under: Ink, over: Ink, share: f64) -> u8 {
    let first_shade = if over == Ink::Wall { INKS } else { 3 * INKS } + 2 * under as u8;
    match (share * 3.0 + 0.5) as u8 {
        0 => under as u8,
        1 => first_shade,
        2 => first_shade + 1,
        _ => over as u8,
    }
}

pub(super) fn colours(look: &Look) -> impl Iterator<Item = Colour> {
    let inks = || Ink::VARIANTS.iter().map(|&ink| look.colour(ink));
    let shades = move |over: Ink| {
        inks().flat_map(move |under| {
            [1.0, 2.0].map(|thirds| under.mix(look.colour(over), thirds / 3.0))
        })
    };
    inks().chain(shades(Ink::Wall)).chain(shades(Ink::Path))
}

impl Ink {
    /// The ink that most of a film's palette entry is, for screens without colour.
    pub fn of_entry(index: u8) -> Ink {
        match index.checked_sub(INKS) {
            None => Ink::VARIANTS[usize::from(index)],
            Some(shade) if shade % 2 == 0 => Ink::VARIANTS[usize::from(shade / 2 % INKS)],
            Some(shade) if shade < 2 * INKS => Ink::Wall,
            Some(_) => Ink::Path,
        }
    }
}
