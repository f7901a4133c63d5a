//! Keeps a command from writing over its own files.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// Refuses to write one of `outputs` over another, or over one of the `sources`.
pub fn spare<'a, 'b>(
    outputs: impl IntoIterator<Item = &'a Path>,
    sources: impl IntoIterator<Item = &'b PathBuf>,
) -> Result<()> {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let mut taken: Vec<_> =
        sources.into_iter().filter(|it| it.is_file()).map(|it| real(it)).collect();
    for path in outputs {
        ensure!(
            !taken.contains(&real(path)),
            "{} would be overwritten; name another file",
            path.display()
        );
        taken.push(real(path));
    }
    Ok(())
}
