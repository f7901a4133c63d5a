//! Gives each symbol the name that it wishes for, or else the best one that is free.

use std::collections::{HashMap, HashSet};

use mazurka_glsl::Type;

use crate::program::{Program, Table};
use crate::tree::{Id, Kind, Node};

pub const LETTERS: &[u8; 53] = b"aetorinslcvxyzfmdpuhgbwkjq_ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The reserved words that are short enough for [`spell`] to make.
pub const RESERVED: [&str; 4] = ["do", "if", "in", "__"];

/// How many names are tried before one is made up, which keeps the work linear.
const MOST_TRIES: usize = 256;

/// How many symbols may hold one name at a time.
const MOST_HOLDERS: usize = 16;

/// Name number `code`: one letter, then two, then a letter and digits.
pub fn spell(code: usize, alphabet: &[u8]) -> String {
    let count = alphabet.len();
    let letter = |at: usize| char::from(alphabet[at % count]);
    match code.checked_sub(count) {
        None => letter(code).into(),
        Some(pair) if pair < count * count => [letter(pair / count), letter(pair)].iter().collect(),
        Some(rest) => format!("{}{}", letter(rest), rest / count - count),
    }
}

pub fn name_of(program: &Program, id: Id) -> String {
    match program.names[id] {
        Some(code) => spell(code, &program.table.alphabet),
        None => program.table.symbols[id].name.clone(),
    }
}

pub fn of_externals(program: &Program) -> Vec<(String, String)> {
    let declared = program.root.parts.iter().filter_map(Node::declared);
    let symbols = declared.map(|id| (id, &program.table.symbols[id]));
    symbols
        .filter(|(_, symbol)| symbol.is_external() && !symbol.name.starts_with("gl_"))
        .map(|(id, symbol)| (symbol.name.clone(), name_of(program, id)))
        .collect()
}

/// A declaration. Places are counted in nodes.
struct Life {
    id: Id,
    start: usize,
    end: usize,
    depth: usize,
    is_function: bool,
}

#[derive(Default)]
struct Survey {
    lives: Vec<Life>,
    /// The lives whose scopes have not ended.
    open: Vec<usize>,
    uses: Vec<Vec<usize>>,
    place: usize,
}

impl Survey {
    fn visit(&mut self, node: &Node, depth: usize, shares_scope: bool) {
        self.place += 1;
        if let Some(id) = node.named() {
            self.uses[id].push(self.place);
        }
        if let Some(id) = node.declared() {
            let is_function = node.kind == Kind::Function(id);
            self.open.push(self.lives.len());
            self.lives.push(Life { id, start: self.place, end: usize::MAX, depth, is_function });
        }
        // A body shares the scope of its function's parameters, or of its loop's variables.
        let has_header = matches!(node.kind, Kind::Function(_) | Kind::For);
        let opens =
            has_header || node.kind == Kind::Switch || node.kind == Kind::Block && !shares_scope;
        let outer = self.open.len();
        for part in &node.parts {
            self.visit(part, depth + usize::from(opens), has_header);
        }
        if opens {
            self.open.drain(outer..).for_each(|life| self.lives[life].end = self.place);
        }
    }

    /// Whether `new` may take the name that `old`, which is in scope, holds.
    fn may_share(&self, old: &Life, new: &Life, table: &Table) -> bool {
        if old.depth == new.depth {
            return old.is_function && new.is_function && may_overload(old.id, new.id, table);
        }
        let uses = &self.uses[old.id];
        uses.get(uses.partition_point(|&at| at < new.start)).is_none_or(|&at| at > new.end)
    }
}

/// Whether no implicit conversion could confuse two functions.
fn may_overload(a: Id, b: Id, table: &Table) -> bool {
    let shape = |&parameter: &Id| match table.symbols[parameter].ty {
        Type::Vector(_, width) => width,
        _ => 0,
    };
    let [a, b] = [a, b].map(|id| table.symbols[id].parameters.iter().map(shape));
    !a.eq(b)
}

/// Makes `program.names` right, changing as few as it can. Returns the symbols that it named.
pub fn settle(program: &mut Program) -> Vec<Id> {
    let Program { root, table, names, .. } = program;
    names.resize(table.symbols.len(), None);
    let mut survey = Survey { uses: vec![Vec::new(); names.len()], ..Survey::default() };
    root.parts.iter().for_each(|item| survey.visit(item, 0, false));

    let kept = survey.lives.iter().filter(|life| table.symbols[life.id].keeps_name);
    let kept: HashMap<&str, &Life> =
        kept.map(|life| (&*table.symbols[life.id].name, life)).collect();
    let structs = table.used_structs.iter().map(|&id| &*table.structs[id].name);
    let reserved: HashSet<&str> = structs.chain(RESERVED).collect();
    let mut holders: HashMap<usize, Vec<&Life>> = HashMap::new();
    let (mut named, mut unused) = (Vec::new(), MOST_TRIES);
    for life in survey.lives.iter().filter(|life| !table.symbols[life.id].keeps_name) {
        let mut claim = |code: usize| {
            let holders = holders.entry(code).or_default();
            holders.retain(|old| old.end >= life.start);
            let may_share = |old: &&Life| survey.may_share(old, life, table);
            let is_free = holders.len() < MOST_HOLDERS && holders.iter().all(may_share) && {
                let name = spell(code, &table.alphabet);
                !reserved.contains(&*name) && kept.get(&*name).is_none_or(may_share)
            };
            holders.extend(is_free.then_some(life));
            is_free
        };
        let fresh = std::iter::repeat_with(|| {
            unused += 1;
            unused
        });
        let mut choices = names[life.id].into_iter().chain(0..MOST_TRIES).chain(fresh);
        names[life.id] = choices.find(|&code| claim(code));
        named.push(life.id);
    }
    named
}
