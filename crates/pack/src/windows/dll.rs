//! Reads what DLLs export.

use std::{collections::HashMap, path::PathBuf};

use object::{
    FileKind, LittleEndian as LE,
    pe::IMAGE_SCN_MEM_EXECUTE,
    read::pe::{ExportTarget, PeFile32},
};

use super::{
    Problem,
    folders::{self, File, Folders},
    program::Import,
};

const MOST_FORWARDS: usize = 16;

pub(super) struct Export {
    pub name: String,
    pub forward: Forward,
    /// Whether it lies in a section that cannot be run.
    pub is_data: bool,
}

pub(super) enum Forward {
    None,
    ByName(Import),
    ByNumber,
}

/// In the order of the DLL's table of names.
pub(super) fn exports(name: &str, bytes: &[u8]) -> Result<Vec<Export>, Problem> {
    if FileKind::parse(bytes) == Ok(FileKind::Pe64) {
        let cause = "it is a 64-bit DLL; Windows keeps the 32-bit ones in SysWOW64".into();
        return Err(Problem::Unreadable { file: name.into(), cause });
    }
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    let read = || {
        let file = PeFile32::parse(bytes)?;
        let Some(table) = file.export_table()? else { return Ok(Vec::new()) };
        let is_data = |address| {
            let section = file.section_table().section_containing(address);
            section.is_some_and(|it| !it.characteristics.get(LE).contains(IMAGE_SCN_MEM_EXECUTE))
        };
        let export = |(pointer, index)| {
            let target = table.target_by_index(index)?;
            let is_data = matches!(target, ExportTarget::Address(address) if is_data(address));
            let forward = match target {
                ExportTarget::Address(_) => Forward::None,
                ExportTarget::ForwardByOrdinal(..) => Forward::ByNumber,
                ExportTarget::ForwardByName(dll, name) => {
                    Forward::ByName(Import::new(&text(dll), &text(name)))
                }
            };
            Ok(Export { name: text(table.name_from_pointer(pointer)?), forward, is_data })
        };
        table.name_iter().map(export).collect::<object::Result<_>>()
    };
    read().map_err(|cause| Problem::damaged(name, cause))
}

/// The DLLs in some folders, each read when it is first needed.
pub(super) struct Dlls<'a> {
    folders: &'a dyn Folders,
    search: &'a [PathBuf],
    read: HashMap<String, Option<Vec<Export>>>,
}

impl<'a> Dlls<'a> {
    pub fn new(folders: &'a dyn Folders, search: &'a [PathBuf]) -> Self {
        Self { folders, search, read: HashMap::new() }
    }

    fn exports(&mut self, dll: &str) -> Result<Option<&[Export]>, Problem> {
        if !self.read.contains_key(dll) {
            let path = folders::find(self.folders, self.search, &file_name(dll));
            let file = path.map(|path| File::read(self.folders, &path));
            let read = file.transpose()?.map(|file| exports(&file.name, &file.bytes));
            self.read.insert(dll.into(), read.transpose()?);
        }
        Ok(self.read[dll].as_deref())
    }

    /// Empty if the DLL is not here.
    pub fn names(&mut self, dll: &str) -> Result<Vec<String>, Problem> {
        Ok(self.exports(dll)?.unwrap_or(&[]).iter().map(|export| export.name.clone()).collect())
    }

    fn forward(&mut self, import: &Import) -> Result<&Forward, Problem> {
        let dll = file_name(&import.dll);
        let exports = self.exports(&import.dll)?.ok_or_else(|| Problem::NoDll(dll.clone()))?;
        let export = exports.iter().find(|export| export.name == import.function);
        Ok(&export
            .ok_or_else(|| Problem::NoExport { dll, function: import.function.clone() })?
            .forward)
    }

    /// Fails if the DLL is here and lacks the function.
    pub fn check(&mut self, import: &Import) -> Result<(), Problem> {
        match self.forward(import) {
            Ok(_) | Err(Problem::NoDll(_)) => Ok(()),
            Err(problem) => Err(problem),
        }
    }

    /// The export that holds the function's code.
    pub fn follow(&mut self, first: &Import) -> Result<Import, Problem> {
        let unhashable =
            |how: &str| Problem::Unhashable(format!("{} is forwarded {how}", first.function));
        let mut import = first.clone();
        for _ in 0..MOST_FORWARDS {
            import = match self.forward(&import) {
                Ok(Forward::None) => return Ok(import),
                Ok(Forward::ByName(next)) => next.clone(),
                Ok(Forward::ByNumber) => return Err(unhashable("by number")),
                Err(Problem::NoDll(dll)) if import != *first => {
                    return Err(unhashable(&format!("to {dll}, which is not in ‹dll_path›")));
                }
                Err(Problem::NoDll(dll)) if is_api_set(&dll) => {
                    let function = &first.function;
                    return Err(Problem::Unhashable(format!(
                        "{function} is in the API set {dll}, which is not among the DLLs given"
                    )));
                }
                Err(problem) => return Err(problem),
            };
        }
        Err(Problem::ForwardLoop(first.function.clone()))
    }
}

/// Windows maps such a name to a real DLL as it loads it, so there need be no file of that name.
fn is_api_set(dll: &str) -> bool {
    dll.starts_with("api-") || dll.starts_with("ext-")
}

fn file_name(dll: &str) -> String {
    if dll.contains('.') { dll.into() } else { format!("{dll}.dll") }
}
