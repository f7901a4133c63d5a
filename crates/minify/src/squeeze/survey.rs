//! What can be told of a shader's names from its tokens, with every branch of every conditional in view.
//! Where in doubt, a name is kept.

use std::collections::BTreeSet;

use mazurka_glsl::Lexeme;
use mazurka_glsl::vocabulary::{is_known, is_type};

#[derive(Default)]
pub struct Survey {
    /// The names that the shader surely declares, those of its macros and their parameters among them.
    pub declared: BTreeSet<String>,
    pub macros: BTreeSet<String>,
    /// The names that a host or a driver may know.
    pub kept: BTreeSet<String>,
    /// The uniforms, inputs and outputs, and the members of their blocks.
    pub externals: Vec<String>,
    /// The names that may mean one thing in several functions.
    pub global: BTreeSet<String>,
    /// For each token, the number from 1 of the function or the declaration that it is in.
    pub items: Vec<usize>,
}

pub fn is_word(token: &Lexeme) -> bool {
    token.text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
}

fn words(tokens: &[Lexeme]) -> impl Iterator<Item = String> {
    tokens.iter().filter(|token| is_word(token)).map(|token| token.text.clone())
}

fn depth_change(token: &Lexeme, [open, close]: [&str; 2]) -> i32 {
    i32::from(token.text == open) - i32::from(token.text == close)
}

impl Survey {
    pub fn of(tokens: &[Lexeme]) -> Self {
        let mut survey = Self::default();
        let lines: Vec<&[Lexeme]> = tokens.chunk_by(|_, next| !next.starts_line).collect();
        let (directives, code): (Vec<&[Lexeme]>, Vec<_>) =
            lines.iter().partition(|line| line[0].text == "#");
        let mut bodies = Vec::new();
        for line in directives {
            survey.global.extend(words(line));
            match line {
                [_, word, name, body @ ..] if word.text == "define" => {
                    survey.kept.insert(word.text.clone());
                    survey.macros.insert(name.text.clone());
                    survey.declared.insert(name.text.clone());
                    if body.first().is_some_and(|open| open.text == "(" && !open.follows_space) {
                        let end = body.iter().position(|it| it.text == ")").unwrap_or(0);
                        survey.declared.extend(words(&body[..end]));
                    }
                    bodies.push((&*name.text, body));
                }
                [_, word, _] if word.text == "undef" => drop(survey.kept.insert(word.text.clone())),
                _ => survey.kept.extend(words(line)),
            }
        }
        // A macro that has a word such as `uniform` in it counts as that word.
        let mut openers: BTreeSet<&str> = [
            "uniform",
            "varying",
            "attribute",
            "buffer",
            "in",
            "out",
            "layout",
            "struct",
            "subroutine",
        ]
        .into();
        while let Some((name, _)) = bodies.iter().find(|(name, body)| {
            !openers.contains(name) && body.iter().any(|token| openers.contains(&*token.text))
        }) {
            openers.insert(name);
        }
        bodies.iter().for_each(|(_, body)| survey.statements(body, &openers));
        survey.statements(&code.concat(), &openers);
        let is_regular = is_balanced(&lines);
        survey.scopes(&lines, is_regular);
        survey
    }

    /// Finds the declared names, and keeps fields and all that is in a statement which the host can see.
    fn statements(&mut self, tokens: &[Lexeme], openers: &BTreeSet<&str>) {
        let (mut is_seen, mut braces, mut brackets, mut is_struct) = (false, 0, 0, false);
        for (at, token) in tokens.iter().enumerate() {
            let before = at.checked_sub(1).map_or("", |at| &*tokens[at].text);
            let is_parameter =
                matches!(&*token.text, "in" | "out") && matches!(before, "(" | "," | "const");
            is_seen |= openers.contains(&*token.text) && !is_parameter;
            braces = if is_seen { braces + depth_change(token, ["{", "}"]) } else { 0 };
            is_seen &= token.text != ";" || braces > 0;
            is_struct = is_seen && (is_struct || token.text == "struct");
            brackets += depth_change(token, ["(", ")"]);
            if !is_word(token) {
                continue;
            }
            let ends =
                tokens.get(at + 1).is_some_and(|next| matches!(&*next.text, ";" | "," | "[" | "="));
            let follows_type = matches!(before, "," | "]") || at > 0 && is_word(&tokens[at - 1]);
            if is_seen
                && !is_struct
                && brackets == 0
                && follows_type
                && ends
                && !is_known(&token.text)
            {
                self.externals.push(token.text.clone());
            }
            if is_seen || before == "." {
                self.kept.insert(token.text.clone());
            } else if is_type(before) {
                self.declared.insert(token.text.clone());
            }
        }
    }

    /// Numbers the items, and finds the names that are outside functions. If the brackets are not
    /// `is_regular`, there is no telling, and so all are.
    fn scopes(&mut self, lines: &[&[Lexeme]], is_regular: bool) {
        let (mut item, mut braces, mut brackets, mut has_macro) = (1, 0, 0, false);
        for line in lines {
            let is_code = line[0].text != "#";
            for token in *line {
                self.items.push(item);
                if !is_code {
                    continue;
                }
                braces += depth_change(token, ["{", "}"]);
                brackets += depth_change(token, ["(", ")"]);
                let is_outside = braces == 0 && brackets == 0;
                // A macro outside a function may declare its arguments.
                has_macro |= is_outside && self.macros.contains(&token.text);
                if is_word(token) && (is_outside || has_macro || !is_regular) {
                    self.global.insert(token.text.clone());
                }
                if is_outside && matches!(&*token.text, ";" | "}") {
                    (item, has_macro) = (item + 1, false);
                }
            }
        }
    }
}

/// Whether each directive, and each branch of each conditional, closes the brackets that it opens and no others.
fn is_balanced(lines: &[&[Lexeme]]) -> bool {
    let mut depths = vec![0];
    for line in lines {
        let mut depth = if line[0].text == "#" { 0 } else { depths.pop().unwrap_or(0) };
        for token in *line {
            depth += depth_change(token, ["{", "}"]) + depth_change(token, ["(", ")"]);
            if depth < 0 {
                return false;
            }
        }
        match (&*line[0].text, line.get(1).map_or("", |word| &word.text)) {
            ("#", _) if depth != 0 => return false,
            ("#", "if" | "ifdef" | "ifndef") => depths.push(0),
            ("#", "else" | "elif" | "endif") if depths.last() != Some(&0) => return false,
            ("#", "endif") => drop(depths.pop()),
            ("#", _) => {}
            _ => depths.push(depth),
        }
    }
    true
}
