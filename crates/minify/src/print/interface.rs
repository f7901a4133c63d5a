//! Prints interface blocks.

use super::Printer;
use crate::names::name_of;
use crate::tree::{Id, Node, element};

impl Printer<'_> {
    /// Prints the whole of a block at the first of its variables, and nothing at the others.
    pub(super) fn interface(&mut self, id: Id, number: usize) {
        let (program, table) = (self.program, &*self.program.table);
        let (block, symbol) = (&table.blocks[number], &table.symbols[id]);
        let mut members = program.root.parts.iter().filter_map(Node::declared).filter(|&other| {
            table.symbols[other].block == symbol.block && table.symbols[other].guard == symbol.guard
        });
        if members.clone().next() != Some(id) {
            return;
        }
        self.guarded(&symbol.guard, |this| {
            this.put(&block.qualifiers);
            this.put(&block.name);
            this.put("{");
            let mut last = None;
            for ((name, ty), qualifiers) in
                table.structs[block.structure].fields.iter().zip(&block.member_qualifiers)
            {
                let specifier = (qualifiers, element(ty));
                // A location or an offset is for one member alone.
                if last == Some(specifier) && !qualifiers.contains('(') {
                    this.text.pop();
                    this.put(",");
                } else {
                    this.put(qualifiers);
                    this.ty(element(ty));
                }
                last = Some(specifier);
                match members.clone().find(|&it| table.symbols[it].name == *name) {
                    Some(member) if !block.has_instance => this.put(&name_of(program, member)),
                    _ => this.put(name),
                }
                this.dimensions(ty);
                this.put(";");
            }
            this.put("}");
            if let Some(instance) = members.next().filter(|_| block.has_instance) {
                this.name(instance);
                this.dimensions(&symbol.ty);
            }
            this.put(";");
        });
    }
}
