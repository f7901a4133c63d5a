//! Adds the code and data that find a program's imports when it starts.

use std::path::PathBuf;

use super::{
    Imports, Problem,
    dll::Dlls,
    fitting,
    program::{Chunk, Import, Program, Target},
};

const KERNEL: &str = "kernel32";

/// With no DLLs to check against, the hash must be good for any names.
const SAFE_MULTIPLIER: u32 = 0x2f0b_4c47;

/// A program with its importer.
pub(super) struct Linked {
    pub program: Program,
    pub form: Imports,
    /// The importers to choose from.
    pub importers: Vec<Importer>,
    /// The chunk of the DLLs' names.
    pub names: usize,
    /// The bytes from one name to the next, if they are fitted.
    pub stride: usize,
    /// The list that goes in the header, and an empty chunk that stands for it.
    pub hashes: (Vec<u8>, usize),
}

pub(super) struct Importer {
    pub chunk: usize,
    /// Each import's offset: from the end of the image if fitted, and otherwise in the list.
    pub slots: Vec<i32>,
    /// The bytes after the image that it writes to.
    pub scratch: u32,
}

/// A DLL, and the functions that are wanted from it.
pub(super) type Group = (String, Vec<String>);

pub(super) fn add(
    mut program: Program,
    form: Imports,
    folders: &[PathBuf],
    tries: usize,
) -> Result<Linked, Problem> {
    let mut dlls = Dlls::new(folders);
    let follow = |import: &Import| match form {
        Imports::Safe => dlls.check(import).map(|()| import.clone()),
        _ => dlls.follow(import),
    };
    let mut imports = program.imports.iter().map(follow).collect::<Result<Vec<_>, _>>()?;
    let own = imports.iter().filter(|import| import.dll == KERNEL).count();
    let loads = own < imports.len() || own > 250;
    let helpers = [
        ("GetProcAddress", form == Imports::Safe),
        ("FatalAppExitA", form == Imports::Safe && loads),
        ("LoadLibraryA", loads),
    ];
    let helpers =
        helpers.iter().filter(|helper| helper.1).map(|helper| Import::new(KERNEL, helper.0));
    let helpers: Vec<Import> = helpers.collect();
    for helper in &helpers {
        program.slot(helper.clone());
    }
    imports.extend_from_slice(&program.imports[imports.len()..]);
    let groups = group(helpers.iter().chain(&imports));
    let hashes = (Vec::new(), program.add(Chunk::zeros("hashes", 0, 1)));
    let names = program.add(Chunk::zeros("DLL names", 0, 1));
    let mut linked = Linked { program, form, importers: Vec::new(), names, stride: 0, hashes };
    match form {
        _ if imports.is_empty() => {
            let chunk = linked.program.assemble("section .text$import\n pop eax", &[], &[]);
            linked.importers.push(Importer { chunk, slots: Vec::new(), scratch: 0 });
        }
        Imports::Fitted => linked.fit(groups, &imports, &mut dlls, tries)?,
        _ => linked.list(&groups, &imports, &mut dlls)?,
    }
    Ok(linked)
}

/// Kernel32 is first, since it needs no loading.
fn group<'a>(imports: impl Iterator<Item = &'a Import>) -> Vec<Group> {
    let mut groups: Vec<Group> = vec![(KERNEL.into(), Vec::new())];
    for Import { dll, function } in imports {
        match groups.iter_mut().find(|group| group.0 == *dll) {
            Some(group) if group.1.contains(function) => {}
            Some(group) => group.1.push(function.clone()),
            None => groups.push((dll.clone(), vec![function.clone()])),
        }
    }
    groups
}

fn listed_hash(name: &str, multiplier: u32) -> u32 {
    name.bytes().fold(0, |hash: u32, letter| hash.wrapping_mul(multiplier) ^ u32::from(letter))
}

impl Linked {
    fn importer(&mut self, multiplier: u32, shift: u32, stride: usize) -> usize {
        let constants = [
            ("IS_FITTED", (self.form == Imports::Fitted).into()),
            ("IS_SAFE", (self.form == Imports::Safe).into()),
            ("MULTIPLIER", (multiplier as i32).into()),
            ("SHIFT", shift.into()),
            ("STRIDE", stride as i64),
        ];
        let outside: [(&str, Target); 2] =
            [("hashes", Chunk::start(self.hashes.1)), ("names", Chunk::start(self.names))];
        self.program.assemble(include_str!("import.asm"), &constants, &outside)
    }

    fn set_names(&mut self, bytes: Vec<u8>) {
        let names = &mut self.program.chunks[self.names];
        (names.size, names.bytes) = (bytes.len() as u32, bytes);
    }

    fn list(
        &mut self,
        groups: &[Group],
        imports: &[Import],
        dlls: &mut Dlls,
    ) -> Result<(), Problem> {
        let exports =
            groups.iter().map(|group| dlls.names(&group.0)).collect::<Result<Vec<_>, _>>()?;
        let is_clean = |&multiplier: &u32| {
            groups.iter().zip(&exports).all(|((_, wanted), exports)| {
                let hashes: Vec<u32> =
                    wanted.iter().map(|name| listed_hash(name, multiplier)).collect();
                let others = exports.iter().filter(|name| !wanted.contains(name));
                let is_unique = |(index, hash)| !hashes[..index].contains(hash);
                hashes.iter().enumerate().all(is_unique)
                    && !others
                        .into_iter()
                        .any(|name| hashes.contains(&listed_hash(name, multiplier)))
            })
        };
        let first = if self.form == Imports::Safe { SAFE_MULTIPLIER } else { 0x6b };
        let multiplier = (first..).step_by(2).take(1000).find(is_clean);
        let multiplier =
            multiplier.ok_or_else(|| Problem::Unhashable("the imports' hashes collide".into()))?;

        let (mut names, mut order) = (Vec::new(), Vec::new());
        for (dll, functions) in groups {
            for run in functions.chunks(u8::MAX.into()) {
                if !names.is_empty() {
                    names.extend(dll.bytes().chain([0]));
                }
                names.push(run.len() as u8);
                order.extend(run.iter().map(|function| (dll, function)));
            }
        }
        let chunk = self.importer(multiplier, 0, names.len() - 1);
        names.push(0);
        self.set_names(names);
        self.hashes.0 =
            order.iter().flat_map(|it| listed_hash(it.1, multiplier).to_le_bytes()).collect();
        let slot =
            |import: &Import| order.iter().position(|it| *it == (&import.dll, &import.function));
        let slots =
            imports.iter().map(|import| 4 * slot(import).expect("all are listed") as i32).collect();
        self.importers.push(Importer { chunk, slots, scratch: 0 });
        Ok(())
    }

    fn fit(
        &mut self,
        mut groups: Vec<Group>,
        imports: &[Import],
        dlls: &mut Dlls,
        tries: usize,
    ) -> Result<(), Problem> {
        // The longest name ends the image, where it needs no zero after it.
        groups[1..].sort_by_key(|group| std::cmp::Reverse(group.0.len()));
        let lengths =
            groups[1..].iter().enumerate().map(|(index, group)| group.0.len() + index.min(1));
        self.stride = lengths.max().unwrap_or(0);
        let padded = |group: &Group| {
            group.0.bytes().chain(std::iter::repeat(0)).take(self.stride).collect::<Vec<_>>()
        };
        self.set_names(groups[1..].iter().rev().flat_map(padded).collect());

        let exports =
            groups.iter().map(|group| dlls.names(&group.0)).collect::<Result<Vec<_>, _>>()?;
        let code =
            self.program.chunks.iter().filter(|chunk| chunk.is_code).flat_map(|chunk| &chunk.bytes);
        let fits = fitting::search(&groups, &exports, self.stride, code.copied(), tries);
        for fit in fits {
            let slot = |import: &Import| {
                let dll =
                    groups.iter().position(|group| group.0 == import.dll).expect("all are grouped");
                fit.offset(fitting::hash(&import.function, fit.multiplier), dll * self.stride)
            };
            let slots = imports.iter().map(slot).collect();
            let chunk = self.importer(fit.multiplier, fit.shift, self.stride);
            self.importers.push(Importer { chunk, slots, scratch: 4 << (32 - fit.shift) });
        }
        match self.importers.is_empty() {
            true => Err(Problem::Unhashable("no small hash keeps so many imports apart".into())),
            false => Ok(()),
        }
    }
}
