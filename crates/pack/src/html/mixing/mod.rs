//! Context mixing, with a decoder in JavaScript.

mod coder;
mod decoder;
mod model;
mod search;

use std::sync::Arc;

pub(super) use coder::Number;
pub(super) use decoder::{Digits, FILE};
use model::{Model, Walk};
pub(super) use search::{search, search_game};

/// What V8 takes for a node with its two boxed numbers, and for a root with its key.
const BYTES_A_NODE: usize = 88;
const BYTES_A_ROOT: usize = 180;

/// What Chromium takes to visit a node, and to make one. Most of it is spent waiting for memory.
const SECONDS_A_VISIT: f64 = 450e-9;
const SECONDS_A_NODE: f64 = 1200e-9;

/// A text, and a model for it.
pub(super) struct Mixed<'a> {
    text: &'a [u8],
    model: Model,
    /// One for each of the model's masks.
    walks: Vec<Arc<Walk>>,
}

impl Mixed<'_> {
    fn walks(&self) -> Vec<&Walk> {
        self.walks.iter().map(Arc::as_ref).collect()
    }

    pub fn encode(&self, base: u16) -> Number {
        coder::encode(&self.model, self.text, &self.walks(), base.into())
    }

    /// Decodes as the page will, knowing only what is written into its decoder.
    pub fn decode(&self, digits: &[u8], base: u16) -> Vec<u8> {
        coder::decode(&self.model, digits, base.into(), self.text.len(), model::depth(self.text))
    }

    /// The decoder. `launch` makes a falsy expression that runs the string it is given.
    pub fn decoder(&self, digits: Digits, launch: impl Fn(&str) -> String) -> String {
        decoder::decoder(&self.model, self.text, digits, launch)
    }

    pub fn memory(&self) -> usize {
        self.walks.iter().map(|walk| walk.nodes * BYTES_A_NODE + walk.roots * BYTES_A_ROOT).sum()
    }

    pub fn seconds(&self) -> f64 {
        let visits = self.walks.len() * self.text.len() * model::depth(self.text) as usize;
        let nodes: usize = self.walks.iter().map(|walk| walk.nodes).sum();
        visits as f64 * SECONDS_A_VISIT + nodes as f64 * SECONDS_A_NODE
    }
}
