//! Names that several shaders share.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::names::{self, LETTERS, is_reserved, spell};
use crate::program::Program;
use crate::tree::{Id, Node};

/// A block's instance counts, since glslang will not link it with another stage's variable of the same name.
fn renamed_externals(program: &Program) -> Vec<Id> {
    let declared = program.root.parts.iter().filter_map(Node::declared);
    let symbols = &program.table.symbols;
    declared.filter(|&id| symbols[id].is_external() && !symbols[id].keeps_name).collect()
}

/// Gives the uniforms, inputs and outputs that have one name one new name, and no two others the same.
/// Those in `kept` stay as they are.
pub fn pin_externals(programs: &mut [Program], mut kept: BTreeSet<String>) {
    let mut declarations: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for program in programs.iter() {
        let table = &program.table;
        for id in renamed_externals(program) {
            let (count, mentions) = declarations.entry(table.symbols[id].name.clone()).or_default();
            (*count, *mentions) = (*count + 1, *mentions + program.root.mentions(id));
        }
        // A block may have an instance name in one stage and none in the next.
        let blocks = table.blocks.iter().filter(|block| block.has_instance);
        let fields = blocks.flat_map(|block| &table.structs[block.structure].fields);
        kept.extend(fields.map(|field| field.0.clone()).filter(|_| programs.len() > 1));
    }
    if programs.len() == 1 && kept.is_empty() && declarations.values().all(|it| it.0 == 1) {
        return;
    }
    for program in programs.iter_mut() {
        program
            .table_mut()
            .rules
            .reserved
            .extend(kept.iter().filter(|_| !declarations.is_empty()).cloned());
    }
    let mut old_names: Vec<_> = declarations.iter().filter(|it| !kept.contains(it.0)).collect();
    old_names.sort_by_key(|(_, (_, mentions))| std::cmp::Reverse(*mentions));
    let is_free =
        |&code: &usize| !programs.iter().any(|it| is_reserved(&spell(code, LETTERS), &it.table));
    // The best letters are left for the variables of functions, which are written far more often.
    let codes = (FIRST_EXTERNAL..).filter(is_free);
    let codes: HashMap<&String, usize> = old_names.into_iter().map(|it| it.0).zip(codes).collect();
    for program in programs {
        program.names.resize(program.table.symbols.len(), None);
        for id in renamed_externals(program) {
            program.names[id] = codes.get(&program.table.symbols[id].name).copied();
            program.table_mut().symbols[id].keeps_name = true;
        }
    }
}

/// The code of the first name that [`pin_externals`] gives.
const FIRST_EXTERNAL: usize = 12;

/// Names the symbols of each program, as the programs before it did where it has the same code.
pub fn settle_alike(programs: &mut [Program]) {
    let mut given: HashMap<(String, String, usize), usize> = HashMap::new();
    for program in programs {
        let symbols = &program.table.symbols;
        let mut keys = Vec::new();
        for item in &program.root.parts {
            let owner = item.declared().map_or("", |id| &symbols[id].name);
            let mut seen: HashMap<&str, usize> = HashMap::new();
            item.walk(&mut |node| {
                let Some(id) = node.declared().filter(|&id| !symbols[id].keeps_name) else {
                    return;
                };
                let count = seen.entry(&symbols[id].name).or_default();
                *count += 1;
                keys.push((id, (owner.to_owned(), symbols[id].name.clone(), *count)));
            });
        }
        program.names.resize(symbols.len(), None);
        for (id, key) in &keys {
            program.names[*id] = given.get(key).copied().or(program.names[*id]);
        }
        names::settle(program);
        given.extend(keys.into_iter().filter_map(|(id, key)| Some((key, program.names[id]?))));
    }
}
