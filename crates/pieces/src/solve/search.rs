//! Backtracking that always fills the slot with the fewest choices left.

use std::ops::ControlFlow;

use super::{
    stock::{Bits, Stock},
    surface::{Across, Surface},
};
use crate::{Piece, piece::reversed};

/// A slot, and the choice that is put in it.
pub(super) type Step = (usize, usize);

pub(super) struct Search<'a, const WORDS: usize> {
    surface: &'a Surface,
    stock: &'a Stock<WORDS>,
    /// What each slot's neighbours allow, with a row for each step so that going back is free.
    allowed: Vec<Bits<WORDS>>,
    /// The choices whose shape is not used up, before each step.
    available: Vec<Bits<WORDS>>,
    left: Vec<u8>,
    pub filled: Vec<Option<Piece>>,
    pub steps: Vec<Step>,
}

impl<'a, const WORDS: usize> Search<'a, WORDS> {
    /// `allowed` has an entry for each slot.
    pub fn new(
        surface: &'a Surface,
        stock: &'a Stock<WORDS>,
        mut allowed: Vec<Bits<WORDS>>,
    ) -> Self {
        let slots = allowed.len();
        allowed.resize(slots * (slots + 1), Bits::ALL);
        let available = vec![Bits::of(0..stock.choices.len()); slots + 1];
        let left = stock.shapes.iter().map(|shape| shape.0).collect();
        Self {
            surface,
            stock,
            allowed,
            available,
            left,
            filled: vec![None; slots],
            steps: Vec::new(),
        }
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
        let (slots, available) = (self.filled.len(), self.available[self.steps.len()]);
        let allowed = &self.allowed[self.steps.len() * slots..][..slots];
        let (mut best, mut fewest) = (0, u32::MAX);
        for slot in (0..slots).filter(|&slot| self.filled[slot].is_none()) {
            let count = allowed[slot].and(available).size();
            if count < fewest {
                (best, fewest) = (slot, count);
            }
            if count == 0 {
                break;
            }
        }
        (best, allowed[best].and(available))
    }

    pub fn put(&mut self, (slot, choice): Step) {
        let (slots, depth, stock) = (self.filled.len(), self.steps.len(), self.stock);
        let (piece, shape) = (stock.choices[choice].posed, stock.choices[choice].shape);
        self.steps.push((slot, choice));
        self.filled[slot] = Some(piece);
        self.left[shape] -= 1;
        self.available[depth + 1] = match self.left[shape] {
            0 => self.available[depth].without(stock.shapes[shape].1),
            _ => self.available[depth],
        };

        self.allowed.copy_within(depth * slots..(depth + 1) * slots, (depth + 1) * slots);
        let allowed = &mut self.allowed[(depth + 1) * slots..];
        for (own, &Across { slot, side }) in self.surface.across[slot].iter().enumerate() {
            allowed[slot] =
                allowed[slot].and(stock.with_teeth[side][reversed(piece.teeth(own)) ^ 7]);
        }
        for (own, &vertex) in self.surface.vertex_of[slot].iter().enumerate() {
            let meeting = &self.surface.vertices[vertex];
            let mut open = meeting.iter().filter(|it| self.filled[it.0].is_none());
            let is_taken =
                || meeting.iter().any(|it| self.filled[it.0].is_some_and(|by| by.has(4 * it.1)));
            if piece.has(4 * own) {
                open.for_each(|&(slot, corner)| {
                    allowed[slot] = allowed[slot].without(stock.with_corner[corner])
                });
            } else if let (Some(&(last, corner)), None) = (open.next(), open.next())
                && !is_taken()
            {
                allowed[last] = allowed[last].and(stock.with_corner[corner]);
            }
        }
    }

    fn take_back(&mut self) {
        let (slot, choice) = self.steps.pop().expect("a step was made");
        self.filled[slot] = None;
        self.left[self.stock.choices[choice].shape] += 1;
    }
}
