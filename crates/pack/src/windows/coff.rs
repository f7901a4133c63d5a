//! Reads a COFF object into sections and symbols.

use object::{
    FileKind, LittleEndian as LE, Object as _, ObjectSection, ObjectSymbol, SymbolFlags,
    pe::{self, AnonObjectHeaderBigobj, ImageFileHeader},
    read::coff::{CoffFile, CoffHeader, CoffSection, CoffSymbol, Symbol as _},
};

use super::Problem;

pub(super) struct Object<'a> {
    pub name: String,
    pub sections: Vec<Section<'a>>,
    /// By their index in the file, which has gaps.
    pub symbols: Vec<Symbol>,
}

pub(super) struct Section<'a> {
    pub name: String,
    /// Empty if it is uninitialised.
    pub bytes: &'a [u8],
    pub size: u32,
    pub alignment: u32,
    pub is_code: bool,
    /// Whether other objects may hold a copy.
    pub is_comdat: bool,
    /// The section that this one is kept or dropped with.
    pub leader: Option<usize>,
    pub relocations: &'a [pe::ImageRelocation],
}

#[derive(Clone, Default)]
pub(super) struct Symbol {
    pub name: String,
    pub value: Value,
    pub is_global: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Value {
    #[default]
    Undefined,
    At {
        section: usize,
        offset: u32,
    },
    Absolute(u32),
    /// Uninitialised, and of this size unless an object defines it.
    Common(u32),
    /// Another symbol stands in unless an object defines it.
    Weak(usize),
}

impl<'a> Object<'a> {
    pub fn read(name: &str, bytes: &'a [u8]) -> Result<Self, Problem> {
        let object = match (FileKind::parse(bytes), bytes) {
            (Ok(FileKind::Coff), _) => parse::<ImageFileHeader>(name, bytes),
            (Ok(FileKind::CoffBig), _) => parse::<AnonObjectHeaderBigobj>(name, bytes),
            (_, [0, 0, 0xff, 0xff, ..] | [b'B', b'C', 0xc0, 0xde, ..]) => {
                return Err(Problem::NoMachineCode(name.into()));
            }
            _ => return Err(Problem::NotObject(name.into())),
        };
        match object.map_err(|cause| Problem::damaged(name, cause))? {
            None => Err(Problem::Not32Bit(name.into())),
            Some(object) if object.symbols.iter().any(|it| it.name.ends_with("__gnu_lto_slim")) => {
                Err(Problem::NoMachineCode(name.into()))
            }
            Some(object) => Ok(object),
        }
    }

    pub fn section(&self, name: &str) -> Option<&Section<'a>> {
        self.sections.iter().find(|section| section.name == name)
    }

    /// The libraries that the compiler asked for.
    pub fn default_libraries(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(self.section(".drectve").map_or(&[], |it| it.bytes));
        let library = |word: &str| {
            let (flag, name) = word.split_once(':')?;
            let is_wanted = flag.get(1..)?.eq_ignore_ascii_case("defaultlib");
            is_wanted.then(|| name.trim_matches(['"', '\0']).to_owned())
        };
        text.split_whitespace().filter_map(library).collect()
    }
}

/// None if it is for another processor.
fn parse<'a, Header: CoffHeader>(
    name: &str,
    bytes: &'a [u8],
) -> object::Result<Option<Object<'a>>> {
    let file = CoffFile::<_, Header>::parse(bytes)?;
    if file.coff_header().machine() != pe::IMAGE_FILE_MACHINE_I386 {
        return Ok(None);
    }
    let mut sections = file.sections().map(section).collect::<object::Result<Vec<_>>>()?;
    let mut symbols = vec![Symbol::default(); file.coff_symbol_table().len()];
    for symbol in file.symbols().filter(|it| !it.coff_symbol().has_aux_file_name()) {
        let value = value(&file, &symbol)?;
        if let SymbolFlags::CoffSection { associative_section: Some(leader), .. } = symbol.flags()
            && let Value::At { section, .. } = value
        {
            sections[section].leader = Some(file.section_by_index(leader)?.index().0 - 1);
        }
        let name = String::from_utf8_lossy(symbol.name_bytes()?).into();
        symbols[symbol.index().0] = Symbol { name, value, is_global: symbol.is_global() };
    }
    Ok(Some(Object { name: name.into(), sections, symbols }))
}

fn section<'a, Header: CoffHeader>(
    section: CoffSection<'a, '_, &'a [u8], Header>,
) -> object::Result<Section<'a>> {
    let has = |flags| section.coff_section().characteristics.get(LE).intersects(flags);
    let is_empty = has(pe::IMAGE_SCN_CNT_UNINITIALIZED_DATA)
        || section.coff_section().pointer_to_raw_data.get(LE) == 0;
    Ok(Section {
        name: String::from_utf8_lossy(section.name_bytes()?).into(),
        bytes: if is_empty { &[] } else { section.data()? },
        size: section.size() as u32,
        alignment: section.align() as u32,
        is_code: has(pe::IMAGE_SCN_CNT_CODE | pe::IMAGE_SCN_MEM_EXECUTE),
        is_comdat: has(pe::IMAGE_SCN_LNK_COMDAT),
        leader: None,
        relocations: section.coff_relocations()?,
    })
}

fn value<'a, Header: CoffHeader>(
    file: &CoffFile<'a, &'a [u8], Header>,
    symbol: &CoffSymbol<'a, '_, &'a [u8], Header>,
) -> object::Result<Value> {
    let (raw, table) = (symbol.coff_symbol(), file.coff_symbol_table());
    Ok(match raw.section() {
        Some(index) => {
            Value::At { section: file.section_by_index(index)?.index().0 - 1, offset: raw.value() }
        }
        None if raw.has_aux_weak_external() => {
            let stand_in = table.aux_weak_external(symbol.index())?.default_symbol();
            table.symbol(stand_in).map(|_| Value::Weak(stand_in.0))?
        }
        None if raw.section_number() == pe::IMAGE_SYM_ABSOLUTE => Value::Absolute(raw.value()),
        None if symbol.is_common() => Value::Common(raw.value()),
        None => Value::Undefined,
    })
}
