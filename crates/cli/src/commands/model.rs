//! `mazurka model`

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazurka_jobs::{ModelFormat, ModelReport, Output, load_model, write_model};

use super::Answer;
use crate::{
    flags::values::variants,
    report::{check_json_is_alone, print_as, warn},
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
    #[arg(long, value_name = "FORMAT", value_parser = variants::<ModelFormat>())]
    to: Option<ModelFormat>,

    /// Print the description as JSON
    #[arg(long)]
    json: bool,
}

impl Model {
    pub fn run(self) -> Result<Answer> {
        let path = self.output.as_deref().or(self.to.map(|_| Path::new("-")));
        let open = |path: &Path| {
            check_json_is_alone(self.json, path)?;
            let format = self.to.map_or_else(|| ModelFormat::for_path(path), Ok)?;
            anyhow::Ok((format, Output::create(path)?))
        };
        let destination = path.map(open).transpose()?;
        let model = load_model(&self.source)?;
        model.warnings.iter().for_each(warn);
        destination.map(|(format, out)| write_model(&model, format, out)).transpose()?;
        if path != Some(Path::new("-")) {
            print_as(self.json, &ModelReport::new(&model))?;
        }
        Ok(Answer::Yes)
    }
}
