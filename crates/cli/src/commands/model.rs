//! `mazurka model`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use mazurka_jobs::{ModelReport, Output, load_model, write_model};

use super::Answer;
use crate::{
    flags::values::among,
    report::{note, print_as},
};

/// Describe a 3D model, or convert it to GLB or STL
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka model teapot.obj
  mazurka model teapot.obj --json -o teapot.glb")]
pub struct Model {
    /// A .3ds, .blend, OBJ, STL, PLY or glTF file; a URL; or - for standard input
    #[arg(value_name = "FILE|URL")]
    source: PathBuf,

    /// A .glb or .stl file to write, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", requires = "output", value_parser = among([("glb", false), ("stl", true)]))]
    to: Option<bool>,

    /// Print the description as JSON
    #[arg(long)]
    json: bool,
}

impl Model {
    pub fn run(self) -> Result<Answer> {
        let is_piped = self.output.as_deref() == Some(Path::new("-"));
        ensure!(!(is_piped && self.json), "--json needs standard output to itself; write a file");
        let open = |path: &Path| anyhow::Ok((self.is_stl(path)?, Output::create(path)?));
        let destination = self.output.as_deref().map(open).transpose()?;
        let model = load_model(&self.source)?;
        model.warnings.iter().for_each(|text| note(format_args!("warning: {text}")));
        destination.map(|(is_stl, out)| write_model(&model, is_stl, out)).transpose()?;
        if !is_piped {
            print_as(self.json, &ModelReport::new(&model))?;
        }
        Ok(Answer::Yes)
    }

    fn is_stl(&self, path: &Path) -> Result<bool> {
        match (self.to, path.extension().unwrap_or_default().to_ascii_lowercase().to_str()) {
            (Some(is_stl), _) => Ok(is_stl),
            (_, Some(end @ ("glb" | "stl"))) => Ok(end == "stl"),
            _ => bail!(
                "cannot tell the format of {}; end it in .glb or .stl, or add --to",
                path.display()
            ),
        }
    }
}
