//! Arrays that are kept in memory, since an index that is only known at run time chooses among many
//! of their elements. Any other variable is one value for each of its scalars.
//!
//! Which arrays those are depends on what is unrolled. So a first attempt finds them, and the shader
//! is then lowered again.

use std::collections::BTreeSet;

use mazurka_glsl::{Shader, Span, VariableId};

use super::{Binding, Lowered, Lowerer, Scalars};
use crate::{
    inputs::Inputs,
    ir::{Graph, Node, Op, Phi, Program, Value},
    optimise::optimise,
};

/// A longer array that starts with one value throughout is filled by a loop.
const MOST_STORES: usize = 32;

/// A variable in memory.
#[derive(Clone, Copy)]
pub(super) struct Array<'g> {
    memory: u16,
    length: usize,
    /// The lanes that declared it. No other lane will read it.
    lanes: Value<'g>,
}

/// The program whose outputs `outputs` makes.
pub(super) fn program(
    shader: &Shader,
    inputs: &Inputs,
    mut outputs: impl for<'g> FnMut(&mut Lowerer<'g>) -> Lowered<Scalars<'g>>,
) -> Lowered<Program> {
    let mut in_memory = BTreeSet::new();
    loop {
        let graph = Graph::new();
        let mut lowerer = Lowerer::new(&graph, shader, inputs);
        lowerer.arrays = in_memory.iter().map(|&variable| (variable, None)).collect();
        let outputs = outputs(&mut lowerer);
        let mut found = lowerer.wanted_in_memory.take();
        if found.is_empty() {
            let (program, unfused) = graph.finish(&outputs?);
            return Ok(optimise(program, &unfused));
        }
        in_memory.append(&mut found);
    }
}

impl<'g> Lowerer<'g> {
    /// Gives `variable` its first value, if it is kept in memory. Says whether it is.
    pub(super) fn bind_array(&mut self, variable: VariableId, scalars: &[Value<'g>]) -> bool {
        let (graph, length) = (self.graph, scalars.len());
        let Some(memory) = self.arrays.get_mut(&variable) else { return false };
        let memory = *memory.get_or_insert_with(|| graph.local(length));
        let array = Array { memory, length, lanes: self.lanes() };
        if length > MOST_STORES && scalars.iter().all(|&value| value == scalars[0]) {
            let (opening, index) = (graph.open(), graph.add(Node::Phi));
            self.store(array, index, scalars[0]);
            let next = index.with(Op::IntAdd, 1u32);
            let phi = Phi { value: index.id, before: graph.bits(0).id, after: next.id };
            let goes_on = graph.bits(length as u32).with(Op::IntGreater, next);
            graph.close(opening, goes_on, vec![phi], Some(Span::default()));
        } else {
            (0..)
                .zip(scalars)
                .for_each(|(index, &value)| self.store(array, graph.bits(index), value));
        }
        self.bindings[variable] = Binding::Array(array);
        true
    }

    pub(super) fn load(&self, array: Array<'g>, index: Value<'g>) -> Value<'g> {
        let last = self.graph.bits(array.length as u32 - 1);
        self.graph.add(Node::Apply(Op::Load(array.memory), [index.id, last.id, last.id]))
    }

    /// Unlike an assignment to any other variable, this must leave the lanes that are not here alone.
    pub(super) fn store(&self, array: Array<'g>, index: Value<'g>, value: Value<'g>) {
        let (lanes, last) = (self.lanes(), self.graph.bits(array.length as u32 - 1));
        let value =
            if lanes == array.lanes { value } else { lanes.select(value, self.load(array, index)) };
        self.graph.add(Node::Apply(Op::Store(array.memory), [index.id, last.id, value.id]));
    }
}
