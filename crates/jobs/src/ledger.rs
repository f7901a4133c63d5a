//! Keeps a command from writing over a file that it reads, or writing one file twice.
//!
//! Every input and output passes through here, in whichever order they are opened.

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use crate::Error;

#[derive(Default)]
struct Ledger {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    replaceable: Option<PathBuf>,
}

static LEDGER: Mutex<Option<Ledger>> = Mutex::new(None);

/// Begins a command. From now on, no file that is read can be written, except `replaceable`.
pub fn protect_inputs(replaceable: Option<&Path>) {
    let ledger = Ledger {
        replaceable: replaceable.and_then(|it| it.canonicalize().ok()),
        ..Ledger::default()
    };
    *LEDGER.lock().unwrap_or_else(PoisonError::into_inner) = Some(ledger);
}

/// Enters a file that is about to be read.
pub(crate) fn enter_input(path: &Path) -> Result<(), Error> {
    let mut ledger = LEDGER.lock().unwrap_or_else(PoisonError::into_inner);
    let (Some(ledger), Ok(real)) = (ledger.as_mut(), path.canonicalize()) else { return Ok(()) };
    if path == Path::new("-") || ledger.replaceable.as_ref() == Some(&real) {
        return Ok(());
    } else if ledger.outputs.contains(&real) {
        return Err(overwritten(path));
    }
    ledger.inputs.push(real);
    Ok(())
}

/// Enters the file that `path` is about to replace or become.
pub(crate) fn enter_output(path: &Path, real: &Path) -> Result<(), Error> {
    let mut ledger = LEDGER.lock().unwrap_or_else(PoisonError::into_inner);
    let Some(ledger) = ledger.as_mut() else { return Ok(()) };
    if ledger.inputs.iter().any(|input| input == real) {
        return Err(overwritten(path));
    }
    if real.exists() {
        ledger.outputs.push(real.to_owned());
    }
    Ok(())
}

fn overwritten(path: &Path) -> Error {
    Error::Request(format!("{} would be overwritten; name another file", path.display()))
}
