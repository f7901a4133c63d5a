//! What the checked tree leaves out: directives, precisions, qualifiers and old spellings.

use std::collections::{BTreeSet, HashMap};

use mazurka_glsl::{Entry, Expansion, Lexeme, Shader, Span, expand, split};

use crate::print::push;
use crate::squeeze::join;
use crate::{Dialect, Error, Options, Source};

const PRECISIONS: [&str; 3] = ["lowp", "mediump", "highp"];

pub struct Surface {
    expansion: Expansion,
    /// The opening directives and default precisions. They are kept as written, conditionals and all.
    head: Vec<Lexeme>,
    /// The qualifiers of each global's statement, by the name's text.
    qualifiers: HashMap<String, String>,
    /// Each default precision at the top level, by its first token.
    defaults: Vec<usize>,
    /// Each precision that qualifies something other than an external.
    precisions: Vec<usize>,
    /// A qualifier that the tree cannot keep.
    oddity: Option<usize>,
}

impl Surface {
    pub fn read(sources: &[Source]) -> Result<Self, Error> {
        let mut surface = Self {
            expansion: expand(sources)?,
            head: head(split(sources)?),
            qualifiers: HashMap::new(),
            defaults: Vec::new(),
            precisions: Vec::new(),
            oddity: None,
        };
        let (mut depth, mut start) = (0, 0);
        for at in 0..surface.expansion.code.len() {
            let text = &*surface.expansion.code[at].text;
            depth += i32::from(text == "{") - i32::from(text == "}");
            let ends_function = text == "}" && surface.is_function(start);
            if depth == 0 && (text == ";" || ends_function) {
                surface.note_statement(start, at);
                start = at + 1;
            }
        }
        Ok(surface)
    }

    fn is_function(&self, start: usize) -> bool {
        let code = &self.expansion.code[start..];
        code.iter()
            .position(|token| token.text == "{")
            .is_some_and(|at| at > 0 && code[at - 1].text == ")")
    }

    fn note_statement(&mut self, start: usize, end: usize) {
        let tokens = &self.expansion.code[start..end];
        let Some(first) = tokens.first() else { return };
        if first.text == "precision" {
            return self.defaults.push(start);
        }
        let (mut qualifiers, mut in_layout, mut is_external) = (String::new(), false, false);
        for token in tokens {
            let word = &*token.text;
            let stores = matches!(word, "uniform" | "varying" | "in" | "out");
            let refines = matches!(
                word,
                "flat" | "smooth" | "noperspective" | "centroid" | "sample" | "invariant"
            ) || matches!(
                word,
                "coherent" | "volatile" | "restrict" | "readonly" | "writeonly"
            );
            in_layout |= word == "layout";
            if !(in_layout || stores || refines || PRECISIONS.contains(&word)) {
                break;
            }
            push(&mut qualifiers, word);
            (in_layout, is_external) = (in_layout && word != ")", is_external || stores);
        }
        for (at, token) in (start..).zip(tokens) {
            if is_external {
                self.qualifiers.entry(token.text.clone()).or_insert_with(|| qualifiers.clone());
            } else if PRECISIONS.contains(&&*token.text) {
                self.precisions.push(at);
            }
            if token.text == "precise" || token.text == "invariant" && !is_external {
                self.oddity = self.oddity.or(Some(at));
            }
        }
    }

    fn is_in_head(&self, span: Span) -> bool {
        self.head
            .last()
            .is_some_and(|last| (span.file, span.start) <= (last.span.file, last.span.start))
    }

    /// Where and why rewriting the tree would lose something.
    pub fn obstacle(&self, shader: &Shader, options: &Options) -> Option<(Span, String)> {
        if options.dialect != Dialect::Same {
            return None;
        }
        if let Some(block) = shader.blocks.first() {
            let advice = "another ‹dialect› would make plain uniforms of it";
            return Some((
                block.span,
                format!("the block `{}` must be kept; {advice}", block.name),
            ));
        }
        let Expansion { code, assumptions, .. } = &self.expansion;
        let assumed =
            assumptions.iter().find(|name| !options.resolve && !self.is_in_head(name.span));
        if let Some(Lexeme { text, span, .. }) = assumed {
            let advice = format!("‹define› {text}=VALUE or ‹resolve› would settle it");
            return Some((*span, format!("`{text}` may be defined outside the shader; {advice}")));
        }
        let needed = self.precisions.iter().find(|&&at| self.raises_precision(at, shader));
        let Lexeme { text, span, .. } = &code[self.oddity.or(needed.copied())?];
        Some((*span, format!("this `{text}` must be kept; another ‹dialect› would drop it")))
    }

    /// Whether the precision at a token may be above the default for its type.
    fn raises_precision(&self, at: usize, shader: &Shader) -> bool {
        let code = &self.expansion.code;
        let rank = |at: usize| PRECISIONS.iter().position(|word| *word == code[at].text);
        let (family, unstated) = match &*code[at + 1].text {
            ty @ ("sampler2D" | "samplerCube") => (ty, Some(0)),
            ty if ty.contains("sampler") => (ty, None),
            ty if ty.starts_with(['i', 'u']) => ("int", Some(1)),
            _ => ("float", None),
        };
        let stated = self.defaults.iter().filter(|&&start| code[start + 2].text == family);
        let default = match stated.map(|&start| rank(start + 1)).min() {
            Some(lowest) => lowest,
            None if matches!(shader.entry, Entry::Main(..)) => unstated,
            None => Some(2),
        };
        !self.is_desktop(shader) && rank(at) > default
    }

    /// Whether its `#version` line names desktop GLSL.
    pub fn is_desktop(&self, shader: &Shader) -> bool {
        let lines = &self.expansion.directives;
        let embedded =
            lines.iter().any(|line| line[0].text == "version" && line[line.len() - 1].text == "es");
        shader.version.is_some_and(|version| version != 100) && !embedded
    }

    /// The directives and default precisions, which go before all code.
    pub fn preamble(&self, resolve: bool) -> String {
        let mut text = if resolve { String::new() } else { join(&self.head) };
        let is_missing = |token: &Lexeme| resolve || !self.is_in_head(token.span);
        for line in self.expansion.directives.iter().filter(|line| is_missing(&line[0])) {
            let gap = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            text += &format!("{gap}#{}\n", join(line));
        }
        for &start in self.defaults.iter().filter(|&&start| is_missing(&self.expansion.code[start]))
        {
            self.expansion.code[start..start + 4].iter().for_each(|it| push(&mut text, &it.text));
        }
        text
    }

    pub fn qualifiers(&self, name: &str) -> String {
        self.qualifiers.get(name).cloned().unwrap_or_default()
    }

    /// The names of lookups that say their sampler's shape, as `texture2D` does.
    pub fn old_names(&self) -> Vec<String> {
        let is_shaped = |name: &str| ["1D", "2D", "3D", "Cube"].iter().any(|it| name.contains(it));
        let calls = self.expansion.code.windows(2).filter(|pair| pair[1].text == "(");
        let names =
            calls.map(|pair| &pair[0].text).filter(|it| it.starts_with("tex") && is_shaped(it));
        names.cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The opening lines that have no code and define no macro, up to where no `#if` is open.
fn head(mut tokens: Vec<Lexeme>) -> Vec<Lexeme> {
    let (mut open, mut read, mut end) = (0, 0, 0);
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        let words: Vec<&str> = line.iter().take(5).map(|token| &*token.text).collect();
        match words[..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => open += 1,
            ["#", "endif", ..] => open -= 1,
            ["#", "else" | "elif" | "version" | "extension" | "pragma", ..] => {}
            ["precision", level, _, ";"] if PRECISIONS.contains(&level) => {}
            _ => break,
        }
        read += line.len();
        end = if open == 0 { read } else { end };
    }
    tokens.truncate(end);
    tokens
}
