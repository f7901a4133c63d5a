//! Why a file could not be read or written.

/// Why a file could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("this is not an .mzk file")]
    NotMzk,
    #[error("the .mzk file is damaged or cut short: its checksum does not match")]
    Damaged,
    #[error(
        "the .mzk file is version {version}, newer than version {newest} that this program reads; upgrade Mazurka"
    )]
    NewerVersion { version: u8, newest: u8 },
    #[error("the .mzk file is too short for the mazes that it claims to hold")]
    TooShort,
    #[error("the .mzk file is malformed: {0}")]
    Malformed(&'static str),
    #[error("the .mzk file describes an impossible maze: {0}")]
    Impossible(mazurka_maze::Error),
    #[error("an .mzk file holds at most {max} {what}")]
    TooMany { what: &'static str, max: u64 },
    #[error("an .mzk file cannot hold this kind of grid")]
    UnknownGrid,
}

// By hand, because `#[from]` would make a report print the cause twice.
impl From<mazurka_maze::Error> for Error {
    fn from(cause: mazurka_maze::Error) -> Self {
        Self::Impossible(cause)
    }
}
