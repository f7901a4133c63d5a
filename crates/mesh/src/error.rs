//! Why a file could not be read, and where in it.

use std::fmt::Display;

/// Why a file could not be read. The message gives a line, a byte offset or a part of the file.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Self(printable(&message.to_string()))
    }

    pub(crate) fn within(self, part: impl Display) -> Self {
        Self::new(format_args!("{part}: {self}"))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.within(format_args!("line {line}"))
    }

    pub(crate) fn at_byte(self, offset: usize) -> Self {
        self.within(format_args!("byte {offset}"))
    }
}

/// Messages quote the file, so they are cut short and lose what a terminal would obey.
pub(crate) fn printable(message: &str) -> String {
    message.chars().take(400).map(|c| if c.is_control() { '?' } else { c }).collect()
}

/// Returns an [`Error`] with a formatted message.
macro_rules! bail {
    ($($message:tt)*) => {
        return Err($crate::Error::new(format_args!($($message)*)))
    };
}
pub(crate) use bail;
