//! Gives two programs one list of structures, blocks and tests, and one set of rules.

use mazurka_glsl::Type;

use crate::guard;
use crate::program::{Program, Rules, Symbol, Table};
use crate::tree::{Kind, Node};

/// The place of an item in a list, to which it is added if it is new.
pub fn number_of<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

fn retype(ty: &mut Type, structs: &[usize]) {
    match ty {
        Type::Array(each, _) => retype(each, structs),
        Type::Struct(id) => *id = structs[*id],
        _ => {}
    }
}

/// Adds to `table` what `other` needs. Returns the symbols and the tree of `other`, which then refer to `table`.
pub fn adopt(
    table: &mut Table,
    test: &str,
    root: &Node,
    other: Program,
) -> Result<(Vec<Symbol>, Node), &'static str> {
    let (mut symbols, mut other_root, other) =
        (other.table.symbols.clone(), other.root, &*other.table);
    let looks_up = |root: &Node| {
        root.any(&|it| {
            matches!(it.kind, Kind::Builtin(_)) && it.parts.iter().any(|it| it.ty.is_opaque())
        })
    };
    if table.rules.old_names.is_empty() != other.rules.old_names.is_empty()
        && looks_up(root)
        && looks_up(&other_root)
    {
        return Err("the names of its lookups depend on the host's macros");
    }
    join_rules(&mut table.rules, test, &other.rules);

    let mut structs = Vec::new();
    for mut definition in other.structs.iter().cloned() {
        definition.fields.iter_mut().for_each(|(_, ty)| retype(ty, &structs));
        structs.push(number_of(&mut table.structs, definition));
    }
    let mut blocks = Vec::new();
    for mut block in other.blocks.iter().cloned() {
        block.structure = structs[block.structure];
        blocks.push(number_of(&mut table.blocks, block));
    }
    let tests: Vec<usize> =
        other.tests.iter().map(|test| number_of(&mut table.tests, test.clone())).collect();
    for symbol in &mut symbols {
        retype(&mut symbol.ty, &structs);
        symbol.block = symbol.block.map(|number| blocks[number]);
    }
    other_root.rewrite(&mut |node| {
        retype(&mut node.ty, &structs);
        if let Kind::Conditional(test) = &mut node.kind {
            *test = tests[*test];
        }
    });
    Ok((symbols, other_root))
}

/// The result must obey the stricter of each rule.
fn join_rules(rules: &mut Rules, test: &str, other: &Rules) {
    rules.preamble = guard::choice(test, &rules.preamble, &other.preamble);
    rules.may_convert &= other.may_convert;
    rules.constant_globals |= other.constant_globals;
    rules.plain_loops |= other.plain_loops;
    for name in &other.old_names {
        number_of(&mut rules.old_names, name.clone());
    }
    let macros = test.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    rules.reserved.extend(macros.map(String::from).chain(other.reserved.iter().cloned()));
}
