//! Uniform, input and buffer blocks. Each member becomes a global variable of its own.

use super::Checker;
use super::qualifier::Qualifiers;
use super::scope::Symbol;
use crate::error::{Checked, fault};
use crate::limits::MAX_MEMBERS;
use crate::portable::Patch;
use crate::token::{Kind, Token};
use crate::{Block, Declaration, Expr, ExprKind, Storage, Type};

pub(super) struct Member<'a> {
    pub name: &'a Token,
    pub ty: Type,
    pub qualifiers: Vec<String>,
}

impl<'a> Checker<'a> {
    /// A block, from its name through its `;`. Its qualifiers began at token number `start`.
    pub(super) fn interface_block(
        &mut self,
        qualifiers: Qualifiers,
        start: usize,
    ) -> Checked<Vec<Declaration>> {
        if self.stage.is_some() {
            return self.whole_block(qualifiers);
        }
        let storage = match qualifiers.of_variable(self.scopes.is_global()) {
            // No vertex shader comes first, so an input can only be fed as a uniform is.
            Some(Storage::Uniform | Storage::Input) => Storage::Uniform,
            Some(Storage::Buffer) => Storage::Buffer,
            _ => {
                return fault(
                    self.tokens[start].span,
                    "a block must be a global `uniform`, `in` or `buffer`",
                );
            }
        };
        let name = self.name()?;
        let members = self.members(storage)?;
        let instance = if self.peek().kind == Kind::Word { Some(self.name()?) } else { None };
        if self.peek().is("[") {
            return fault(self.peek().span, "arrays of blocks are not supported");
        }
        self.expect(";")?;
        let mut variables = Vec::new();
        let member_qualifiers = members.iter().map(|it| it.qualifiers.clone()).collect();
        for Member { name: member, ty, .. } in members {
            variables.push(match instance {
                Some(instance) => {
                    let name = format!("{}.{}", instance.text, member.text);
                    self.add_variable(&name, ty, storage, Some(member.span))
                }
                None => self.declare_variable(member, ty, storage)?,
            });
        }
        if let Some(instance) = instance {
            self.scopes.declare(instance, Symbol::Block(self.blocks.len()))?;
        }
        let declared = variables.iter().map(|&variable| Declaration { variable, value: None });
        let declared = declared.collect();
        if storage == Storage::Uniform {
            self.patch(start..self.at, Patch::Block(self.blocks.len()));
        }
        self.blocks.push(Block {
            name: name.text.to_string(),
            instance: instance.map(|instance| instance.text.to_string()),
            members: variables,
            span: name.span,
            qualifiers: qualifiers.words,
            structure: None,
            member_qualifiers,
        });
        Ok(declared)
    }

    pub(super) fn members(&mut self, storage: Storage) -> Checked<Vec<Member<'a>>> {
        self.expect("{")?;
        let mut members = Vec::new();
        while members.is_empty() || !self.eat("}") {
            let qualifiers = self.qualifiers()?.words;
            let base = self.specifier()?;
            loop {
                let name = self.name()?;
                let ty = self.dimensions(base.clone())?;
                // A buffer's last array is as long as the host makes it.
                let is_open =
                    storage == Storage::Buffer || self.may_be_unsized(&name.text, Storage::Plain);
                if !is_open || !ty.is_unsized() {
                    self.require_complete(&ty, name.span)?;
                }
                if members.len() == MAX_MEMBERS {
                    return fault(name.span, format!("there are more than {MAX_MEMBERS} fields"));
                }
                members.push(Member { name, ty, qualifiers: qualifiers.clone() });
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(";")?;
        }
        Ok(members)
    }

    /// A `.` and a member's name, after the name of a block's instance.
    pub(super) fn block_member(&mut self, instance: &Token, block: usize) -> Checked<Expr> {
        self.expect(".")?;
        let member = self.name()?;
        let name = format!("{}.{}", instance.text, member.text);
        match self.blocks[block].members.iter().find(|&&id| self.variables[id].name == name) {
            Some(&id) => {
                self.node(ExprKind::Variable(id), self.variables[id].ty.clone(), instance.span)
            }
            None => fault(member.span, format!("`{}` has no `.{}`", instance.text, member.text)),
        }
    }
}
