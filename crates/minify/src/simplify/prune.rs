//! Removes what cannot change the picture.

use mazurka_glsl::Storage;

use crate::Dialect;
use crate::facts::Facts;
use crate::program::Program;
use crate::tree::{Id, Kind, Node};

struct Pruner {
    facts: Facts,
    /// How many statements only store to each variable.
    stores: Vec<usize>,
}

pub fn run(program: &mut Program) {
    let facts = Facts::of(program);
    let mut pruner = Pruner { stores: vec![0; facts.mentions.len()], facts };
    program.root.walk(&mut |node| {
        for statement in node.parts.iter().filter(|_| node.kind == Kind::Block) {
            pruner.stored(statement).into_iter().for_each(|id| pruner.stores[id] += 1);
        }
    });
    pruner.visit(&mut program.root, true);
}

impl Pruner {
    fn stored(&self, statement: &Node) -> Option<Id> {
        let stores = matches!(statement.kind, Kind::Assign(_) | Kind::Step { .. });
        let target =
            statement.parts.first().filter(|target| stores && self.facts.is_pure(target))?;
        target.root().filter(|&id| self.facts.table.symbols[id].is_private())
    }

    fn is_unused(&self, id: Id) -> bool {
        let (table, symbol) = (&self.facts.table, &self.facts.table.symbols[id]);
        self.facts.mentions[id] == 0
            && match symbol.storage {
                Storage::Uniform | Storage::Input => {
                    symbol.implied || table.rules.dialect != Dialect::Same
                }
                Storage::Shared => true,
                _ => symbol.is_private() && !symbol.keeps_name,
            }
    }

    /// Goes backwards, so that what only dead code used is dead when it is reached.
    fn visit(&mut self, node: &mut Node, is_root: bool) {
        let is_block = node.kind == Kind::Block;
        for part in node.parts.iter_mut().rev() {
            if is_block {
                self.statement(part, is_root);
            }
            self.visit(part, false);
        }
        if is_block {
            node.parts.retain(|statement| statement.kind != Kind::Empty);
        }
    }

    fn statement(&mut self, statement: &mut Node, is_global: bool) {
        if let Some(id) = self.stored(statement)
            && self.facts.mentions[id] == self.stores[id]
        {
            self.stores[id] -= 1;
            self.facts.forget(&statement.parts[0]);
            *statement = statement.parts.get_mut(1).map_or_else(Node::empty, Node::take);
        }
        let is_dead = match statement.kind {
            Kind::Function(id) => self.is_unused(id),
            Kind::Declare(id) if self.is_unused(id) => {
                let is_pure = self.facts.is_pure(statement);
                if !is_pure && !is_global && self.facts.table.symbols[id].guard.is_empty() {
                    *statement = statement.parts[0].take();
                }
                is_pure
            }
            _ => statement.is_expression() && self.facts.is_pure(statement),
        };
        if is_dead {
            self.facts.forget(&statement.take());
        }
    }
}
