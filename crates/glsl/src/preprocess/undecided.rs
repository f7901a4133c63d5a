//! Conditions that the sources leave to the host, when the caller decides them one by one.

use super::Preprocessor;
use crate::Span;
use crate::token::{Kind, Token};
use std::rc::Rc;

/// A condition that only the host's macros decide.
pub(crate) struct Test {
    /// It as an `#if` would have it, with the shader's own macros expanded.
    pub text: String,
    pub macros: Vec<Rc<str>>,
    pub span: Span,
}

/// The caller's answers to the tests, in the order in which they are first met. Any further ones are false.
pub(super) struct Answers {
    pub given: Vec<bool>,
    pub tests: Vec<Test>,
}

/// The word that stands in a condition for `defined` of one of the host's macros.
pub(super) fn defined(name: &Token) -> Token {
    Token::new(Kind::Word, &format!("defined {}", name.text), name.span)
}

/// The names in `#ifndef NAME` and then `#define NAME`, which guard a file against a second inclusion.
pub(super) fn include_guards(tokens: &[Token]) -> Vec<Rc<str>> {
    let lines: Vec<&[Token]> = tokens.chunk_by(|_, next| !next.starts_line).collect();
    let guard = |pair: &[&[Token]]| match pair {
        [[hash, test, name], [again, define, same]]
            if hash.is("#") && test.is("ifndef") && again.is("#") && define.is("define") =>
        {
            (name.text == same.text).then(|| name.text.clone())
        }
        _ => None,
    };
    // A switch that is on unless the host says otherwise has the same lines, and then its `#endif`.
    let has_body = |lines: &&[&[Token]]| !lines[2].get(1).is_some_and(|word| word.is("endif"));
    lines.windows(3).filter(has_body).filter_map(|lines| guard(&lines[..2])).collect()
}

impl Preprocessor {
    /// Whether a name's meaning is for the caller to say.
    pub(super) fn is_undecided(&self, name: &Token) -> bool {
        self.answers.is_some()
            && name.kind == Kind::Word
            && !self.settled.contains(&name.text)
            && !self.is_defined(&name.text)
    }

    /// The caller's answer to an expanded condition, if that depends on the host.
    pub(super) fn answer(&mut self, mut tokens: &[Token], span: Span) -> Option<bool> {
        let mut is_negated = false;
        loop {
            tokens = match tokens {
                [not, only] if not.is("!") => {
                    is_negated = !is_negated;
                    std::slice::from_ref(only)
                }
                [open, only, close] if open.is("(") && close.is(")") => std::slice::from_ref(only),
                _ => break,
            };
        }
        let (mut text, mut macros) = (String::new(), Vec::new());
        for token in tokens {
            let is_undecided = self.is_undecided(token);
            if is_undecided {
                macros.push(token.text.trim_start_matches("defined ").into());
            }
            let word = if token.kind == Kind::Word && !is_undecided { "0" } else { &token.text };
            if matches!(word, "+" | "-") && text.ends_with(word) {
                text.push(' ');
            }
            text += word;
        }
        let Answers { given, tests } = self.answers.as_mut().filter(|_| !macros.is_empty())?;
        let at = tests.iter().position(|test| test.text == text).unwrap_or(tests.len());
        if at == tests.len() {
            tests.push(Test { text, macros, span });
        }
        Some(given.get(at).is_some_and(|&holds| holds) != is_negated)
    }
}
