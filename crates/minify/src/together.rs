//! Takes one shader or several from their sources to their minified texts.

use std::collections::BTreeSet;

use mazurka_glsl::check_for;

use crate::read::{self, Reading};
use crate::{Error, Minified, Options, Source, Stage, names, search, sharing, simplify, squeeze};

pub fn run(
    shaders: &[&[Source]],
    options: &Options,
    stages: &[Stage],
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Vec<Minified>, Error> {
    let readings = shaders.iter().map(|sources| read::whole(sources, options));
    let mut readings = readings.collect::<Result<Vec<_>, _>>()?;
    readings.iter_mut().filter_map(|it| it.tree.as_mut().ok()).for_each(simplify::run);
    loop {
        let (mut programs, mut squeezed, mut kept) = (Vec::new(), Vec::new(), BTreeSet::new());
        for reading in &readings {
            match &reading.tree {
                Ok(program) => programs.push(program.clone()),
                Err(why) => {
                    let (minified, names) = squeeze::instead(reading, options, why)?;
                    squeezed.push(minified);
                    kept.extend(names);
                }
            }
        }
        sharing::pin_externals(&mut programs, kept);
        let mut searched = search::together(programs, stages, progress).into_iter();
        let (mut squeezed, mut all) = (squeezed.into_iter(), Vec::new());
        for reading in &mut readings {
            if reading.tree.is_err() {
                all.extend(squeezed.next());
            } else if let Some((program, text)) = searched.next() {
                let (names, notes) = (names::of_externals(&program), reading.notes.clone());
                match read_back(reading, &text) {
                    Ok(()) => all.push(Minified { text, names, notes }),
                    Err(why) => reading.tree = Err(why),
                }
            }
        }
        // A shader that fell back to its tokens keeps its names, and then so must the others.
        if all.len() == readings.len() {
            return Ok(all);
        }
    }
}

/// A tree at the checker's limits can be taken past them, so each result is checked.
fn read_back(Reading { sources, host, usual, .. }: &Reading, text: &str) -> Result<(), Error> {
    let Some(usual) = usual else { return Ok(()) };
    let minified = [Source { name: "the minified shader".into(), text: text.into() }];
    check_for(&minified, &host.pipeline(usual.stage)).map(drop).map_err(|error| {
        Error::at(
            sources,
            read::entry_span(usual),
            format!("this shader cannot be rewritten: {}", error.message()),
        )
    })
}
