//! What a caller asks of the linker.

use std::path::PathBuf;

/// Whether a program has a console. It parses from its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Subsystem {
    /// It has none.
    #[default]
    Windows,
    /// It has one.
    Console,
}

/// A header, and the decoder in it. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Header {
    /// The smaller decoder, for up to 8 KiB of code and data.
    #[strum(serialize = "1k")]
    Small,
    /// The stronger model.
    #[strum(serialize = "4k")]
    Large,
}

/// How a program finds its imports. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Imports {
    /// By 32-bit hashes, with forwarding followed as it starts. It needs no DLLs to link.
    Safe,
    /// By 24-bit hashes, checked against and with forwarding followed in the DLLs given.
    Hashed,
    /// By a short hash that is only known to work with the very DLLs given.
    Fitted,
}

/// How to link.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// The function that starts the program. By default, the first of `WinMainCRTStartup`,
    /// `mainCRTStartup`, `start` and `main` that is defined.
    pub entry: Option<String>,
    /// Whether the program has a console.
    pub subsystem: Subsystem,
    /// Folders to look for libraries in.
    pub library_path: Vec<PathBuf>,
    /// Folders with the DLLs that the program will run with.
    pub dll_path: Vec<PathBuf>,
    /// By default, whichever gives the smaller file.
    pub header: Option<Header>,
    /// By default safe, or with a `dll_path` fitted under the 1k header and hashed under the 4k one.
    pub imports: Option<Imports>,
    /// Whether a safer form is taken if the chosen `imports` cannot work, as it is for the default.
    pub imports_fall_back: bool,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
    /// Whether to look in kernel32, msvcrt and the libraries that objects ask for.
    pub default_libraries: bool,
    /// Whether to run C++'s global constructors.
    pub constructors: bool,
    /// Whether even code whose address is taken may lose its alignment.
    pub unalign_code: bool,
    /// Whether the program can use addresses above 2 GiB.
    pub large_addresses: bool,
    /// Pairs of DLLs, of which the second is loaded in place of the first.
    pub replace_dlls: Vec<(String, String)>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            entry: None,
            subsystem: Subsystem::Windows,
            library_path: Vec::new(),
            dll_path: Vec::new(),
            header: None,
            imports: None,
            imports_fall_back: false,
            effort: 5,
            default_libraries: true,
            constructors: true,
            unalign_code: false,
            large_addresses: false,
            replace_dlls: Vec::new(),
        }
    }
}

impl Options {
    /// Sets [`entry`](field@Self::entry).
    #[must_use]
    pub fn entry(self, entry: Option<String>) -> Self {
        Self { entry, ..self }
    }

    /// Sets [`subsystem`](field@Self::subsystem).
    #[must_use]
    pub fn subsystem(self, subsystem: Subsystem) -> Self {
        Self { subsystem, ..self }
    }

    /// Sets [`library_path`](field@Self::library_path).
    #[must_use]
    pub fn library_path(self, library_path: Vec<PathBuf>) -> Self {
        Self { library_path, ..self }
    }

    /// Sets [`dll_path`](field@Self::dll_path).
    #[must_use]
    pub fn dll_path(self, dll_path: Vec<PathBuf>) -> Self {
        Self { dll_path, ..self }
    }

    /// Sets [`header`](field@Self::header).
    #[must_use]
    pub fn header(self, header: Option<Header>) -> Self {
        Self { header, ..self }
    }

    /// Sets [`imports`](field@Self::imports).
    #[must_use]
    pub fn imports(self, imports: Option<Imports>) -> Self {
        Self { imports, ..self }
    }

    /// Sets [`imports_fall_back`](field@Self::imports_fall_back).
    #[must_use]
    pub fn imports_fall_back(self, imports_fall_back: bool) -> Self {
        Self { imports_fall_back, ..self }
    }

    /// Sets [`effort`](field@Self::effort).
    #[must_use]
    pub fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }

    /// Sets [`default_libraries`](field@Self::default_libraries).
    #[must_use]
    pub fn default_libraries(self, default_libraries: bool) -> Self {
        Self { default_libraries, ..self }
    }

    /// Sets [`constructors`](field@Self::constructors).
    #[must_use]
    pub fn constructors(self, constructors: bool) -> Self {
        Self { constructors, ..self }
    }

    /// Sets [`unalign_code`](field@Self::unalign_code).
    #[must_use]
    pub fn unalign_code(self, unalign_code: bool) -> Self {
        Self { unalign_code, ..self }
    }

    /// Sets [`large_addresses`](field@Self::large_addresses).
    #[must_use]
    pub fn large_addresses(self, large_addresses: bool) -> Self {
        Self { large_addresses, ..self }
    }

    /// Sets [`replace_dlls`](field@Self::replace_dlls).
    #[must_use]
    pub fn replace_dlls(self, replace_dlls: Vec<(String, String)>) -> Self {
        Self { replace_dlls, ..self }
    }
}
