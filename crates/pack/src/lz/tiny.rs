//! The format with the smallest decoder. A byte holds twice a count, plus 1 for a match; 0 ends.
//! That many literals follow, or for a match, the low byte of its source's position.

use super::{Decoded, Model, Token, bits::BitReader};

const LONGEST: usize = 127;
const WINDOW: usize = 256;

/// The literals since the last count.
#[derive(Clone, Default)]
pub(crate) struct Tiny(usize);

impl Model for Tiny {
    fn literal_price(&self, _: u8) -> f32 {
        if self.0.is_multiple_of(LONGEST) { 16.0 } else { 8.0 }
    }

    fn offset_price(&self, offset: usize) -> Option<f32> {
        (offset <= WINDOW).then_some(8.0)
    }

    fn length_price(&self, _: usize, length: usize) -> Option<f32> {
        (length <= LONGEST).then_some(8.0)
    }

    fn advance(&mut self, token: Token) {
        self.0 = if let Token::Literal(_) = token { self.0 + 1 } else { 0 };
    }

    fn last_offset(&self) -> usize {
        0
    }
}

pub(crate) fn encode(tokens: &[Token]) -> Vec<u8> {
    let (mut stream, mut position) = (Vec::new(), 0);
    let runs = tokens.chunk_by(|a, b| matches!((a, b), (Token::Literal(_), Token::Literal(_))));
    for run in runs.flat_map(|run| run.chunks(LONGEST)) {
        let length: usize = run.iter().map(|token| token.length()).sum();
        stream.push(2 * length as u8 + u8::from(matches!(run[0], Token::Match { .. })));
        stream.extend(run.iter().map(|token| match *token {
            Token::Literal(byte) => byte,
            Token::Match { offset, .. } => (position - offset) as u8,
        }));
        position += length;
    }
    stream.push(0);
    stream
}

pub(crate) fn decode(stream: &[u8]) -> Option<Decoded> {
    let (mut input, mut out) = (BitReader::new(stream), Decoded::default());
    loop {
        match usize::from(input.byte()?) {
            0 | 1 => return Some(out),
            head if head % 2 == 0 => (0..head / 2)
                .try_for_each(|_| input.byte().map(|byte| out.push(byte, input.read)))?,
            head => {
                let offset =
                    (out.bytes.len() + WINDOW - 1 - usize::from(input.byte()?)) % WINDOW + 1;
                out.copy(offset, head / 2, input.read)?;
            }
        }
    }
}
