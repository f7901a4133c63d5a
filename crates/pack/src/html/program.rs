//! Turns a script or a page into the text to compress, and decides how that text is run.

use std::ops::Range;

use super::Source;
use super::outline::Outline;
use crate::Span;

/// A script that mentions one of these may count on running while its page loads.
const LOADING: [&str; 10] = [
    "onload",
    "'load'",
    "\"load\"",
    "`load`",
    "DOMContentLoaded",
    "readyState",
    "readystatechange",
    "currentScript",
    "document.write",
    "with(document)",
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Launch {
    /// The shortest, but `let`, `const`, `class` and strict code declare no globals.
    Eval,
    /// A timer's string runs as a true script.
    Timer,
    /// It replaces the document, which loads afresh.
    Write,
}

pub(super) struct Program {
    pub text: String,
    pub launch: Launch,
    pub sections: Vec<Span>,
    pub symbols: Vec<Span>,
}

impl Program {
    pub fn new(text: &str, source: Source) -> Self {
        if source == Source::Page {
            return Self::page(text, source);
        }
        let outline = Outline::new(text);
        let waits = LOADING.iter().any(|sign| text.contains(sign));
        // A hashbang must come first, and a served page puts a comment there.
        if waits || outline.is_module() || text.starts_with("#!") {
            return Self::page(text, source);
        }
        let is_lexical = outline.has_lexical_names() || text.contains("use strict");
        Self {
            text: text.into(),
            launch: if is_lexical { Launch::Timer } else { Launch::Eval },
            sections: vec![Span::new("script", 0..text.len())],
            symbols: symbols(&outline, 0..text.len()),
        }
    }

    /// The same as a whole page.
    pub fn page(text: &str, source: Source) -> Self {
        let text = if source == Source::Page { text.into() } else { wrap(text) };
        let sections = sections(&text);
        let scripts = sections.iter().filter(|section| section.name == "script");
        let symbols = scripts
            .flat_map(|script| {
                symbols(&Outline::new(&text[script.range.clone()]), script.range.clone())
            })
            .collect();
        Self { text, launch: Launch::Write, sections, symbols }
    }
}

/// The least page that runs `script`.
fn wrap(script: &str) -> String {
    let is_module = Outline::new(script).is_module();
    let lower = script.to_ascii_lowercase();
    if !["</script", "<!--", "\0", "\r"].iter().any(|hazard| lower.contains(hazard)) {
        let kind = if is_module { " type=module" } else { "" };
        return format!("<body><script{kind}>{script}</script>");
    }
    // The HTML parser would change it, so it goes in a string, and from there into an element.
    let escapes = [("\\", r"\\"), ("`", r"\`"), ("${", r"\${"), ("\r", r"\r"), ("\0", r"\x00")];
    let escapes = escapes.iter().chain(&[("</", r"<\/"), ("<!", r"<\!")]);
    let string = escapes.fold(script.to_owned(), |string, (from, to)| string.replace(from, to));
    let kind = if is_module { "type:`module`," } else { "" };
    format!(
        "<body><script>document.body.append(Object.assign(document.createElement`script`,\
         {{{kind}text:`{string}`}}))</script>"
    )
}

/// Each outermost declaration of the script at `range`, up to the next one.
fn symbols(outline: &Outline, range: Range<usize>) -> Vec<Span> {
    let starts: Vec<_> =
        outline.declarations().map(|(at, name)| (range.start + at, name)).collect();
    let ends = starts.iter().skip(1).map(|start| start.0).chain([range.end]);
    starts.iter().zip(ends).map(|(&(start, name), end)| Span::new(name, start..end)).collect()
}

/// A page's scripts and styles, and the markup between them.
fn sections(page: &str) -> Vec<Span> {
    let lower = page.to_ascii_lowercase();
    let (mut sections, mut done) = (Vec::new(), 0);
    for (tag, _) in lower.match_indices('<') {
        let name = ["script", "style"].into_iter().find(|name| lower[tag + 1..].starts_with(name));
        let Some(name) = name.filter(|_| tag >= done) else { continue };
        let Some(start) = lower[tag..].find('>').map(|at| tag + at + 1) else { break };
        let end = lower[start..].find(&format!("</{name}")).map_or(page.len(), |at| start + at);
        if start < end {
            sections.extend([Span::new("markup", done..start), Span::new(name, start..end)]);
            done = end;
        }
    }
    sections.extend((done < page.len()).then(|| Span::new("markup", done..page.len())));
    sections
}
