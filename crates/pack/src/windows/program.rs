//! A program whose symbols are resolved, but whose pieces have no addresses yet.

/// Where the file is mapped.
pub(super) const BASE: u32 = 0x40_0000;

#[derive(Clone, Default)]
pub(super) struct Program {
    pub chunks: Vec<Chunk>,
    pub imports: Vec<Import>,
    pub entry: Target,
}

/// A run of bytes that moves as a whole.
#[derive(Clone, Default)]
pub(super) struct Chunk {
    pub name: String,
    /// Empty if all are zero.
    pub bytes: Vec<u8>,
    pub size: u32,
    pub alignment: u32,
    pub is_code: bool,
    pub fixups: Vec<Fixup>,
    pub labels: Vec<(u32, String)>,
}

/// A 32-bit field to which an address is added.
#[derive(Clone)]
pub(super) struct Fixup {
    pub offset: u32,
    pub target: Target,
    pub origin: Origin,
}

/// What an address is counted from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Zero,
    Base,
    AfterField,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    At {
        chunk: usize,
        offset: u32,
    },
    Absolute(u32),
    /// The slot that holds an import's address.
    Slot(usize),
}

impl Default for Target {
    fn default() -> Self {
        Self::Absolute(0)
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Import {
    /// In lower case, and without `.dll`.
    pub dll: String,
    pub function: String,
}

impl Import {
    pub fn new(dll: &str, function: &str) -> Self {
        Self { dll: dll_stem(dll), function: function.into() }
    }
}

pub(super) fn dll_stem(name: &str) -> String {
    let name = name.to_lowercase();
    // Windows adds the extension only to a name that has no dot.
    name.strip_suffix(".dll").filter(|stem| !stem.contains('.')).unwrap_or(&name).into()
}

impl Program {
    pub fn add(&mut self, chunk: Chunk) -> usize {
        self.chunks.push(chunk);
        self.chunks.len() - 1
    }

    pub fn slot(&mut self, import: Import) -> Target {
        let known = self.imports.iter().position(|other| *other == import);
        Target::Slot(known.unwrap_or_else(|| {
            self.imports.push(import);
            self.imports.len() - 1
        }))
    }

    /// Assembles one of our own sources, where a name such as `kernel32.Sleep` is that import's
    /// slot and `outside` gives the other undefined ones. Returns the first section's chunk.
    pub fn assemble(
        &mut self,
        source: &str,
        constants: &[(&str, i64)],
        outside: &[(&str, Target)],
    ) -> usize {
        let sections = mazurka_x86::assemble(source, constants).expect("our source assembles");
        let first = self.chunks.len();
        for section in &sections {
            let mut fixups = Vec::new();
            for reference in &section.references {
                let name = reference.symbol.as_str();
                let label = (first..).zip(&sections).find_map(|(chunk, section)| {
                    Some(Target::At { chunk, offset: *section.labels.get(name)? as u32 })
                });
                let given = || Some(outside.iter().find(|pair| pair.0 == name)?.1);
                let target = label.or_else(given).unwrap_or_else(|| {
                    let (dll, function) = name.split_once('.').expect("every name is defined");
                    self.slot(Import::new(dll, function))
                });
                let origin = if reference.is_relative { Origin::AfterField } else { Origin::Zero };
                fixups.push(Fixup { offset: reference.offset as u32, target, origin });
            }
            let labels = section.labels.iter().filter(|label| !label.0.contains('.'));
            self.add(Chunk {
                name: section.name.clone(),
                bytes: section.bytes.clone(),
                size: section.bytes.len() as u32,
                alignment: 1,
                is_code: section.name.starts_with(".text"),
                fixups,
                labels: labels.map(|(name, &offset)| (offset as u32, name.clone())).collect(),
            });
        }
        first
    }
}

impl Chunk {
    pub fn start(chunk: usize) -> Target {
        Target::At { chunk, offset: 0 }
    }

    pub fn zeros(name: &str, size: u32, alignment: u32) -> Self {
        Self { name: name.into(), size, alignment, ..Self::default() }
    }

    pub fn is_zero(&self) -> bool {
        !self.is_code && self.fixups.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }
}
