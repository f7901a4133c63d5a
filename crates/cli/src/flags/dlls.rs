//! How a Windows program finds its imports.

use std::path::PathBuf;

use anyhow::{Result, bail};
use mazurka_pack::windows::Imports;

use super::values::among;

#[derive(clap::Args)]
pub struct DllFlags {
    /// A folder of the 32-bit DLLs that it will run with, which allows smaller imports
    #[arg(long, value_name = "DIR")]
    dll_path: Vec<PathBuf>,

    /// How it finds its imports, from the most portable to the smallest [default: safe; with --dll-path, fitted for 1k and hashed for 4k]
    #[arg(long, value_name = "NAME", value_parser = among([Imports::Safe, Imports::Hashed, Imports::Fitted].map(|it| (it, it))))]
    imports: Option<Imports>,
}

impl DllFlags {
    pub fn checked(self) -> Result<(Vec<PathBuf>, Option<Imports>)> {
        if let Some(folder) = self.dll_path.iter().find(|folder| !folder.is_dir()) {
            bail!("--dll-path {} is not a folder", folder.display());
        }
        Ok((self.dll_path, self.imports))
    }
}
