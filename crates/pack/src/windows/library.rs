//! Looks symbols up in import libraries, static libraries and DLLs.

use std::{collections::HashMap, path::Path};

use object::{
    Architecture, FileKind,
    read::{
        archive::{ArchiveFile, ArchiveOffset},
        coff::{ImportFile, ImportName},
    },
};

use super::{
    Problem,
    coff::{Object, Value},
    dll,
    folders::File,
    program::Import,
};

pub(super) enum Library<'a> {
    Archive {
        file: &'a File,
        archive: ArchiveFile<'a>,
        index: HashMap<&'a [u8], ArchiveOffset>,
    },
    /// Each export, and whether it is data.
    Dll {
        name: String,
        exports: HashMap<String, bool>,
    },
}

pub(super) enum Member<'a> {
    Import(Import),
    Object(Object<'a>),
}

impl<'a> Library<'a> {
    /// None if it is another kind of file.
    pub fn open(file: &'a File) -> Result<Option<Self>, Problem> {
        let read_archive = || {
            let archive = ArchiveFile::parse(&file.bytes[..])?;
            let mut index = HashMap::new();
            for symbol in archive.symbols()?.into_iter().flatten() {
                symbol.map(|symbol| _ = index.entry(symbol.name()).or_insert(symbol.offset()))?;
            }
            object::Result::Ok(Some(Self::Archive { file, archive, index }))
        };
        match FileKind::parse(&file.bytes[..]) {
            Ok(FileKind::Pe32 | FileKind::Pe64) => {
                let exports = dll::exports(&file.name, &file.bytes)?;
                let name = Path::new(&file.name).file_name().unwrap_or_default().display();
                let exports = exports.into_iter().map(|it| (it.name, it.is_data)).collect();
                Ok(Some(Self::Dll { name: name.to_string(), exports }))
            }
            _ if file.bytes.starts_with(&object::archive::MAGIC) => {
                read_archive().map_err(|cause| Problem::damaged(&file.name, cause))
            }
            _ => Ok(None),
        }
    }

    pub fn find(&self, symbol: &str) -> Result<Option<Member<'a>>, Problem> {
        if let Self::Dll { name, exports } = self {
            // Without the prefix it would be given a jump, which cannot stand in for data.
            let slot_of = symbol.strip_prefix("__imp_");
            let is_usable = |name: &&str| {
                exports.get(*name).is_some_and(|is_data| !is_data || slot_of.is_some())
            };
            let symbol = slot_of.unwrap_or(symbol);
            let function = [undecorated(symbol), symbol].into_iter().find(is_usable);
            return Ok(function.map(|function| Member::Import(Import::new(name, function))));
        }
        let Some((name, bytes)) = self.member(symbol)? else { return Ok(None) };
        if FileKind::parse(bytes) == Ok(FileKind::CoffImport) {
            return short_import(&name, bytes).map(|import| Some(Member::Import(import)));
        }
        let object = Object::read(&name, bytes)?;
        Ok(Some(self.long_import(&object, symbol).map_or(Member::Object(object), Member::Import)))
    }

    fn member(&self, symbol: &str) -> Result<Option<(String, &'a [u8])>, Problem> {
        let Self::Archive { file, archive, index } = self else { return Ok(None) };
        let read = |&offset| {
            let member = archive.member(offset)?;
            let name = format!("{}({})", file.name, String::from_utf8_lossy(member.name()));
            object::Result::Ok((name, member.data(&file.bytes[..])?))
        };
        let member = index.get(symbol.as_bytes()).map(read).transpose();
        member.map_err(|cause| Problem::damaged(&file.name, cause))
    }

    /// MinGW's form: an object for each function refers to a head, which refers to the DLL's name.
    fn long_import(&self, object: &Object, symbol: &str) -> Option<Import> {
        object.section(".idata$5")?;
        let next = |object: &Object| {
            let is_link =
                |it: &&super::coff::Symbol| it.is_global && matches!(it.value, Value::Undefined);
            let (name, bytes) = self.member(&object.symbols.iter().find(is_link)?.name).ok()??;
            Object::read(&name, bytes).ok()
        };
        let text = |bytes| std::ffi::CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok();
        let dll = text(next(&next(object)?)?.section(".idata$7")?.bytes)?;
        let named = object.section(".idata$6").and_then(|hint| text(hint.bytes.get(2..)?));
        let symbol = symbol.strip_prefix("__imp_").unwrap_or(symbol);
        Some(Import::new(dll, named.unwrap_or(undecorated(symbol))))
    }
}

/// MSVC's form. A function imported by number is taken to be exported under its own name too.
fn short_import(name: &str, bytes: &[u8]) -> Result<Import, Problem> {
    let file = ImportFile::parse(bytes).map_err(|cause| Problem::damaged(name, cause))?;
    if file.architecture() != Architecture::I386 {
        return Err(Problem::Not32Bit(name.into()));
    }
    let [dll, symbol] = [file.dll(), file.symbol()].map(String::from_utf8_lossy);
    Ok(match file.import() {
        ImportName::Name(function) => Import::new(&dll, &String::from_utf8_lossy(function)),
        ImportName::Ordinal(_) => Import::new(&dll, undecorated(&symbol)),
    })
}

/// `_Sleep@4` is `Sleep`.
pub(super) fn undecorated(symbol: &str) -> &str {
    let Some(name) = symbol.strip_prefix(['_', '@']) else { return symbol };
    name.split('@').next().unwrap_or(name)
}
