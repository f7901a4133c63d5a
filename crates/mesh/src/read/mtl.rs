//! The material libraries of an OBJ file.

use std::collections::{HashMap, HashSet};

use super::{Scene, colour, text};
use crate::error::Result;
use crate::{Material, limits};

/// Reads every library that `obj` names. Materials are listed by name, and by name in lower case.
pub(super) fn libraries(obj: &str, scene: &mut Scene) -> Result<HashMap<String, usize>> {
    let (mut indices, mut seen) = (HashMap::new(), HashSet::new());
    for (_, line) in text::lines(obj).filter(|(_, line)| line.starts_with(['m', 'M'])) {
        let (keyword, rest) = text::statement(line);
        if keyword != "mtllib" {
            continue;
        }
        // Spaces separate libraries in the standard, but are more often part of one name.
        let is_one = scene.file(rest.trim_matches('"'))?.is_some()
            || !text::words(rest).all(|word| word.to_lowercase().ends_with(".mtl"));
        let names = if is_one { vec![rest.trim_matches('"')] } else { text::words(rest).collect() };
        for name in names {
            let Some(bytes) = scene.file(name)? else {
                scene.warn(&format!("the material library `{name}` was not found"));
                continue;
            };
            if !seen.insert(bytes.as_ptr()) {
                continue;
            }
            for material in library(name, &text::decode(&bytes), scene)? {
                let name = material.name.clone();
                let index = scene.material(material)?;
                indices.entry(name.to_lowercase()).or_insert(index);
                indices.insert(name, index);
            }
        }
    }
    Ok(indices)
}

fn library(name: &str, text: &str, scene: &mut Scene) -> Result<Vec<Material>> {
    let folder = name.rfind(['/', '\\']).map_or("", |end| &name[..=end]);
    let mut materials = Vec::new();
    let mut has_dissolve = false;
    for (number, line) in text::lines(text) {
        let (keyword, rest) = text::statement(line);
        if keyword == "newmtl" {
            limits::MATERIALS.allows(materials.len() + 1)?;
            materials.push(Material { name: rest.into(), ..Material::default() });
            has_dissolve = false;
        }
        let Some(Material { colour, texture, .. }) = materials.last_mut() else { continue };
        match (&*keyword, text::numbers(rest, 1).as_deref()) {
            ("kd", Ok(&[r, g, b, ..])) => *colour = colour::from_srgb([r, g, b, colour[3]]),
            ("kd", Ok(&[grey])) => *colour = colour::from_srgb([grey, grey, grey, colour[3]]),
            ("d", Ok(&[alpha])) => (colour[3], has_dissolve) = (alpha, true),
            // Exporters disagree on which way `Tr` runs, and none means a surface to be invisible.
            ("tr", Ok(&[clear])) if !has_dissolve && clear < 1.0 => colour[3] = 1.0 - clear,
            ("kd" | "d", Err(error)) => scene.warn(&format!("`{name}`, line {number}: {error}")),
            ("map_kd", _) => *texture = scene.texture_file(&format!("{folder}{}", path(rest)))?,
            _ => {}
        }
    }
    // Exporters write a grey or black `Kd` beside a map that is meant to replace it.
    for material in materials.iter_mut().filter(|material| material.texture.is_some()) {
        material.colour[..3].fill(1.0);
    }
    Ok(materials)
}

/// What follows a map's options, such as `-s 1 1 1 -clamp on`.
fn path(mut rest: &str) -> &str {
    let (mut after_option, mut in_options) = (false, false);
    while let Some((word, tail)) = rest.split_once(char::is_whitespace) {
        let is_value = after_option || in_options && word.parse::<f32>().is_ok();
        if !is_value && !word.starts_with('-') {
            break;
        }
        (after_option, in_options, rest) = (!is_value, true, tail.trim_start());
    }
    rest.trim_matches('"')
}
