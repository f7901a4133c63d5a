//! Parts of variables, which may be chosen by an index that is only known at run time.

use std::rc::Rc;

use mazurka_glsl::{Expr, ExprKind, Span, Storage, Type, VariableId};

use super::{Binding, Lowered, Lowerer, Scalars};
use crate::ir::{Memory, Node, Op, Value};

/// Up to this many choices, reading by selects is quicker than from memory.
const MOST_SELECTS: usize = 16;

/// The same for a table that all lanes share, whose other uses lose nothing by its being in memory.
const MOST_TABLE_SELECTS: usize = 8;

/// The same for writing, where each choice is also a value that loops must carry.
const MOST_WRITTEN: usize = 4;

pub(super) struct Place<'g> {
    variable: Option<VariableId>,
    whole: Binding<'g>,
    /// Where the part begins in the whole.
    offset: Value<'g>,
    /// Each offset that it might have.
    choices: Vec<usize>,
    /// Where each of its scalars is, from the offset.
    scalars: Vec<usize>,
}

impl<'g> Lowerer<'g> {
    /// All of a variable.
    pub(super) fn whole(&self, variable: VariableId, span: Span) -> Lowered<Scalars<'g>> {
        let (whole, size) =
            (self.binding(variable, span)?, self.size(&self.shader.variables[variable].ty));
        Ok(match whole {
            Binding::Array(array) => {
                (0..size as u32).map(|index| self.load(array, self.graph.bits(index))).collect()
            }
            _ => self.contents(&whole).to_vec(),
        })
    }

    fn binding(&self, id: VariableId, span: Span) -> Lowered<Binding<'g>> {
        let variable = &self.shader.variables[id];
        let (Binding::Unfed, name) = (&self.bindings[id], &variable.name) else {
            return Ok(self.bindings[id].clone());
        };
        if variable.storage == Storage::Buffer {
            let message = format!("`{name}` is not supported: pixels cannot share memory");
            return Err(self.error(span, message));
        }
        let kind = if variable.storage == Storage::Uniform { "uniform" } else { "input" };
        Err(self.error(span, match variable.ty.texture_shape() {
            Some(_) => format!("the sampler {name} has nothing in it; add ‹texture› {name}=FILE"),
            _ => format!("nothing sets the {kind} {name}; add ‹clock› {name} for the time, or ‹uniform› {name}=VALUE"),
        }))
    }

    fn contents<'a>(&'a self, whole: &'a Binding<'g>) -> &'a [Value<'g>] {
        match whole {
            Binding::Slots(slots) => &self.here.slots[slots.clone()],
            Binding::Fixed(scalars) => scalars,
            Binding::Unfed | Binding::Array(_) => &[],
        }
    }

    /// The place that `expr` names. Any other expression is a place that holds its value.
    pub(super) fn place(&mut self, expr: &'g Expr) -> Lowered<Place<'g>> {
        let size = self.size(&expr.ty);
        let whole = match &expr.kind {
            ExprKind::Variable(variable) => self.binding(*variable, expr.span)?,
            ExprKind::Swizzle(inner, components) => {
                let place = self.place(inner)?;
                return Ok(Place {
                    scalars: components.iter().map(|&index| place.scalars[index]).collect(),
                    ..place
                });
            }
            ExprKind::Field(inner, field) => {
                let Type::Struct(id) = inner.ty else {
                    unreachable!("only a structure has fields")
                };
                let first: usize = self.shader.structs[id].fields[..*field]
                    .iter()
                    .map(|field| self.size(&field.1))
                    .sum();
                let place = self.place(inner)?;
                return Ok(Place { scalars: place.scalars[first..first + size].to_vec(), ..place });
            }
            ExprKind::Index(inner, index) => {
                let place = self.place(inner)?;
                return Ok(element(place, self.evaluate(index)?[0], size));
            }
            _ => Binding::Fixed(Rc::from(self.evaluate(expr)?)),
        };
        self.visits += size >> 4;
        Ok(Place {
            variable: if let ExprKind::Variable(variable) = expr.kind {
                Some(variable)
            } else {
                None
            },
            whole,
            offset: self.graph.bits(0),
            choices: vec![0],
            scalars: (0..size).collect(),
        })
    }

    /// Asks for the place's variable to be in memory in the next attempt. Says whether it will be.
    fn wants_memory(&self, place: &Place<'g>) -> bool {
        let is_declared = |&variable: &VariableId| {
            !matches!(self.shader.variables[variable].storage, Storage::Uniform | Storage::Input)
        };
        let variable = place.variable.filter(is_declared);
        self.wanted_in_memory.borrow_mut().extend(variable);
        variable.is_some()
    }

    pub(super) fn read(&self, place: &Place<'g>) -> Scalars<'g> {
        let indexes =
            place.scalars.iter().map(|&scalar| place.offset.with(Op::IntAdd, scalar as u32));
        if let Binding::Array(array) = place.whole {
            return indexes.map(|index| self.load(array, index)).collect();
        }
        let contents = self.contents(&place.whole);
        if place.choices.len() > MOST_TABLE_SELECTS {
            if contents.iter().all(|value| value.is_uniform()) {
                let memory = Memory::Array(contents.iter().map(|value| value.id).collect());
                let gather = |index| self.graph.gather(memory.clone(), contents.len(), index);
                return indexes.map(gather).collect();
            }
            if place.choices.len() > MOST_SELECTS && self.wants_memory(place) {
                return place.scalars.iter().map(|_| self.graph.add(Node::Phi)).collect();
            }
        }
        let scalar = |&scalar: &usize| {
            place.choices[1..].iter().fold(contents[place.choices[0] + scalar], |found, &choice| {
                place
                    .offset
                    .with(Op::IntEqual, choice as u32)
                    .select(contents[choice + scalar], found)
            })
        };
        place.scalars.iter().map(scalar).collect()
    }

    pub(super) fn write(&mut self, place: &Place<'g>, values: &[Value<'g>]) {
        if let Binding::Array(array) = place.whole {
            for (&scalar, &value) in place.scalars.iter().zip(values) {
                self.store(array, place.offset.with(Op::IntAdd, scalar as u32), value);
            }
            return;
        }
        if place.choices.len() > MOST_WRITTEN && self.wants_memory(place) {
            return;
        }
        let Binding::Slots(slots) = &place.whole else {
            unreachable!("whatever is assigned has slots")
        };
        for &choice in &place.choices {
            let chosen = if place.choices.len() == 1 {
                self.graph.truth(true)
            } else {
                place.offset.with(Op::IntEqual, choice as u32)
            };
            for (scalar, &value) in place.scalars.iter().zip(values) {
                let slot = &mut self.here.slots[slots.start + choice + scalar];
                *slot = chosen.select(value, *slot);
            }
        }
    }
}

/// One element, of `size` scalars. An index out of range takes the nearest, as in WebGL.
fn element<'g>(place: Place<'g>, index: Value<'g>, size: usize) -> Place<'g> {
    let starts: Vec<usize> = place.scalars.iter().copied().step_by(size).collect();
    let index = index.with(Op::IntMax, 0u32).with(Op::IntMin, starts.len() as u32 - 1);
    if let Some(index) = index.constant() {
        return Place { scalars: place.scalars[index as usize * size..][..size].to_vec(), ..place };
    }
    let is_swizzled = starts.windows(2).any(|pair| pair[0] + size != pair[1]);
    let start = if is_swizzled {
        let pick = |found: Value<'g>, (number, &start): (u32, &usize)| {
            index.with(Op::IntEqual, number).select(start as u32, found)
        };
        (0..).zip(&starts).fold(index.graph.undefined(), pick)
    } else {
        index.with(Op::IntMul, size as u32).with(Op::IntAdd, starts[0] as u32)
    };
    Place {
        offset: place.offset.with(Op::IntAdd, start),
        choices: place
            .choices
            .iter()
            .flat_map(|choice| starts.iter().map(move |start| choice + start))
            .collect(),
        scalars: (0..size).collect(),
        ..place
    }
}
