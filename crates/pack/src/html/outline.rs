//! Finds the outermost tokens of a script: enough to tell a module, and to name its parts.

/// Keywords after which a slash begins a regular expression.
const OPERATORS: [&str; 10] =
    ["return", "typeof", "case", "in", "of", "void", "delete", "else", "yield", "await"];

/// The tokens outside all brackets, with their offsets. A string, or a bracket's contents, is left
/// as its first character.
pub(super) struct Outline<'a>(Vec<(usize, &'a str)>);

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

fn begins_value(letter: char) -> bool {
    is_name(letter) || "([{`'\"".contains(letter)
}

/// The length of a literal, up to and including the first of `ends` that is not escaped.
fn literal(rest: &str, ends: &[&str]) -> usize {
    let (bytes, mut at, mut in_class) = (rest.as_bytes(), 1, false);
    while at < bytes.len() {
        let end = ends.iter().find(|end| bytes[at..].starts_with(end.as_bytes()));
        match (bytes[at], end) {
            (b'\\', _) => at += 1,
            (byte, Some(end)) if !in_class || byte == b'\n' => return at + end.len(),
            (b'[', _) => in_class = bytes[0] == b'/',
            (b']', _) => in_class = false,
            _ => {}
        }
        at += 1;
    }
    rest.len()
}

impl<'a> Outline<'a> {
    pub fn new(script: &'a str) -> Self {
        let (mut tokens, mut open) = (Vec::new(), Vec::new());
        let (mut at, mut after_value) = (0, false);
        while let Some(first) = script[at..].chars().next() {
            let rest = &script[at..];
            if rest.starts_with("//") || at == 0 && rest.starts_with("#!") {
                at += rest.find(['\n', '\r', '\u{2028}', '\u{2029}']).unwrap_or(rest.len());
                continue;
            } else if let Some(comment) = rest.strip_prefix("/*") {
                at += comment.find("*/").map_or(rest.len(), |end| end + 4);
                continue;
            } else if first.is_whitespace() {
                at += first.len_utf8();
                continue;
            }
            let outermost = open.is_empty();
            let mut token = &rest[..first.len_utf8()];
            let closes_template = matches!(first, ')' | ']' | '}') && open.pop() == Some('`');
            let length;
            (length, after_value) = match first {
                _ if first == '`' || closes_template => {
                    let length = literal(rest, &["`", "${"]);
                    let goes_on = rest[..length].ends_with("${");
                    open.extend(goes_on.then_some('`'));
                    (length, !goes_on)
                }
                '"' | '\'' => (literal(rest, &[token, "\n"]), true),
                '/' if !after_value => (literal(rest, &["/", "\n"]), true),
                '(' | '[' | '{' => {
                    open.push(first);
                    (1, false)
                }
                '+' | '-' if rest[1..].starts_with(first) => (2, after_value),
                _ if is_name(first) => {
                    token = &rest[..rest.find(|letter| !is_name(letter)).unwrap_or(rest.len())];
                    (token.len(), !OPERATORS.contains(&token))
                }
                _ => (token.len(), matches!(first, ')' | ']' | '.')),
            };
            tokens.extend(outermost.then_some((at, token)));
            at += length;
        }
        Self(tokens)
    }

    /// Each use of one of `keywords` that is not a property: its offset, and the token after it.
    fn uses(&self, keywords: &[&str]) -> impl Iterator<Item = (usize, &'a str)> {
        self.0.windows(2).enumerate().filter_map(move |(index, pair)| {
            let is_property = index > 0 && self.0[index - 1].1 == ".";
            (keywords.contains(&pair[0].1) && !is_property).then_some((pair[0].0, pair[1].1))
        })
    }

    pub fn is_module(&self) -> bool {
        self.uses(&["import", "export"]).any(|(_, next)| next != "(")
            || self
                .uses(&["await"])
                .any(|(at, next)| next.starts_with(begins_value) && !self.in_arrow(at))
    }

    /// Whether the statement at `offset` may be the body of an `async` arrow function.
    fn in_arrow(&self, offset: usize) -> bool {
        let before = self.0[..self.0.partition_point(|token| token.0 <= offset)].windows(2).rev();
        let mut statement = before.take_while(|pair| pair[1].1 != ";").take(1000);
        statement.any(|pair| pair[0].1 == "async" && pair[1].1 != "function")
    }

    /// Whether it declares names that `eval` would keep to itself.
    pub fn has_lexical_names(&self) -> bool {
        self.uses(&["let", "const", "class"]).next().is_some()
    }

    /// Where each declaration begins, and its first name.
    pub fn declarations(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let keywords = &["function", "class", "let", "const", "var"];
        self.uses(keywords).filter(|(_, name)| name.starts_with(is_name))
    }
}
