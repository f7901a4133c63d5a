//! Predicts each bit as `decoder.js` does, operation for operation.

use std::collections::HashMap;

/// How many of the window's entries are plain bytes.
const BYTES: usize = 8;

/// The optional parts of the decoder, which pay for themselves only on longer texts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shape {
    pub histories: bool,
    pub brackets: bool,
}

impl Shape {
    /// How many entries a mask can pick from.
    pub fn width(self) -> u32 {
        BYTES as u32 + 3 + u32::from(self.brackets)
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Model {
    pub shape: Shape,
    /// All different, and at most 32.
    pub masks: Vec<u16>,
    pub node_inertia: u32,
    pub history_inertia: u32,
    /// A new weight's sum of squared errors, in tenths, from 1 to 9.
    pub caution: u32,
}

/// The bits that are coded of each byte.
pub(super) fn depth(text: &[u8]) -> u32 {
    if text.is_ascii() { 7 } else { 8 }
}

pub(super) fn bits(text: &[u8]) -> impl Iterator<Item = bool> {
    let depth = depth(text);
    text.iter().flat_map(move |byte| (0..depth).rev().map(move |at| byte >> at & 1 == 1))
}

/// The last few bytes, and summaries of those before.
#[derive(Default)]
pub(super) struct Window {
    recent: Vec<u32>,
    word: u32,
    marks: u32,
    brackets: Vec<u32>,
}

impl Window {
    pub fn push(&mut self, byte: u8, shape: Shape) {
        let value = u32::from(byte);
        if byte > 64 && byte % 32 < 27 {
            self.word = self.word.wrapping_mul(31).wrapping_add(value);
        } else {
            (self.word, self.marks) = (0, self.marks << 8 | value);
        }
        match byte {
            b'(' | b'[' | b'{' => {
                self.brackets.push(value << 8 | self.recent.first().unwrap_or(&0))
            }
            b')' | b']' | b'}' => _ = self.brackets.pop(),
            _ => {}
        }
        self.recent.truncate(BYTES - 1);
        self.recent.insert(0, value);
        self.recent.extend([self.word, self.marks, self.marks << 16]);
        self.recent.extend(shape.brackets.then(|| self.brackets.last().unwrap_or(&0)));
    }
}

/// The node that predicts a bit in one context, and its history so far, in one word.
#[derive(Clone, Copy)]
pub(super) struct Visit(u32);

impl Visit {
    fn node(self) -> usize {
        self.0 as usize >> 8
    }

    fn history(self) -> usize {
        self.0 as usize & 255
    }
}

/// The trees of one mask's contexts. They do not depend on the weights, so a search can keep a walk.
pub(super) struct Forest {
    mask: u16,
    roots: HashMap<Vec<u32>, u32>,
    key: Vec<u32>,
    /// Each node's children, where 0 means none yet, and its history.
    nodes: Vec<([u32; 2], u8)>,
    at: usize,
    bit: bool,
    started: bool,
}

impl Forest {
    pub fn new(mask: u16) -> Self {
        let (roots, key) = Default::default();
        Self { mask, roots, key, nodes: Vec::new(), at: 0, bit: false, started: false }
    }

    /// Moves to the root for the next byte.
    pub fn start(&mut self, window: &Window) {
        let picked = window.recent.iter().enumerate().filter(|(at, _)| self.mask >> at & 1 == 1);
        self.key.clear();
        self.key.extend(picked.map(|(_, value)| value));
        self.at = self.roots.get(&self.key).copied().unwrap_or_else(|| {
            let root = self.grow();
            self.roots.insert(self.key.clone(), root);
            root
        }) as usize;
        self.started = true;
    }

    /// Moves to the node for the next bit.
    pub fn visit(&mut self) -> Visit {
        if !std::mem::take(&mut self.started) {
            let side = usize::from(self.bit);
            if self.nodes[self.at].0[side] == 0 {
                self.nodes[self.at].0[side] = self.grow();
            }
            self.at = self.nodes[self.at].0[side] as usize;
        }
        Visit((self.at as u32) << 8 | u32::from(self.nodes[self.at].1))
    }

    pub fn record(&mut self, bit: bool) {
        let history = &mut self.nodes[self.at].1;
        *history = *history << 1 | *history & 128 | u8::from(bit);
        self.bit = bit;
    }

    fn grow(&mut self) -> u32 {
        self.nodes.push(([0; 2], 1));
        self.nodes.len() as u32 - 1
    }
}

/// One mask's visits over a whole text.
pub(super) struct Walk {
    visits: Vec<Visit>,
    pub nodes: usize,
    pub roots: usize,
}

impl Walk {
    pub fn new(text: &[u8], mask: u16, shape: Shape) -> Self {
        let (mut forest, mut window) = (Forest::new(mask), Window::default());
        let (depth, mut bits) = (depth(text) as usize, bits(text));
        let mut visits = Vec::with_capacity(text.len() * depth);
        for &byte in text {
            forest.start(&window);
            for bit in bits.by_ref().take(depth) {
                visits.push(forest.visit());
                forest.record(bit);
            }
            window.push(byte, shape);
        }
        Self { visits, nodes: forest.nodes.len(), roots: forest.roots.len() }
    }
}

#[derive(Clone, Copy)]
struct Weight {
    value: f64,
    squares: f64,
}

impl Weight {
    fn learn(&mut self, error: f64, inertia: u32) {
        self.squares += error * error;
        self.value += error / self.squares.sqrt() / f64::from(inertia);
    }
}

/// The weights of each mask's nodes and histories.
pub(super) struct Mixer<'a> {
    model: &'a Model,
    fresh: Weight,
    weights: Vec<(Vec<Weight>, [Weight; 256])>,
}

impl<'a> Mixer<'a> {
    pub fn new(model: &'a Model) -> Self {
        let fresh = Weight { value: 0.0, squares: f64::from(model.caution) / 10.0 };
        Self { model, fresh, weights: vec![(Vec::new(), [fresh; 256]); model.masks.len()] }
    }

    /// Gives `code` the odds against a one, and learns from the bit that it returns.
    pub fn step(&mut self, visits: &[Visit], code: impl FnOnce(f64) -> bool) -> bool {
        let model = self.model;
        let mut sum = 1.0;
        for (visit, (nodes, histories)) in visits.iter().zip(&mut self.weights) {
            if visit.node() == nodes.len() {
                nodes.push(self.fresh);
            }
            sum += nodes[visit.node()].value;
            if model.shape.histories {
                sum += histories[visit.history()].value;
            }
        }
        let odds = (0..7).fold(sum, |power, _| power * power);
        let bit = code(odds);
        let error = 1.0 / (1.0 + odds) - f64::from(bit);
        for (visit, (nodes, histories)) in visits.iter().zip(&mut self.weights) {
            nodes[visit.node()].learn(error, model.node_inertia);
            if model.shape.histories {
                histories[visit.history()].learn(error, model.history_inertia);
            }
        }
        bit
    }

    /// Gives `code` each bit of `text`, and the odds that there were against a one.
    pub fn run(mut self, text: &[u8], walks: &[&Walk], mut code: impl FnMut(bool, f64)) {
        for (walk, (nodes, _)) in walks.iter().zip(&mut self.weights) {
            nodes.reserve_exact(walk.nodes);
        }
        let mut visits = Vec::new();
        for (at, bit) in bits(text).enumerate() {
            visits.clear();
            visits.extend(walks.iter().map(|walk| walk.visits[at]));
            self.step(&visits, |odds| {
                code(bit, odds);
                bit
            });
        }
    }
}
