//! The words in a presentation, which can be replaced for another language.

use std::{collections::BTreeMap, sync::LazyLock};

use toml::de::{DeTable, DeValue};

use crate::Error;

/// The most letters in one entry.
const MAX_LETTERS: usize = 1000;

static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
    let entries = entries(Words::ENGLISH).expect("the bundled words are valid");
    Words {
        texts: entries.into_iter().map(|entry| (entry.name, entry.text)).collect(),
        replaced: 0,
    }
});

/// Every name, caption, legend and line of pseudocode. The default is English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// By table and key, as in `bfs.name`.
    texts: BTreeMap<String, String>,
    replaced: usize,
}

impl Default for Words {
    fn default() -> Self {
        ENGLISH.clone()
    }
}

struct Entry {
    name: String,
    text: String,
    /// Where it is in its file.
    offset: usize,
}

impl Words {
    /// The English words as TOML, for a translator to start from.
    pub const ENGLISH: &str = include_str!("words.toml");

    /// English, with the entries that `toml` gives in their place.
    pub fn from_toml(toml: &str) -> Result<Self, Error> {
        let mut words = Self::default();
        for Entry { name, text, offset } in entries(toml)? {
            let refuse = |problem| Err(at(toml, offset, problem));
            let Some(english) = words.texts.get_mut(&name) else {
                return refuse(format!("there is no entry named {name}"));
            };
            let (lines, wanted) = (text.lines().count(), english.lines().count());
            let lost = ["{names}", "{cost}"]
                .into_iter()
                .find(|it| english.contains(it) && !text.contains(it));
            if let Some(lost) = lost {
                return refuse(format!("{name} must keep {lost}"));
            } else if name.ends_with(".code") && lines != wanted {
                return refuse(format!(
                    "{name} has {lines} lines; it must have {wanted}, since they are lit by number"
                ));
            } else if text.chars().count() > MAX_LETTERS {
                return refuse(format!("{name} is past the limit of {MAX_LETTERS} letters"));
            }
            *english = if name.ends_with(".code") {
                text
            } else {
                text.lines().collect::<Vec<_>>().join(" ")
            };
            words.replaced += 1;
        }
        Ok(words)
    }

    /// How many entries were replaced, and how many there are.
    pub fn replaced(&self) -> (usize, usize) {
        (self.replaced, self.texts.len())
    }

    pub(super) fn get(&self, table: &str, key: &str) -> &str {
        &self.texts[&format!("{table}.{key}")]
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        self.texts.values().map(String::as_str)
    }
}

fn at(toml: &str, offset: usize, problem: String) -> Error {
    Error::Words {
        line: toml.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1,
        problem,
    }
}

fn entries(toml: &str) -> Result<Vec<Entry>, Error> {
    let tables = DeTable::parse(toml).map_err(|error| {
        at(toml, error.span().map_or(0, |span| span.start), error.message().into())
    })?;
    let mut entries = Vec::new();
    for (table, keys) in tables.get_ref() {
        let DeValue::Table(keys) = keys.get_ref() else {
            let problem = format!("{} must come under a heading, such as [bfs]", table.get_ref());
            return Err(at(toml, table.span().start, problem));
        };
        for (key, value) in keys {
            let (name, offset) =
                (format!("{}.{}", table.get_ref(), key.get_ref()).to_lowercase(), key.span().start);
            let DeValue::String(text) = value.get_ref() else {
                return Err(at(toml, offset, format!("{name} must be text in quotes")));
            };
            let lines = text
                .lines()
                .map(|line| line.trim_end().replace('\t', "  ").replace(char::is_control, " "));
            let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
            entries.push(Entry { name, text, offset });
        }
    }
    Ok(entries)
}
