//! Moves that change how the same tree is written: names, numbers, swizzles and punctuation.

use std::mem::discriminant;

use fastrand::Rng;

use super::pick::{below, choose, node};
use crate::facts::Facts;
use crate::names::{self, LETTERS};
use crate::program::Program;
use crate::tree::{Id, Kind, Node};

fn declared_in(code: &Node) -> Vec<Id> {
    let mut all = Vec::new();
    code.walk(&mut |node| all.extend(node.declared()));
    all
}

/// Gives a symbol another name: alone, or in exchange within its function or everywhere.
pub fn rename(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let Program { root, names, table, .. } = program;
    let mut all = declared_in(root);
    all.retain(|&id| names[id].is_some() && !table.symbols[id].keeps_name);
    let id = all[below(rng, all.len())?];
    let old = names[id];
    let new = match rng.u8(..8) {
        0 => below(rng, LETTERS.len()),
        1..4 => below(rng, 26),
        _ => names[all[below(rng, all.len())?]],
    };
    if new == old {
        return None;
    }
    let group = match rng.u8(..3) {
        0 => vec![id],
        1 => root.parts.iter().map(declared_in).find(|group| group.contains(&id))?,
        _ => all,
    };
    for id in group.into_iter().filter(|&id| !table.symbols[id].keeps_name) {
        if names[id] == old || names[id] == new {
            names[id] = if names[id] == old { new } else { old };
        }
    }
    Some(())
}

/// Exchanges two names in every program. Only so can a name that they share be changed.
pub fn exchange(programs: &mut [Program], rng: &mut Rng) -> Option<()> {
    let given = programs
        .iter()
        .flat_map(|it| declared_in(&it.root).into_iter().filter_map(|id| it.names[id]));
    let pair = [choose(rng, given)?, below(rng, LETTERS.len())?];
    let is_reserved = |program: &Program| {
        pair.iter().any(|&code| names::is_reserved(&names::spell(code, LETTERS), &program.table))
    };
    if programs.iter().any(is_reserved) {
        return None;
    }
    for code in programs.iter_mut().flat_map(|program| program.names.iter_mut().flatten()) {
        if let Some(at) = pair.iter().position(|it| it == code) {
            *code = pair[1 - at];
        }
    }
    Some(())
}

/// Respells one node, every copy of it, or every node of its kind.
pub fn respell(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let has_spellings = |node: &Node| match node.kind {
        Kind::Block => node.parts.iter().filter(|it| it.is_basic()).count() > 1,
        kind => matches!(kind, Kind::Literal(_) | Kind::Swizzle(_) | Kind::Step { .. } | Kind::If),
    };
    let chosen = node(&mut program.root, rng, has_spellings)?;
    let (kind, spelling, reach) = (chosen.kind, rng.u8(..3), rng.u8(..4));
    chosen.spelling = spelling;
    program.root.rewrite(&mut |node| {
        if reach == 0 && discriminant(&node.kind) == discriminant(&kind)
            || reach == 1 && node.kind == kind
        {
            node.spelling = spelling;
        }
    });
    Some(())
}

/// Turns implicit conversions on or off, which may save a `#version` line.
pub fn conversions(program: &mut Program, _: &mut Rng) -> Option<()> {
    program.table.rules.may_convert.then(|| program.converts = !program.converts)
}

/// Writes `a+=b` as `a=a+b`, or back.
pub fn compound(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let store = node(&mut program.root, rng, |it| matches!(it.kind, Kind::Assign(_)))?;
    let Kind::Assign(Some(op)) = store.kind else {
        crate::simplify::fold(store, &facts);
        return Some(());
    };
    let is_safe = facts.is_pure(&store.parts[0]) && facts.commute(&store.parts[0], &store.parts[1]);
    if !is_safe || facts.table.rules.plain_loops {
        return None;
    }
    let (target, Node { ty, parts, .. }) = (store.parts[0].clone(), store.take());
    *store = Node::assign(target, Node::new(Kind::Binary(op), ty, parts));
    Some(())
}
