//! The preprocessor: obeys directives and expands macros, leaving one list of tokens.

mod condition;
mod directive;
mod expansion;

use crate::error::{Checked, fault};
use crate::token::{self, Kind, Token};
use crate::{Source, Span};
use directive::Conditional;
use expansion::{Macro, Pending};
use std::collections::{HashMap, HashSet};
use std::iter::Peekable;
use std::rc::Rc;

pub(crate) struct Preprocessed {
    /// The last is a [`Kind::End`].
    pub tokens: Vec<Token>,
    /// If `mainImage` is a macro, a function of that name that uses it. It too has an end.
    pub entry_wrapper: Option<Vec<Token>>,
    pub version: Option<u32>,
    /// The lines that speak to the driver, without their `#`.
    pub directives: Vec<Vec<Token>>,
    /// Each use of a macro whose meaning the sources had not settled.
    pub assumptions: Vec<Token>,
}

struct Preprocessor {
    input: Peekable<std::vec::IntoIter<Token>>,
    /// What is read before any more input, last first.
    pending: Vec<Pending>,
    macros: HashMap<Rc<str>, Rc<Macro>>,
    /// The macros whose expansions are being read, outermost first.
    active: Vec<Rc<Macro>>,
    /// How many arguments are being expanded inside one another.
    argument_depth: usize,
    tokens_handled: usize,
    conditionals: Vec<Conditional>,
    version: Option<u32>,
    /// What `#line` has added to `__LINE__`, and the source in which it did.
    line_shift: (u32, i64),
    /// What `#line` has made of `__FILE__`.
    file_number: u32,
    /// The macros that the sources have defined or undefined.
    settled: HashSet<Rc<str>>,
    directives: Vec<Vec<Token>>,
    assumptions: Vec<Token>,
}

pub(crate) fn run(sources: &[Source]) -> Checked<Preprocessed> {
    let mut input = Vec::new();
    for (file, source) in (0..).zip(sources) {
        input.append(&mut token::split(&source.text, file)?);
    }
    let last = input.last().map_or_else(Span::default, |token| token.span);
    let mut tokens = Vec::with_capacity(input.len() + 1);
    let mut preprocessor = Preprocessor {
        input: input.into_iter().peekable(),
        pending: Vec::new(),
        macros: HashMap::new(),
        active: Vec::new(),
        argument_depth: 0,
        tokens_handled: 0,
        conditionals: Vec::new(),
        version: None,
        line_shift: (0, 0),
        file_number: 0,
        settled: HashSet::new(),
        directives: Vec::new(),
        assumptions: Vec::new(),
    };
    preprocessor.predefine("HW_PERFORMANCE", 1);
    preprocessor.define_version(300, true);
    while let Some(token) = preprocessor.next_expanded()? {
        tokens.push(token);
    }
    if let Some(open) = preprocessor.conditionals.last() {
        return fault(open.span, "this has no `#endif`");
    }
    tokens.push(Token::new(Kind::End, "", Span { start: last.end, ..last }));
    let entry_wrapper = preprocessor.entry_wrapper(&tokens[tokens.len() - 1]);
    let Preprocessor { version, directives, assumptions, .. } = preprocessor;
    Ok(Preprocessed { tokens, entry_wrapper, version, directives, assumptions })
}

impl Preprocessor {
    /// The next token of the sources that is neither in a directive nor left out by one.
    fn next_input(&mut self) -> Checked<Option<Token>> {
        while let Some(token) = self.input.next() {
            if token.starts_line && token.is("#") {
                let line: Vec<_> =
                    std::iter::from_fn(|| self.input.next_if(|next| !next.starts_line)).collect();
                if let Some((name, rest)) = line.split_first() {
                    self.directive(name, rest)?;
                }
            } else if !self.is_skipping() {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    /// None too if the macro cannot be called, since it may only rename a function.
    fn entry_wrapper(&mut self, end: &Token) -> Option<Vec<Token>> {
        let span = self.macros.get("mainImage")?.span;
        let placed = |text: &str| {
            let tokens = token::split(text, 0).ok()?;
            Some(tokens.into_iter().map(|token| Token { span, ..token }).collect::<Vec<_>>())
        };
        let head = placed("void mainImage(out vec4 main_colour, vec2 main_place) {")?;
        let call = self.expand_all(placed("mainImage(main_colour, main_place); }")?, span).ok()?;
        Some([head, call, vec![end.clone()]].concat())
    }

    /// Notes that the result depends on what `name` means.
    fn consult(&mut self, name: &Token) {
        if name.kind == Kind::Word && !self.settled.contains(&name.text) {
            self.assumptions.push(name.clone());
        }
    }

    fn is_defined(&self, name: &str) -> bool {
        self.macros.contains_key(name) || matches!(name, "__LINE__" | "__FILE__")
    }

    fn predefine(&mut self, name: &str, value: u32) {
        let body = [Token::new(Kind::Number, &value.to_string(), Span::default())];
        self.macros.insert(name.into(), Rc::new(Macro::new(Span::default(), None, &body)));
    }

    fn define_version(&mut self, number: u32, embedded: bool) {
        self.predefine("__VERSION__", number);
        for name in ["GL_ES", "GL_FRAGMENT_PRECISION_HIGH"] {
            if embedded {
                self.predefine(name, 1);
            } else {
                self.macros.remove(name);
            }
        }
    }
}
