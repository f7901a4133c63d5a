//! Finds a page's start tags, as far as is needed to tell what it links to.

use std::ops::Range;

/// Elements whose content is text, whatever it looks like.
const RAW_TEXT: [&str; 9] =
    ["iframe", "noembed", "noframes", "noscript", "script", "style", "textarea", "title", "xmp"];

/// A start tag, or the doctype under the name `!doctype`.
pub(super) struct Tag<'a> {
    /// In lower case, as the attributes' names are.
    pub name: String,
    pub attributes: Vec<(String, &'a str)>,
    /// For an element of raw text, this takes in its content and its end tag.
    pub range: Range<usize>,
}

impl<'a> Tag<'a> {
    pub fn get(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1)
    }

    /// Whether the attribute has this value, in any letter case.
    pub fn has(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|given| given.trim().eq_ignore_ascii_case(value))
    }
}

pub(super) fn tags(page: &str) -> Vec<Tag<'_>> {
    let mut reader = Reader { page, lower: page.to_ascii_lowercase(), at: 0 };
    let mut tags = Vec::new();
    while let Some(found) = page[reader.at..].find('<') {
        reader.at += found + 1;
        let rest = &reader.lower[reader.at..];
        if rest.starts_with("!--") {
            // The dashes that open a comment may also close it.
            reader.pass("-->");
        } else if rest.starts_with(|first: char| first.is_ascii_alphabetic())
            || rest.starts_with("!doctype")
        {
            tags.extend(reader.tag());
        }
    }
    tags
}

struct Reader<'a> {
    page: &'a str,
    lower: String,
    at: usize,
}

fn ends_name(letter: char) -> bool {
    letter.is_ascii_whitespace() || letter == '/' || letter == '>'
}

impl<'a> Reader<'a> {
    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let rest = &self.page[self.at..];
        let taken = &rest[..rest.find(ends).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, letter: char) -> bool {
        let is_next = self.page[self.at..].starts_with(letter);
        self.at += usize::from(is_next);
        is_next
    }

    /// Moves past the next `mark`. If there is none, it moves to the end and is false.
    fn pass(&mut self, mark: &str) -> bool {
        let found = self.lower[self.at..].find(mark);
        self.at = found.map_or(self.page.len(), |found| self.at + found + mark.len());
        found.is_some()
    }

    /// The tag whose `<` has just been read. None if the page ends within it.
    fn tag(&mut self) -> Option<Tag<'a>> {
        let start = self.at - 1;
        let (name, mut attributes) = (self.take_until(ends_name).to_ascii_lowercase(), Vec::new());
        loop {
            self.take_until(|letter| letter == '>' || !ends_name(letter));
            if self.eat('>') {
                break;
            } else if self.at == self.page.len() {
                return None;
            }
            let name = self.take_until(|letter| letter == '=' || ends_name(letter));
            attributes.push((name.to_ascii_lowercase(), self.value()));
        }
        if RAW_TEXT.contains(&name.as_str()) {
            let end = format!("</{name}");
            while self.pass(&end) && !self.page[self.at..].starts_with(ends_name) {}
            if !self.pass(">") {
                return None;
            }
        }
        Some(Tag { name, attributes, range: start..self.at })
    }

    fn value(&mut self) -> &'a str {
        self.take_until(|letter| !letter.is_ascii_whitespace());
        if !self.eat('=') {
            return "";
        }
        self.take_until(|letter| !letter.is_ascii_whitespace());
        let Some(quote) = ['"', '\''].into_iter().find(|&quote| self.eat(quote)) else {
            return self.take_until(|letter| letter.is_ascii_whitespace() || letter == '>');
        };
        let value = self.take_until(|letter| letter == quote);
        self.eat(quote);
        value
    }
}
