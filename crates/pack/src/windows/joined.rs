//! Links one of Mazurka's own hosts with an object from elsewhere. It is no part of the stable interface.

use super::{
    Folders, Options, Problem,
    coff::{Object, Value},
    gather::set_alignments,
    library::Library,
    program::Chunk,
    resolve::Resolver,
    symbols::Symbols,
};
use crate::{Error, Packed, Progress};

/// The functions of kernel32 that an object may import, with no library to say where they are.
const KERNEL: [&str; 2] = ["OpenFile", "ReadFile"];

/// A 32-bit COFF object, and how a host meets it.
#[derive(Clone, Copy, Debug)]
pub struct Guest<'a> {
    /// The name that errors give.
    pub name: &'a str,
    /// The file.
    pub bytes: &'a [u8],
    /// Each name that the host uses, and the object's symbol that it stands for.
    pub symbols: &'a [(&'a str, &'a str)],
    /// Each symbol that the object leaves to the host, and how many bytes of zeros it is.
    pub zeros: &'a [(&'a str, u32)],
}

/// The global symbols that an object defines.
pub fn defined(name: &str, bytes: &[u8]) -> Result<Vec<String>, Error> {
    let symbols = Object::read(name, bytes)?.symbols.into_iter();
    let defined = symbols.filter(|it| it.is_global && matches!(it.value, Value::At { .. }));
    Ok(defined.map(|symbol| symbol.name).collect())
}

/// The same as [`link_assembly_in`](super::link_assembly_in), with as much of the `guest` as the host reaches.
pub fn link(
    folders: &dyn Folders,
    source: &str,
    constants: &[(&str, i64)],
    scratch: u32,
    guest: Guest,
    options: &Options,
    progress: Progress,
) -> Result<Packed, Error> {
    let mut symbols = Symbols::default();
    symbols.load(Object::read(guest.name, guest.bytes)?, false)?;
    let exports = KERNEL.map(|function| (function.into(), false)).into();
    let mut resolver =
        Resolver::new(symbols, vec![Library::Dll { name: "kernel32".into(), exports }]);
    let mut outside = vec![("scratch", resolver.reserve("scratch", scratch))];
    for &(name, size) in guest.zeros {
        resolver.reserve(name, size);
    }
    for &(ours, theirs) in guest.symbols {
        let missing = || Problem::Undefined(vec![format!("{} has no {theirs}", guest.name)]);
        outside.push((ours, resolver.global(theirs)?.ok_or_else(missing)?));
    }
    resolver.follow()?;
    let mut program = resolver.program;
    set_alignments(&mut program, options);
    program.entry = Chunk::start(program.assemble(source, constants, &outside));
    super::pack(folders, &program, options, progress)
}
