//! Splits source code into brackets and items, leaving out commas and comments.

use crate::{
    Error,
    sheet::{self, Line},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Open,
    Close,
    Semicolon,
    Quoted,
    Word,
}

pub(super) struct Token {
    pub kind: Kind,
    pub text: String,
    pub line: usize,
    column: usize,
}

impl Token {
    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Quoted | Kind::Word)
    }

    /// Whether it is quoted, and longer than a tile.
    pub fn is_string(&self) -> bool {
        self.kind == Kind::Quoted && self.text.chars().nth(1).is_some()
    }

    /// The character that stands for this item in a drawing, if it is a single tile.
    pub fn tile(&self) -> Option<char> {
        let mut chars = self.text.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Some(' '),
            (only, None) => only,
            _ if self.kind == Kind::Quoted => None,
            _ if self.text.eq_ignore_ascii_case("true") => Some('1'),
            _ if self.text.eq_ignore_ascii_case("false") => Some('0'),
            _ => {
                let number: f64 = self.text.trim_end_matches('f').parse().ok()?;
                ('0'..='9').find(|&digit| digit.to_digit(10).map(f64::from) == Some(number))
            }
        }
    }

    pub fn to_line(&self) -> Line {
        Line { number: self.line, chars: self.text.trim_end().chars().collect() }
    }

    pub fn error(&self, problem: impl Into<String>) -> Error {
        Error::At { line: self.line, column: self.column + 1, problem: problem.into() }
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let (mut tokens, mut in_comment) = (Vec::new(), false);
    for (line, text) in sheet::numbered_lines(text) {
        let (chars, mut column) = (text.chars().collect::<Vec<_>>(), 0);
        while column < chars.len() {
            let rest = &chars[column..];
            let mut push = |kind, text: &[char]| {
                tokens.push(Token { kind, text: text.iter().collect(), line, column });
                text.len()
            };
            column += match *rest {
                ['*', '/', ..] if in_comment => {
                    in_comment = false;
                    2
                }
                _ if in_comment => 1,
                ['/', '*', ..] => {
                    in_comment = true;
                    2
                }
                ['/', '/', ..] | ['#' | '%', ..] => rest.len(),
                ['[' | '{' | '(', ..] => push(Kind::Open, &rest[..1]),
                [']' | '}' | ')', ..] => push(Kind::Close, &rest[..1]),
                [';', ..] => push(Kind::Semicolon, &rest[..1]),
                [quote @ ('"' | '\''), ..] => match rest[1..].iter().position(|&c| c == quote) {
                    Some(length) => push(Kind::Quoted, &rest[1..=length]) + 2,
                    None => 1,
                },
                _ => match rest.iter().take_while(|&&c| is_in_word(c)).count() {
                    0 => 1,
                    length => push(Kind::Word, &rest[..length]),
                },
            };
        }
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    !c.is_whitespace() && !"[]{}(),;\"'/#%".contains(c)
}
