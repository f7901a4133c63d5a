//! How the cost of a cell is shown: as one of a few kinds of ground.

use mazurka_draw::Colour;
use mazurka_maze::Cost;
use strum::VariantArray;

use crate::{Ink, Look};

/// From cheapest to dearest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Ground {
    #[default]
    Plain,
    Damp,
    Mud,
    Water,
    Deep,
}

impl Ground {
    pub const COSTLY: &[Self] = Self::VARIANTS.split_at(1).1;

    #[inline]
    pub fn of(cost: Cost) -> Self {
        match cost {
            0..=1 => Self::Plain,
            2 => Self::Damp,
            3..=4 => Self::Mud,
            5..=9 => Self::Water,
            _ => Self::Deep,
        }
    }

    pub fn colour(self, look: &Look) -> Colour {
        match self {
            Self::Plain => look.colour(Ink::Background),
            Self::Damp => look.colour(Ink::Background).mix(look.colour(Ink::Mud), 0.5),
            Self::Mud => look.colour(Ink::Mud),
            Self::Water => look.colour(Ink::Water),
            Self::Deep => look.colour(Ink::Water).mix(look.colour(Ink::Wall), 0.3),
        }
    }

    /// Its colour once it has been visited. Every kind changes as plain ground does, so that both
    /// the cost and the visit can be seen.
    pub fn visited_colour(self, look: &Look) -> Colour {
        let [ground, plain, visited] =
            [self.colour(look), look.colour(Ink::Background), look.colour(Ink::Visited)];
        Colour(std::array::from_fn(|channel| {
            let change = i16::from(visited.0[channel]) - i16::from(plain.0[channel]);
            (i16::from(ground.0[channel]) + change).clamp(0, 255) as u8
        }))
    }
}
