//! How a box's slots meet, and how its symmetries move them.

use std::collections::HashMap;

use crate::{Cuboid, Piece, Pose, cuboid::Voxel};

/// The slot across a side.
#[derive(Clone, Copy)]
pub(crate) struct Across {
    pub slot: usize,
    pub side: usize,
}

/// The index of a point, and the other slots and their corners there. If there are two, one is repeated.
pub(crate) type Meeting = (usize, [(usize, usize); 3]);

pub(crate) struct Surface {
    /// For each slot's sides. Two slots run along the edge that they share in opposite directions.
    pub across: Vec<[Across; 4]>,
    /// The slots that meet at each point, each with its corner there.
    pub vertices: Vec<Vec<(usize, usize)>>,
    /// For each slot's corners.
    pub corners: Vec<[Meeting; 4]>,
    /// For each symmetry, the slot that each slot's piece goes to, and how it is moved.
    pub symmetries: Vec<Vec<(usize, Pose)>>,
}

impl Surface {
    pub fn new(cuboid: Cuboid) -> Self {
        let slots = cuboid.slots();
        let mut holders: HashMap<Voxel, Vec<(usize, usize)>> = HashMap::new();
        for (index, slot) in slots.iter().enumerate() {
            for cell in (0..16).step_by(2) {
                holders.entry(slot.ring[cell]).or_default().push((index, cell / 4));
            }
        }
        let across = |slot: usize, side: usize| {
            let other = holders[&slots[slot].ring[4 * side + 2]].iter().find(|it| it.0 != slot);
            other.map(|&(slot, side)| Across { slot, side }).expect("an edge has two slots")
        };
        let mut vertices: Vec<Vec<(usize, usize)>> = Vec::new();
        let mut corners = vec![[Meeting::default(); 4]; slots.len()];
        for (slot, corner) in
            (0..slots.len()).flat_map(|slot| (0..4).map(move |corner| (slot, corner)))
        {
            let meeting = &holders[&slots[slot].ring[4 * corner]];
            if meeting[0].0 == slot {
                for (at, &(slot, corner)) in meeting.iter().enumerate() {
                    let others = [1, 2, 3]
                        .map(|step| meeting[(at + step.min(meeting.len() - 1)) % meeting.len()]);
                    corners[slot][corner] = (vertices.len(), others);
                }
                vertices.push(meeting.clone());
            }
        }
        let moved = |symmetry: &dyn Fn(Voxel) -> Voxel, slot: usize| {
            let image = [0, 2, 8].map(|cell| symmetry(slots[slot].ring[cell]));
            let poses =
                holders[&image[1]].iter().flat_map(|it| Pose::all().map(|pose| (it.0, pose)));
            let fits = |&(to, pose): &(usize, Pose)| {
                [0, 2, 8].map(|cell| slots[to].ring[pose.moves(cell)]) == image
            };
            poses.into_iter().find(fits).expect("a symmetry takes a slot to a slot")
        };
        let indices = || 0..slots.len();
        Self {
            across: indices().map(|slot| std::array::from_fn(|side| across(slot, side))).collect(),
            vertices,
            corners,
            symmetries: cuboid
                .symmetries()
                .map(|it| indices().map(|slot| moved(&it, slot)).collect())
                .collect(),
        }
    }

    /// Whether `filled` is the least of its images, among those that agree with it at the `anchor` slot.
    /// Exactly one solution of each family is, which is what makes the count right when some are symmetric.
    pub fn is_least(&self, filled: &[Piece], anchor: Option<usize>) -> bool {
        let mut image = filled.to_vec();
        self.symmetries.iter().all(|symmetry| {
            symmetry
                .iter()
                .zip(filled)
                .for_each(|(&(to, pose), piece)| image[to] = piece.posed(pose));
            anchor.is_some_and(|slot| image[slot] != filled[slot]) || filled <= &image[..]
        })
    }
}
