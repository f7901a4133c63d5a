//! Lines up two lists of statements, so that as much as possible is shared.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use crate::program::Symbol;
use crate::tree::{Kind, Node};

/// Past this many pairs, lists are lined up only at their two ends.
const MOST_PAIRS: usize = 1 << 18;

/// What it is worth, in nodes, to have one variable where there would be two.
const DECLARATION_WORTH: usize = 40;

/// A list of statements, and the symbols that it refers to.
pub type Side<'a> = (&'a [Node], &'a [Symbol]);

/// Adds a hash of each part of some code, and last of the whole. A symbol counts by its name.
fn hashes(node: &Node, symbols: &[Symbol], all: &mut Vec<u64>) -> u64 {
    let mut hasher = DefaultHasher::new();
    (discriminant(&node.kind), &node.ty).hash(&mut hasher);
    match node.kind {
        _ if let Some(id) = node.named().or(node.declared()) => symbols[id].name.hash(&mut hasher),
        Kind::Literal(bits) => bits.hash(&mut hasher),
        Kind::Builtin(builtin) => builtin.hash(&mut hasher),
        Kind::Binary(op) | Kind::Assign(Some(op)) => (op as u8).hash(&mut hasher),
        _ => {}
    }
    node.parts.iter().for_each(|part| hashes(part, symbols, all).hash(&mut hasher));
    all.push(hasher.finish());
    hasher.finish()
}

/// How many items two sorted lists share.
fn shared(mut a: &[u64], mut b: &[u64]) -> usize {
    let mut count = 0;
    while let (Some(&x), Some(&y)) = (a.first(), b.first()) {
        count += usize::from(x == y);
        (a, b) = (&a[usize::from(x <= y)..], &b[usize::from(y <= x)..]);
    }
    count
}

/// Whether two statements can be made one by conditionals inside them.
fn fits(a: &Node, b: &Node, symbols: [&[Symbol]; 2]) -> bool {
    match (a.kind, b.kind) {
        (Kind::Declare(x), Kind::Declare(y)) => {
            let [x, y] = [&symbols[0][x], &symbols[1][y]]
                .map(|it| (&it.name, &it.ty, it.storage, it.block, it.implied));
            x == y && a.parts.len() == b.parts.len()
        }
        _ if a.is_expression() || b.is_expression() => {
            a.is_expression() && b.is_expression() && a.ty == b.ty
        }
        (Kind::Block | Kind::Case(_), _) => a.kind == b.kind,
        _ => {
            a.kind == b.kind
                && a.parts.len() == b.parts.len()
                && a.parts.iter().zip(&b.parts).all(|(a, b)| fits(a, b, symbols))
        }
    }
}

/// The places of the statements that are to be merged, in order.
pub fn pairs(ours: Side, theirs: Side) -> Vec<(usize, usize)> {
    let [left, right] = [ours, theirs].map(|(list, symbols)| {
        let sorted_hashes = |statement| {
            let mut all = Vec::new();
            hashes(statement, symbols, &mut all);
            all.sort_unstable();
            all
        };
        list.iter().map(sorted_hashes).collect::<Vec<_>>()
    });
    let fit = |a: usize, b: usize| fits(&ours.0[a], &theirs.0[b], [ours.1, theirs.1]);
    let is_same = |&(a, b): &(usize, usize)| left[a] == right[b] && fit(a, b);
    let worth = |a: usize, b: usize| match shared(&left[a], &right[b]) {
        _ if !fit(a, b) => 0,
        count if ours.0[a].declared().is_some() => count + DECLARATION_WORTH,
        count if 2 * count >= left[a].len().min(right[b].len()) => count,
        _ => 0,
    };
    let mut pairs: Vec<_> = (0..left.len()).zip(0..right.len()).take_while(is_same).collect();
    let start = pairs.len();
    let backwards = (start..left.len()).rev().zip((start..right.len()).rev());
    let ending: Vec<_> = backwards.take_while(is_same).collect();
    let [rows, columns] = [&left, &right].map(|side| side.len() - start - ending.len());
    if rows.saturating_mul(columns) <= MOST_PAIRS {
        let middle = best_path(rows, columns, |a, b| worth(start + a, start + b));
        pairs.extend(middle.into_iter().map(|(a, b)| (start + a, start + b)));
    }
    pairs.extend(ending.into_iter().rev());
    pairs
}

/// The common subsequence of greatest worth.
fn best_path(
    rows: usize,
    columns: usize,
    worth: impl Fn(usize, usize) -> usize,
) -> Vec<(usize, usize)> {
    let mut best = vec![vec![0; columns + 1]; rows + 1];
    for (a, b) in (0..rows).rev().flat_map(|a| (0..columns).rev().map(move |b| (a, b))) {
        best[a][b] = best[a + 1][b].max(best[a][b + 1]).max(best[a + 1][b + 1] + worth(a, b));
    }
    let (mut path, mut a, mut b) = (Vec::new(), 0, 0);
    while a < rows && b < columns {
        if best[a][b] == best[a + 1][b] {
            a += 1;
        } else if best[a][b] == best[a][b + 1] {
            b += 1;
        } else {
            path.push((a, b));
            (a, b) = (a + 1, b + 1);
        }
    }
    path
}
