//! The global symbols of the objects loaded so far.

use std::collections::{HashMap, HashSet};

use super::{
    Problem,
    coff::{Object, Symbol, Value},
    library::undecorated,
};

#[derive(Default)]
pub(super) struct Symbols<'a> {
    pub objects: Vec<Object<'a>>,
    /// Each name's object, and its index there.
    defined: HashMap<String, (usize, usize)>,
    /// The COMDAT sections of which an earlier object has a copy.
    pub repeats: HashSet<(usize, usize)>,
}

impl<'a> Symbols<'a> {
    /// A library's member may define a name again, and the first definition stands.
    pub fn load(&mut self, object: Object<'a>, is_member: bool) -> Result<(), Problem> {
        let id = self.objects.len();
        self.objects.push(object);
        let object = &self.objects[id];
        for (index, new) in object.symbols.iter().enumerate().filter(|it| it.1.is_global) {
            let old = self.find(&new.name).map(|(owner, old)| (&self.objects[owner], old.value));
            let takes_over = match (new.value, old) {
                (Value::Undefined, _) => false,
                (_, None) => true,
                (Value::Weak(_), _) => false,
                (Value::Common(size), Some((_, Value::Common(earlier)))) => size > earlier,
                (_, Some((_, Value::Weak(_) | Value::Common(_)))) => true,
                (Value::At { section, .. }, _) if object.sections[section].is_comdat => {
                    self.repeats.insert((id, section));
                    false
                }
                (_, Some((first, Value::At { section, .. })))
                    if first.sections[section].is_comdat =>
                {
                    true
                }
                // MinGW makes up a global name for each weak symbol's stand-in.
                (Value::At { .. }, Some((first, _)))
                    if !is_member && !new.name.starts_with(".weak.") =>
                {
                    let (first, second) = (first.name.clone(), object.name.clone());
                    return Err(Problem::Duplicate { symbol: new.name.clone(), first, second });
                }
                _ => false,
            };
            if takes_over {
                self.defined.insert(new.name.clone(), (id, index));
            }
        }
        Ok(())
    }

    /// The definition of `name`, and its object.
    pub fn find(&self, name: &str) -> Option<(usize, &Symbol)> {
        self.defined
            .get(name)
            .map(|&(object, index)| (object, &self.objects[object].symbols[index]))
    }

    /// The symbol that a compiler would make of a function's `name`.
    pub fn decorated(&self, name: &str) -> Option<String> {
        let cpp = [format!("?{name}@@"), format!("__Z{}{name}", name.len())];
        let fits = |it: &&String| {
            undecorated(it) == name || cpp.iter().any(|start| it.starts_with(start)) || *it == name
        };
        self.defined.keys().filter(fits).min_by_key(|it| (it.len(), *it)).cloned()
    }
}
