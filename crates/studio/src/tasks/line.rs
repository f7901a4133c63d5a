//! A command line, for the user to copy.

/// The words after the command.
#[derive(Clone, Default)]
pub(super) struct Line(Vec<String>);

impl Line {
    pub fn word(&mut self, word: impl ToString) -> &mut Self {
        self.0.push(word.to_string());
        self
    }

    pub fn flag(&mut self, name: &str, value: Option<impl ToString>) -> &mut Self {
        self.0.extend(value.into_iter().flat_map(|value| [name.into(), value.to_string()]));
        self
    }

    pub fn of(&self, command: &str) -> String {
        let words = ["mazurka", command].into_iter().chain(self.0.iter().map(String::as_str));
        shlex::try_join(words).unwrap_or_default()
    }
}
