//! Picks places in a tree at random. Draws are 32 bits wide, so that every platform agrees.

use fastrand::Rng;

use crate::tree::{Kind, Node};

pub fn below(rng: &mut Rng, count: usize) -> Option<usize> {
    (count > 0).then(|| rng.u32(..count as u32) as usize)
}

pub fn choose<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    Some(items.swap_remove(below(rng, items.len())?))
}

/// The place of one of `weights`, each as likely as it is large.
pub fn weighted(rng: &mut Rng, mut weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
    let mut ticket = rng.u32(..weights.clone().sum::<u32>());
    weights.position(|weight| ticket.checked_sub(weight).map(|rest| ticket = rest).is_none())
}

/// Finds a node, where each counts as `weight` tickets and `ticket` is the one drawn.
fn find<'a>(
    node: &'a mut Node,
    ticket: &mut usize,
    weight: &impl Fn(&Node) -> usize,
) -> Option<&'a mut Node> {
    match ticket.checked_sub(weight(node)) {
        None => return Some(node),
        Some(rest) => *ticket = rest,
    }
    node.parts.iter_mut().find_map(|part| find(part, ticket, weight))
}

pub fn node<'a>(
    root: &'a mut Node,
    rng: &mut Rng,
    test: impl Fn(&Node) -> bool,
) -> Option<&'a mut Node> {
    let mut ticket = below(rng, root.count(&test))?;
    find(root, &mut ticket, &|node| test(node).into())
}

/// A block's statements, and the place among them of one that passes `test`.
pub fn statement<'a>(
    root: &'a mut Node,
    rng: &mut Rng,
    test: impl Fn(&Node) -> bool,
) -> Option<(&'a mut Vec<Node>, usize)> {
    let weight = |node: &Node| match node.kind {
        Kind::Block => node.parts.iter().filter(|part| test(part)).count(),
        _ => 0,
    };
    let mut total = 0;
    root.walk(&mut |node| total += weight(node));
    let mut ticket = below(rng, total)?;
    let list = &mut find(root, &mut ticket, &weight)?.parts;
    let at = (0..list.len()).filter(|&at| test(&list[at])).nth(ticket)?;
    Some((list, at))
}
