//! LZ77 in four formats, each with a coder and a reference decoder. One parser serves all but
//! `quick`, whose fixed prices allow a fuller search.

pub(crate) mod best;
mod bits;
pub(crate) mod fast;
mod matches;
mod parse;
pub(crate) mod quick;
pub(crate) mod tiny;

pub(crate) use matches::Matches;
pub(crate) use parse::parse;

/// The longest match, which lets a decoder count in one byte.
const MAX_LENGTH: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Literal(u8),
    Match { offset: usize, length: usize },
}

impl Token {
    pub fn length(self) -> usize {
        if let Self::Match { length, .. } = self { length } else { 1 }
    }
}

/// A format's state between tokens, and what each would cost from there, in bits.
pub(crate) trait Model: Clone {
    fn literal_price(&self, byte: u8) -> f32;

    /// The price of a match but for its length; none if the format cannot say it.
    fn offset_price(&self, offset: usize) -> Option<f32>;

    fn length_price(&self, offset: usize, length: usize) -> Option<f32>;

    fn advance(&mut self, token: Token);

    /// The offset that is cheap to use again.
    fn last_offset(&self) -> usize;

    fn price(&self, token: Token) -> Option<f32> {
        match token {
            Token::Literal(byte) => Some(self.literal_price(byte)),
            Token::Match { offset, length } => {
                Some(self.offset_price(offset)? + self.length_price(offset, length)?)
            }
        }
    }
}

/// Each byte's share of its token's price.
pub(crate) fn costs(mut model: impl Model, tokens: &[Token]) -> Vec<f32> {
    let shares = |&token: &Token| {
        let share = model.price(token).unwrap_or(0.0) / token.length() as f32;
        model.advance(token);
        std::iter::repeat_n(share, token.length())
    };
    tokens.iter().flat_map(shares).collect()
}

/// What a reference decoder has made, and how it would fare unpacking over its own input.
#[derive(Default)]
pub(crate) struct Decoded {
    pub bytes: Vec<u8>,
    /// The most that the bytes written are ever ahead of the bytes read.
    pub lead: usize,
}

impl Decoded {
    fn push(&mut self, byte: u8, read: usize) {
        self.bytes.push(byte);
        self.lead = self.lead.max(self.bytes.len().saturating_sub(read));
    }

    fn copy(&mut self, offset: usize, length: usize, read: usize) -> Option<()> {
        for _ in 0..length {
            self.push(*self.bytes.get(self.bytes.len().checked_sub(offset)?)?, read);
        }
        Some(())
    }
}
