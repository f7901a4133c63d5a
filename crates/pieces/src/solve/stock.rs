//! Every way that each shape in a set can lie, indexed so that a constraint is one bit mask.

use crate::{Piece, Pose, piece::reversed};

/// A set of choices, or of slots.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn only(member: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == member / 64) << (member % 64)))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn of(members: impl Iterator<Item = usize>) -> Self {
        members.map(Self::only).fold(Self::EMPTY, Self::or)
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn size(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl<const WORDS: usize> Iterator for Bits<WORDS> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}

/// A shape, lying one way. A symmetric shape has fewer than eight.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub shape: usize,
    pub posed: Piece,
    /// The teeth that fit each of its sides.
    pub mates: [usize; 4],
}

pub(super) struct Stock<const WORDS: usize> {
    pub choices: Vec<Choice>,
    /// For each shape: how many pieces have it, and its choices.
    pub shapes: Vec<(u8, Bits<WORDS>)>,
    /// By side and teeth.
    pub with_teeth: [[Bits<WORDS>; 8]; 4],
    /// For each corner: any choice, those that leave it empty, and those that fill it.
    pub by_corner: [[Bits<WORDS>; 4]; 3],
}

impl<const WORDS: usize> Stock<WORDS> {
    pub fn new(set: &[Piece]) -> Self {
        let mut sorted: Vec<Piece> = set.iter().map(|piece| piece.shape()).collect();
        sorted.sort();
        let (mut choices, mut shapes) = (Vec::new(), Vec::new());
        for (shape, alike) in sorted.chunk_by(|a, b| a == b).enumerate() {
            let mut ways: Vec<Piece> = Pose::all().map(|pose| alike[0].posed(pose)).collect();
            ways.sort();
            ways.dedup();
            shapes.push((alike.len() as u8, Bits::of(choices.len()..choices.len() + ways.len())));
            choices.extend(ways.into_iter().map(|posed| Choice {
                shape,
                posed,
                mates: std::array::from_fn(|side| reversed(posed.teeth(side)) ^ 7),
            }));
        }
        let such_that = |holds: &dyn Fn(Piece) -> bool| {
            Bits::of((0..choices.len()).filter(|&it| holds(choices[it].posed)))
        };
        let with_teeth = std::array::from_fn(|side| {
            std::array::from_fn(|teeth| such_that(&|it| it.teeth(side) == teeth))
        });
        let [empty, filled] = [false, true]
            .map(|has| std::array::from_fn(|corner| such_that(&|it| it.has(4 * corner) == has)));
        Self { choices, shapes, with_teeth, by_corner: [[Bits::ALL; 4], empty, filled] }
    }
}
