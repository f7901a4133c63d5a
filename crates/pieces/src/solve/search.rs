//! Backtracking that always fills the slot with the fewest choices left.
//!
//! Whether a neighbour is filled cannot be predicted, so a step constrains them all and takes no branch.

use std::ops::ControlFlow;

use super::{
    stock::{Bits, Stock},
    surface::{Across, Surface},
};
use crate::{MAX_PIECES, Piece};

type Slots = Bits<{ MAX_PIECES.div_ceil(64) }>;

/// A slot, and the choice that is put in it.
pub(super) type Step = (usize, usize);

/// How things stand before a step.
#[derive(Clone, Copy)]
struct Stage<const WORDS: usize> {
    /// The choices whose shape is not used up.
    available: Bits<WORDS>,
    filled: Slots,
    /// The slots that are beside a filled one.
    reached: Slots,
}

pub(super) struct Search<'a, const WORDS: usize> {
    surface: &'a Surface,
    stock: &'a Stock<WORDS>,
    /// Each slot's neighbours.
    beside: Vec<Slots>,
    /// What each slot's neighbours allow, with a row for each step so that going back is free.
    allowed: Vec<Bits<WORDS>>,
    stages: Vec<Stage<WORDS>>,
    /// The pieces that are left, of each shape.
    left: Vec<u8>,
    /// For each vertex, the slots there that have not left it empty.
    candidates: Vec<u8>,
    pub steps: Vec<Step>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    /// `allowed` has an entry for each slot.
    pub fn new(
        surface: &'a Surface,
        stock: &'a Stock<WORDS>,
        mut allowed: Vec<Bits<WORDS>>,
    ) -> Self {
        let (slots, available) = (allowed.len(), Bits::of(0..stock.choices.len()));
        allowed.resize(slots * (slots + 1), Bits::ALL);
        Self {
            surface,
            stock,
            beside: surface
                .across
                .iter()
                .map(|sides| Bits::of(sides.iter().map(|it| it.slot)))
                .collect(),
            allowed,
            stages: vec![Stage { available, filled: Bits::EMPTY, reached: Bits::EMPTY }; slots + 1],
            left: stock.shapes.iter().map(|shape| shape.0).collect(),
            candidates: surface.vertices.iter().map(|meeting| meeting.len() as u8).collect(),
            steps: Vec::new(),
        }
    }

    /// The piece in each filled slot, in the order of the slots.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut steps = self.steps.clone();
        steps.sort_unstable();
        steps.into_iter().map(|(_, choice)| self.stock.choices[choice].posed).collect()
    }

    /// Shows `visit` each position from this one on, until it has `depth` steps.
    pub fn explore(
        &mut self,
        depth: usize,
        visit: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        visit(self)?;
        if self.steps.len() < depth {
            let (slot, choices) = self.tightest();
            for choice in choices {
                self.put((slot, choice));
                self.explore(depth, visit)?;
                self.take_back();
            }
        }
        ControlFlow::Continue(())
    }

    fn tightest(&self) -> (usize, Bits<WORDS>) {
        let (slots, Stage { available, filled, reached }) =
            (self.beside.len(), self.stages[self.steps.len()]);
        let allowed = &self.allowed[self.steps.len() * slots..][..slots];
        let ranks = reached
            .without(filled)
            .map(|slot| (allowed[slot].and(available).size() as usize) << 8 | slot);
        let slot = ranks.min().unwrap_or(0) & 0xff;
        (slot, allowed[slot].and(available))
    }

    pub fn put(&mut self, (slot, choice): Step) {
        let (slots, depth, surface, stock) =
            (self.beside.len(), self.steps.len(), self.surface, self.stock);
        self.steps.push((slot, choice));
        let (choice, before) = (&stock.choices[choice], self.stages[depth]);
        self.left[choice.shape] -= 1;
        let spent =
            if self.left[choice.shape] == 0 { stock.shapes[choice.shape].1 } else { Bits::EMPTY };
        self.stages[depth + 1] = Stage {
            available: before.available.without(spent),
            filled: before.filled.or(Bits::only(slot)),
            reached: before.reached.or(self.beside[slot]),
        };

        self.allowed.copy_within(depth * slots..(depth + 1) * slots, (depth + 1) * slots);
        let allowed = &mut self.allowed[(depth + 1) * slots..][..slots];
        for (&Across { slot, side }, mate) in surface.across[slot].iter().zip(choice.mates) {
            allowed[slot] = allowed[slot].and(stock.with_teeth[side][mate]);
        }
        for (own, &(vertex, others)) in surface.corners[slot].iter().enumerate() {
            let is_filled = choice.posed.has(4 * own);
            self.candidates[vertex] -= u8::from(!is_filled);
            let is_forced = !is_filled & (self.candidates[vertex] == 1);
            let rule = &stock.by_corner[usize::from(is_filled) + 2 * usize::from(is_forced)];
            others
                .into_iter()
                .for_each(|(slot, corner)| allowed[slot] = allowed[slot].and(rule[corner]));
        }
    }

    fn take_back(&mut self) {
        let (slot, choice) = self.steps.pop().expect("a step was made");
        let choice = &self.stock.choices[choice];
        self.left[choice.shape] += 1;
        for (own, &(vertex, _)) in self.surface.corners[slot].iter().enumerate() {
            self.candidates[vertex] += u8::from(!choice.posed.has(4 * own));
        }
    }
}
