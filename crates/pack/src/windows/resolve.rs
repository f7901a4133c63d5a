//! Follows references from the entry point, so that only what is used is kept.

use std::collections::{BTreeMap, HashMap};

use object::{LittleEndian as LE, pe};

use super::{
    Problem,
    advice::advice,
    coff::{Symbol, Value},
    library::{Library, Member, undecorated},
    program::{BASE, Chunk, Fixup, Origin, Program, Target},
    symbols::Symbols,
};

/// Weak symbols may stand in for each other, in a loop if the object is damaged.
const MOST_STAND_INS: usize = 16;

pub(super) struct Resolver<'a> {
    pub symbols: Symbols<'a>,
    pub program: Program,
    libraries: Vec<Library<'a>>,
    targets: HashMap<String, Target>,
    /// The chunk of each object's section.
    kept: HashMap<(usize, usize), usize>,
    unvisited: Vec<(usize, usize)>,
    /// Each missing symbol, and the first object to use it.
    undefined: BTreeMap<String, String>,
}

impl<'a> Resolver<'a> {
    pub fn new(symbols: Symbols<'a>, libraries: Vec<Library<'a>>) -> Self {
        let (program, targets, kept, unvisited, undefined) = Default::default();
        Self { symbols, program, libraries, targets, kept, unvisited, undefined }
    }

    /// What a global name refers to, if anything defines it.
    pub fn global(&mut self, name: &str) -> Result<Option<Target>, Problem> {
        if let Some(&target) = self.targets.get(name) {
            return Ok(Some(target));
        }
        let target = match self.symbols.find(name).map(|(object, it)| (object, it.clone())) {
            Some((object, symbol)) => self.definition(object, symbol)?,
            None => self.elsewhere(name)?,
        };
        self.targets.extend(target.map(|target| (name.into(), target)));
        Ok(target)
    }

    /// Defines a global name as so many zeros.
    pub fn reserve(&mut self, name: &str, size: u32) -> Target {
        let target = Chunk::start(self.program.add(Chunk::zeros(name, size, 4)));
        self.targets.insert(name.into(), target);
        target
    }

    /// The first function called `name` that any object keeps to itself.
    pub fn local(&mut self, name: &str) -> Result<Option<Target>, Problem> {
        let is_it = |it: &&Symbol| {
            matches!(it.value, Value::At { .. })
                && (it.name == name || undecorated(&it.name) == name)
        };
        let mut objects = self.symbols.objects.iter().enumerate();
        let found =
            objects.find_map(|(id, object)| Some((id, object.symbols.iter().find(is_it)?.clone())));
        found.map_or(Ok(None), |(object, symbol)| self.definition(object, symbol))
    }

    fn definition(
        &mut self,
        mut object: usize,
        mut symbol: Symbol,
    ) -> Result<Option<Target>, Problem> {
        for _ in 0..MOST_STAND_INS {
            let Value::Weak(index) = symbol.value else { break };
            symbol = self.symbols.objects[object].symbols[index].clone();
            if let (Value::Undefined, Some(found)) = (symbol.value, self.symbols.find(&symbol.name))
            {
                (object, symbol) = (found.0, found.1.clone());
            }
        }
        Ok(match symbol.value {
            Value::At { section, offset } => {
                Some(Target::At { chunk: self.keep(object, section)?, offset })
            }
            Value::Absolute(address) => Some(Target::Absolute(address)),
            Value::Common(size) => {
                Some(Chunk::start(self.program.add(Chunk::zeros(&symbol.name, size, 32))))
            }
            Value::Undefined => self.elsewhere(&symbol.name)?,
            Value::Weak(_) => None,
        })
    }

    fn elsewhere(&mut self, name: &str) -> Result<Option<Target>, Problem> {
        match name {
            "___ImageBase" | "__image_base__" => return Ok(Some(Target::Absolute(BASE))),
            // GCC calls this to run constructors, which have run by then.
            "___main" => return Ok(Some(self.code(".text$__main", "ret", Target::default()))),
            "__tls_index" | "__tls_array" => {
                return Err(Problem::ThreadLocal("the program".into()));
            }
            _ => {}
        }
        let slot_of = name.strip_prefix("__imp_");
        match self
            .libraries
            .iter()
            .find_map(|library| library.find(name).transpose())
            .transpose()?
        {
            Some(Member::Import(import)) => {
                let slot = self.program.slot(import);
                let thunk = || self.code(&format!(".text${name}"), "jmp [target]", slot);
                Ok(Some(slot_of.map_or_else(thunk, |_| slot)))
            }
            Some(Member::Object(object)) => {
                self.symbols.load(object, true)?;
                if self.symbols.find(name).is_some() { self.global(name) } else { Ok(None) }
            }
            None => {
                // A function declared as imported may turn out to be the program's own.
                let own = slot_of.filter(|it| self.symbols.find(it).is_some());
                let own = own.map(|it| self.global(it)).transpose()?.flatten();
                Ok(own.map(|target| self.code(&format!(".data${name}"), "dd target", target)))
            }
        }
    }

    fn code(&mut self, name: &str, source: &str, target: Target) -> Target {
        let chunk = self.program.assemble(source, &[], &[("target", target)]);
        self.program.chunks[chunk].is_code = name.starts_with(".text");
        self.program.chunks[chunk].name = name.into();
        Chunk::start(chunk)
    }

    /// The chunk of a section.
    pub fn keep(&mut self, object: usize, index: usize) -> Result<usize, Problem> {
        if let Some(&chunk) = self.kept.get(&(object, index)) {
            return Ok(chunk);
        }
        let file = &self.symbols.objects[object];
        let section = &file.sections[index];
        if section.name.starts_with(".tls") {
            return Err(Problem::ThreadLocal(file.name.clone()));
        }
        let label = |symbol: &Symbol| match symbol.value {
            Value::At { section, offset }
                if section == index && !symbol.name.starts_with(['.', '$']) =>
            {
                Some((offset, symbol.name.clone()))
            }
            _ => None,
        };
        let labels = file.symbols.iter().filter_map(label).filter(|it| it.1 != section.name);
        let chunk = self.program.add(Chunk {
            name: format!(
                "{} {}",
                file.name.rsplit(['/', '\\']).next().unwrap_or(""),
                section.name
            ),
            bytes: section.bytes.into(),
            size: section.size,
            alignment: section.alignment,
            is_code: section.is_code,
            fixups: Vec::new(),
            labels: labels.collect(),
        });
        self.kept.insert((object, index), chunk);
        self.unvisited.push((object, index));
        Ok(chunk)
    }

    /// Keeps all that the kept sections refer to.
    pub fn follow(&mut self) -> Result<(), Problem> {
        while let Some((object, section)) = self.unvisited.pop() {
            for relocation in self.symbols.objects[object].sections[section].relocations {
                let fixup = self.fixup(object, section, relocation)?;
                self.program.chunks[self.kept[&(object, section)]].fixups.extend(fixup);
            }
        }
        let lines: Vec<String> = (self.undefined.iter())
            .map(|(name, user)| {
                format!("{user} uses {name}, which nothing defines; {}", advice(name))
            })
            .collect();
        if lines.is_empty() { Ok(()) } else { Err(Problem::Undefined(lines)) }
    }

    fn fixup(
        &mut self,
        object: usize,
        section: usize,
        relocation: &pe::ImageRelocation,
    ) -> Result<Option<Fixup>, Problem> {
        let file = &self.symbols.objects[object];
        let (name, section) = (file.name.clone(), &file.sections[section]);
        let origin = match relocation.typ.get(LE) {
            pe::IMAGE_REL_I386_ABSOLUTE => return Ok(None),
            pe::IMAGE_REL_I386_DIR32 => Origin::Zero,
            pe::IMAGE_REL_I386_DIR32NB => Origin::Base,
            pe::IMAGE_REL_I386_REL32 => Origin::AfterField,
            pe::IMAGE_REL_I386_SECREL => return Err(Problem::ThreadLocal(name)),
            kind => {
                return Err(Problem::Relocation {
                    file: name,
                    section: section.name.clone(),
                    kind: kind.0,
                });
            }
        };
        let offset = relocation.virtual_address.get(LE);
        let symbol = file.symbols.get(relocation.symbol().0).cloned();
        let Some(symbol) = symbol.filter(|_| offset as usize + 4 <= section.bytes.len()) else {
            let cause = format!("the relocation at {}+{offset:#x} is out of range", section.name);
            return Err(Problem::damaged(&name, cause));
        };
        let mut target = match symbol.is_global {
            true => self.global(&symbol.name)?,
            false => self.definition(object, symbol.clone())?,
        };
        // MinGW's msvcrt has only the slots of some functions, such as `pow`. A call shows it is code.
        if target.is_none() && origin == Origin::AfterField {
            let slot = self.global(&format!("__imp_{}", symbol.name))?;
            target =
                slot.map(|slot| self.code(&format!(".text${}", symbol.name), "jmp [target]", slot));
            self.targets.extend(target.map(|target| (symbol.name.clone(), target)));
        }
        if target.is_none() {
            self.undefined.entry(symbol.name).or_insert(name);
        }
        Ok(target.map(|target| Fixup { offset, target, origin }))
    }
}
