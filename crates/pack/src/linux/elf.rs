//! Reads what the packer needs to know about an ELF program.

use std::ops::Range;

use object::{Architecture, File, Object, ObjectKind, ObjectSection, ObjectSymbol, SectionKind};
use object::{ObjectSegment, SegmentFlags, elf::PF_X};

use crate::{Error, Span};

pub(super) struct Elf {
    pub is_64_bit: bool,
    /// The offsets of its machine code.
    pub code: Range<usize>,
    pub sections: Vec<Span>,
    pub symbols: Vec<Span>,
    /// Whether it holds a symbol table or debugging data.
    pub is_unstripped: bool,
}

impl Elf {
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |why: &str| Err(Error::NotLinux(why.into()));
        // Linux reads only the type and the machine, and a hand-made header may hold code in the rest.
        let Some([0x7f, b'E', b'L', b'F', .., kind, 0, machine, high]) = bytes.first_chunk::<20>()
        else {
            return refuse("it is not an ELF file for x86 or x86-64");
        };
        let is_64_bit = match (kind, machine, high) {
            (2 | 3, 3, 0) => false,
            (2 | 3, 62, 0) => true,
            (1, ..) => return refuse("it is an object; link it first"),
            _ => return refuse("it is not a program for x86 or x86-64"),
        };
        let mut elf = Self {
            is_64_bit,
            code: 0..0,
            sections: Vec::new(),
            symbols: Vec::new(),
            is_unstripped: false,
        };
        let Ok(file) = File::parse(bytes) else { return Ok(elf) };
        if file.kind() == ObjectKind::Dynamic && file.entry() == 0 {
            return refuse("it is a shared library, which cannot be run");
        }
        if file.architecture() == Architecture::X86_64_X32 {
            return refuse("it is an x32 program, which few kernels run");
        }
        elf.describe(&file, bytes.len());
        Ok(elf)
    }

    fn describe(&mut self, file: &File, length: usize) {
        let within = |(start, size): (u64, u64)| {
            let end = start.checked_add(size).filter(|&end| size > 0 && end <= length as u64)?;
            Some(start as usize..end as usize)
        };
        let mut code = Vec::new();
        for section in file.sections() {
            let Some(range) = section.file_range().and_then(within) else { continue };
            code.extend((section.kind() == SectionKind::Text).then_some(range.clone()));
            self.sections.push(Span { name: section.name().unwrap_or("").into(), range });
        }
        if code.is_empty() {
            let is_code = |flags| matches!(flags, SegmentFlags::Elf { p_flags, .. } if p_flags.contains(PF_X));
            let segments = file.segments().filter(|segment| is_code(segment.flags()));
            code.extend(segments.filter_map(|segment| within(segment.file_range())));
        }
        self.code =
            code.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
        let span = |symbol: object::Symbol| {
            let section = file.section_by_index(symbol.section_index()?).ok()?;
            let offset = symbol.address().checked_sub(section.address())?;
            let range = within((section.file_range()?.0.checked_add(offset)?, symbol.size()))?;
            Some(Span { name: symbol.name().ok()?.into(), range })
        };
        self.symbols = file.symbols().chain(file.dynamic_symbols()).filter_map(span).collect();
        self.is_unstripped = file.symbols().next().is_some() || file.has_debug_symbols();
        for spans in [&mut self.sections, &mut self.symbols] {
            spans.sort_by_key(|span| span.range.start);
            // Aliases and overlaps would count the same bytes twice.
            spans.dedup_by(|later, earlier| later.range.start < earlier.range.end);
        }
    }
}
