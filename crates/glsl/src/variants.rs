//! The shaders that a text can become, depending on the macros that its host defines.

use crate::checker;
use crate::error::{Cause, Checked};
use crate::limits::{MAX_VARIANT_TOKENS, MAX_VARIANTS};
use crate::preprocess::{self, Test};
use crate::token::Kind;
use crate::{Error, Host, Shader, Source, Span, on_deep_stack};
use std::collections::HashSet;

/// A tree of the host's decisions. Tests that are spelt differently count as unrelated.
#[derive(Clone, Debug)]
pub enum Variants {
    /// Nothing more is left to the host.
    Shader(Box<Shader>),
    /// It fails, as it would on any driver.
    Invalid(Error),
    /// The text of an `#if` whose words are all the host's, then what follows if it holds and if not.
    Choice(String, Box<[Variants; 2]>),
}

struct Explorer<'a> {
    sources: &'a [Source],
    host: Host,
    count: usize,
    tokens: usize,
    /// Each name that a valid variant declares.
    declared: HashSet<String>,
    /// Each name that some variant lacks, and where.
    missing: Vec<(String, Span)>,
}

/// Checks each variant. It is an error if there are too many, if a host's macro stands in the code, or if
/// one fails here that a driver or a host might make good.
pub fn variants(sources: &[Source], host: Host) -> Result<Variants, Error> {
    on_deep_stack(sources, || {
        let (declared, missing) = Default::default();
        let mut explorer = Explorer { sources, host, count: 0, tokens: 0, declared, missing };
        let variants = explorer.explore(&[])?;
        // A host that turns a declaration off may be putting its own in that place.
        let usual = preprocess::run(sources).and_then(|input| checker::run(sources, &host, input));
        let usual: HashSet<String> = usual.iter().flat_map(names).collect();
        let is_foreign = |name: &String| usual.contains(name) || !explorer.declared.contains(name);
        match explorer.missing.iter().find(|(name, _)| is_foreign(name)) {
            Some((name, span)) => {
                Cause::Undecided.fault(*span, format!("`{name}` may come from outside the shader"))
            }
            None => Ok(variants),
        }
    })
}

fn names(shader: &Shader) -> impl Iterator<Item = String> {
    let variables = shader.variables.iter().map(|it| &it.name);
    let functions = shader.functions.iter().map(|it| &it.name);
    variables.chain(functions).chain(shader.structs.iter().map(|it| &it.name)).cloned()
}

impl Explorer<'_> {
    /// The variants that begin with these answers.
    fn explore(&mut self, answers: &[bool]) -> Checked<Variants> {
        let (tests, input) = preprocess::answered(self.sources, answers);
        self.count += 1;
        self.tokens += input.as_ref().map_or(0, |input| input.tokens.len());
        if let Some(Test { span, .. }) = tests.first()
            && (self.count > MAX_VARIANTS || self.tokens > MAX_VARIANT_TOKENS)
        {
            return Cause::Undecided.fault(*span, "the host's macros have too many combinations");
        }
        // The tests that had no answer were taken as false.
        let mut variants = self.leaf(&tests, input)?;
        for at in (answers.len()..tests.len()).rev() {
            let mut answers = answers.to_vec();
            answers.resize(at, false);
            answers.push(true);
            let arms = Box::new([self.explore(&answers)?, variants]);
            variants = Variants::Choice(tests[at].text.clone(), arms);
        }
        Ok(variants)
    }

    fn leaf(
        &mut self,
        tests: &[Test],
        input: Checked<preprocess::Preprocessed>,
    ) -> Checked<Variants> {
        if let Ok(input) = &input {
            let words = tests.iter().flat_map(|test| &test.macros);
            let macros: HashSet<&str> = words.map(|word| &**word).collect();
            let mut words = input.tokens.iter().filter(|token| token.kind == Kind::Word);
            if let Some(word) = words.find(|word| macros.contains(&*word.text)) {
                return Cause::Undecided
                    .fault(word.span, format!("the host may give `{}` any value", word.text));
            }
        }
        let failure = match input.and_then(|input| checker::run(self.sources, &self.host, input)) {
            Ok(shader) => {
                self.declared.extend(names(&shader));
                return Ok(Variants::Shader(Box::new(shader)));
            }
            Err(failure) => failure,
        };
        let (span, cause) = (failure.span, failure.cause);
        if !matches!(cause, Cause::Undeclared | Cause::Inconsistent) {
            let message = format!("with some of the host's macros, {}", failure.message);
            return Cause::Undecided.fault(span, message);
        }
        let error = failure.located(self.sources);
        if cause == Cause::Undeclared {
            self.missing.push((error.subject().unwrap_or_default().into(), span));
        }
        Ok(Variants::Invalid(error))
    }
}
