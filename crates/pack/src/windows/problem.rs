//! Why objects could not be linked.

/// Why objects could not be linked. Each message says what to do.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Problem {
    #[error("cannot read {file}: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("cannot find {0}; give its folder with /LIBPATH:, or the DLLs' folder with ‹dll_path›")]
    NoLibrary(String),
    #[error("{0} is not a COFF object, a library or a DLL; for nasm, assemble with -fwin32")]
    NotObject(String),
    #[error("{file} is damaged: {cause}")]
    Damaged { file: String, cause: String },
    #[error(
        "{0} is not for 32-bit x86; build it with MSVC's x86 tools, i686-w64-mingw32-gcc, nasm -fwin32 or rustc --target i686-pc-windows-msvc"
    )]
    Not32Bit(String),
    #[error(
        "{0} was built for link-time code generation, so it holds no machine code; build it without /GL or -flto"
    )]
    NoMachineCode(String),
    #[error("{0} uses thread-local storage, which a tiny header lacks; use a plain global")]
    ThreadLocal(String),
    #[error(
        "{file} has a relocation of type {kind} in {section}, where only 32-bit addresses work"
    )]
    Relocation { file: String, section: String, kind: u16 },
    #[error("{symbol} is defined in both {first} and {second}; remove one, or make it static")]
    Duplicate { symbol: String, first: String, second: String },
    #[error("{}", .0.join("\n"))]
    Undefined(Vec<String>),
    #[error("no object defines the entry point {0}; name it with ‹entry›")]
    NoEntry(String),
    #[error("{0} is not in ‹dll_path›; give the folder of 32-bit DLLs, or leave it out")]
    NoDll(String),
    #[error("{dll} in ‹dll_path› does not export {function}")]
    NoExport { dll: String, function: String },
    #[error("{0} is forwarded from one DLL to another in a loop")]
    ForwardLoop(String),
    #[error("{0} imports need the folder of 32-bit DLLs; give ‹dll_path›, or use ‹imports› safe")]
    NeedsDlls(super::Imports),
    #[error("{0}; use ‹imports› safe")]
    Unhashable(String),
    #[error("the program needs {size} bytes {what}, and the limit is {limit}")]
    TooLarge { what: &'static str, size: u64, limit: u64 },
}

impl Problem {
    pub(super) fn damaged(file: &str, cause: impl ToString) -> Self {
        Self::Damaged { file: file.into(), cause: cause.to_string() }
    }
}
