//! Sums of numbers, characters and symbols, with C's operators.

/// A number, or an offset from an address that is not known yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Value {
    pub number: i64,
    pub base: Option<Base>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Base {
    /// The start of a section, by its index.
    Section(usize),
    Undefined(String),
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self { number, base: None }
    }
}

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 6] =
    [&["==", "!="], &["|"], &["&"], &["<<", ">>"], &["+", "-"], &["*", "/"]];

const MOST_BRACKETS: usize = 32;

pub(crate) fn evaluate(text: &str, look_up: &dyn Fn(&str) -> Value) -> Result<Value, String> {
    let mut parser = Parser { rest: text, look_up, depth: 0 };
    let value = parser.binary(0)?;
    match parser.rest.trim() {
        "" => Ok(value),
        rest => Err(format!("unexpected {rest}")),
    }
}

pub(crate) fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_.$@?".contains(letter)
}

struct Parser<'a> {
    rest: &'a str,
    look_up: &'a dyn Fn(&str) -> Value,
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn binary(&mut self, level: usize) -> Result<Value, String> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.eat(operator)) {
            left = apply(operator, left, self.binary(level + 1)?);
        }
        Ok(left)
    }

    fn unary(&mut self) -> Result<Value, String> {
        self.depth += 1;
        let value = if self.depth > MOST_BRACKETS {
            Err("the expression is nested too deeply".into())
        } else if self.eat("-") {
            self.unary().map(|value| apply("-", 0.into(), value))
        } else if self.eat("~") {
            self.unary().map(|value| apply("-", (-1).into(), value))
        } else if self.eat("(") {
            self.binary(0).and_then(|value| self.eat(")").then_some(value).ok_or("no )".into()))
        } else {
            self.atom()
        };
        self.depth -= 1;
        value
    }

    fn atom(&mut self) -> Result<Value, String> {
        if self.eat("'") {
            let (letters, rest) = self.rest.split_once('\'').ok_or("no closing quote")?;
            self.rest = rest;
            return Ok(letters.bytes().rfold(0, |sum, byte| sum << 8 | i64::from(byte)).into());
        }
        let text = self.rest.trim_start();
        let word;
        (word, self.rest) = text.split_at(text.find(|c| !is_in_name(c)).unwrap_or(text.len()));
        let number = match word.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None if word.starts_with(|c: char| !c.is_ascii_digit()) => {
                return Ok((self.look_up)(word));
            }
            None => word.parse(),
        };
        number.map(Value::from).map_err(|_| format!("expected a value at \"{text}\""))
    }
}

/// Arithmetic that makes no sense for an address keeps its base, since on the first pass every
/// later label looks like one.
fn apply(operator: &str, left: Value, right: Value) -> Value {
    let (a, b) = (left.number, right.number);
    let number = match operator {
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b).unwrap_or(0),
        "<<" => a.wrapping_shl(b as u32),
        ">>" => a.wrapping_shr(b as u32),
        "&" => a & b,
        "|" => a | b,
        _ => i64::from((a == b) == (operator == "==")),
    };
    let cancels = operator == "-" && left.base == right.base;
    Value { number, base: left.base.or(right.base).filter(|_| !cancels) }
}
