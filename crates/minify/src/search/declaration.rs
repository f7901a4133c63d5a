//! Moves that change where variables are declared, and how many there are.

use fastrand::Rng;
use mazurka_glsl::Storage;

use super::pick::{choose, statement};
use crate::facts::Facts;
use crate::program::{Program, Table};
use crate::simplify::{self, inline};
use crate::tree::{Id, Kind, Node, element};

fn plain(node: &Node, table: &Table) -> Option<Id> {
    let Kind::Declare(id) = node.kind else { return None };
    (table.symbols[id].storage == Storage::Plain && table.symbols[id].guard.is_empty())
        .then_some(id)
}

fn is_valued_local(node: &Node, facts: &Facts) -> bool {
    plain(node, &facts.table).is_some_and(|id| !facts.is_global[id]) && !node.parts.is_empty()
}

fn mentions(statements: &[Node], id: Id) -> usize {
    statements.iter().map(|statement| statement.mentions(id)).sum()
}

pub fn inline(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let (list, at) = statement(&mut program.root, rng, |it| {
        it.declared().is_some_and(|id| facts.writes[id] == 0)
    })?;
    let mut fuel = usize::MAX;
    inline::variable(list, at, &facts, &mut fuel)
        .or_else(|| inline::function(list, at, &facts, true))?;
    simplify::tidy(program);
    Some(())
}

/// Lets a variable that is no longer needed serve for a new one.
pub fn reuse(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let table = &*facts.table;
    let (list, at) = statement(&mut program.root, rng, |it| is_valued_local(it, &facts))?;
    let new = list[at].declared()?;
    let old = choose(
        rng,
        list[..at].iter().filter_map(|it| plain(it, table)).filter(|&old| {
            table.symbols[old].ty == table.symbols[new].ty && mentions(&list[at + 1..], old) == 0
        }),
    )?;
    take_over(&mut list[at..], old, &facts)
}

/// Lets a parameter that is no longer needed serve for a new variable.
pub fn reuse_parameter(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let (symbols, mut places) = (&facts.table.symbols, Vec::new());
    for (item, function) in program.root.parts.iter().enumerate() {
        let (Kind::Function(id), Some(body)) = (function.kind, function.parts.last()) else {
            continue;
        };
        for &old in
            symbols[id].parameters.iter().filter(|&&it| symbols[it].storage == Storage::Plain)
        {
            let last = body.parts.iter().rposition(|it| it.mentions(old) > 0).unwrap_or(0);
            let fits = |&at: &usize| {
                let statement = &body.parts[at];
                is_valued_local(statement, &facts)
                    && statement.declared().is_some_and(|new| symbols[new].ty == symbols[old].ty)
            };
            places.extend((last..body.parts.len()).find(fits).map(|at| (item, at, old)));
        }
    }
    let (item, at, old) = choose(rng, places)?;
    take_over(&mut program.root.parts[item].body()[at..], old, &facts)
}

/// Puts `old` in the place of the variable that the first statement declares.
fn take_over(statements: &mut [Node], old: Id, facts: &Facts) -> Option<()> {
    let (first, later) = statements.split_first_mut()?;
    let (new, old) = (first.declared()?, facts.table.variable(old));
    later.iter_mut().for_each(|statement| statement.replace(new, &old));
    *first = Node::assign(old, first.parts.remove(0));
    simplify::fold(first, facts);
    Some(())
}

/// Adds a variable to an earlier declaration of its type, and assigns its value where it was.
pub fn hoist(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let table = &*facts.table;
    let (list, at) = statement(&mut program.root, rng, |it| is_valued_local(it, &facts))?;
    let (id, ty) = (list[at].declared()?, &table.symbols[list[at].declared()?].ty);
    let mut hosts = Vec::new();
    visible(&program.root, id, table, &mut hosts);
    let host =
        choose(rng, hosts.into_iter().filter(|&host| element(&table.symbols[host].ty) == ty))?;
    program.root.rewrite(&mut |node| {
        if node.kind == Kind::Declare(id) {
            *node = Node::assign(table.variable(id), node.parts.remove(0));
        } else if let Some(at) = node.parts.iter().position(|it| it.kind == Kind::Declare(host)) {
            node.parts.insert(at + 1, Node::statement(Kind::Declare(id), Vec::new()));
        }
    });
    Some(())
}

/// Lists the plain variables in scope where `id` is declared, and says whether that is in `node`.
fn visible(node: &Node, id: Id, table: &Table, found: &mut Vec<Id>) -> bool {
    let outer = found.len();
    for part in &node.parts {
        if part.kind == Kind::Declare(id) || visible(part, id, table, found) {
            return true;
        }
        if node.kind == Kind::Block {
            found.extend(plain(part, table));
        } else if part.kind == Kind::Start && !table.rules.plain_loops {
            found.extend(part.parts.iter().filter_map(|it| plain(it, table)));
        }
    }
    found.truncate(outer);
    false
}

/// Declares a variable where it is first assigned.
pub fn sink(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let table = program.table.clone();
    let (list, at) =
        statement(&mut program.root, rng, |it| plain(it, &table).is_some() && it.parts.is_empty())?;
    let id = list[at].declared()?;
    let uses = mentions(list, id);
    declare_at_store(list, true, id, uses)?;
    list.remove(at);
    Some(())
}

/// Finds the innermost block with all `uses`, if the first of them there is a store.
fn declare_at_store(parts: &mut [Node], is_block: bool, id: Id, uses: usize) -> Option<()> {
    let first = parts.iter_mut().find(|part| part.mentions(id) > 0)?;
    let here = first.mentions(id);
    if is_block
        && first.kind == Kind::Assign(None)
        && first.parts[0].kind == Kind::Variable(id)
        && here == 1
    {
        *first = Node::statement(Kind::Declare(id), vec![first.parts.pop()?]);
        return Some(());
    }
    if here != uses {
        return None;
    }
    declare_at_store(&mut first.parts, first.kind == Kind::Block, id, uses)
}

/// Moves a global that only the entry uses to the entry's start.
pub fn localise(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let facts = Facts::of(program);
    let entry =
        program.root.parts.iter().position(|it| it.kind == Kind::Function(facts.table.entry))?;
    let items = &program.root.parts;
    let at = choose(rng, (0..entry).filter(|&at| plain(&items[at], &facts.table).is_some()))?;
    let id = items[at].declared()?;
    if items[entry].mentions(id) != facts.mentions[id] || !facts.is_stable(&items[at]) {
        return None;
    }
    let declaration = program.root.parts.remove(at);
    program.entry_mut().body().insert(0, declaration);
    Some(())
}
