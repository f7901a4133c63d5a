//! Flags for a shader's parts and what it is fed.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mazurka_jobs::{Project, Wire};

#[derive(clap::Args)]
#[command(next_help_heading = "The shader")]
pub struct ShaderFlags {
    /// A GLSL file, - for standard input, a folder of passes, or Shadertoy's JSON
    #[arg(help_heading = None)]
    pub shader: PathBuf,

    #[command(flatten)]
    pub inputs: InputFlags,

    #[command(flatten)]
    passes: PassFlags,

    /// As --channel0, for a sampler of any name [default name: iChannel0]
    #[arg(long, value_name = "[NAME=]FILE", value_parser = name_and_wire)]
    texture: Vec<(String, Wire)>,
}

#[derive(clap::Args, Default, PartialEq)]
pub struct PassFlags {
    /// A picture, noise, black or buffer-a to buffer-d, then perhaps ,nearest ,linear ,mipmap ,clamp ,repeat. Also --channel1 to --channel3
    #[arg(long, value_name = "FILE")]
    channel0: Option<Wire>,
    #[arg(long, hide = true)]
    channel1: Option<Wire>,
    #[arg(long, hide = true)]
    channel2: Option<Wire>,
    #[arg(long, hide = true)]
    channel3: Option<Wire>,

    /// Code that goes before every pass
    #[arg(long, value_name = "FILE")]
    common: Option<PathBuf>,

    /// A pass that runs before the image. Also --buffer-b to --buffer-d
    #[arg(long, value_name = "FILE")]
    buffer_a: Option<PathBuf>,
    #[arg(long, hide = true)]
    buffer_b: Option<PathBuf>,
    #[arg(long, hide = true)]
    buffer_c: Option<PathBuf>,
    #[arg(long, hide = true)]
    buffer_d: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct InputFlags {
    /// Feed the time in seconds to this uniform or varying
    #[arg(long, value_name = "NAME")]
    pub clock: Option<String>,

    /// Set a uniform or varying, as in speed=2 or tint=1,0.5,0; repeat it for several
    #[arg(long, value_name = "NAME=V", value_parser = name_and_numbers)]
    pub uniform: Vec<(String, Vec<f64>)>,
}

fn name_and_numbers(text: &str) -> Result<(String, Vec<f64>)> {
    let (name, numbers) = text.split_once('=').context("write NAME=VALUE, such as speed=2")?;
    let number = |text: &str| match text.trim() {
        "true" => Ok(1.0),
        "false" => Ok(0.0),
        text => text.parse().with_context(|| format!("'{text}' is not a number")),
    };
    Ok((name.trim().into(), numbers.split(',').map(number).collect::<Result<_>>()?))
}

fn name_and_wire(text: &str) -> Result<(String, Wire)> {
    let (name, wire) = text.split_once('=').unwrap_or(("iChannel0", text));
    Ok((name.trim().into(), wire.into()))
}

impl ShaderFlags {
    pub fn project(&self) -> Project {
        let mut project = self.passes.project(&self.shader);
        project.wires.extend(self.texture.iter().cloned());
        project
    }
}

impl PassFlags {
    pub fn project(&self, shader: &Path) -> Project {
        let mut project = Project::new(shader);
        project.common = self.common.clone();
        project.buffers =
            [&self.buffer_a, &self.buffer_b, &self.buffer_c, &self.buffer_d].map(Clone::clone);
        let channels = [&self.channel0, &self.channel1, &self.channel2, &self.channel3]
            .into_iter()
            .enumerate();
        let channels = channels
            .filter_map(|(number, wire)| Some((format!("iChannel{number}"), wire.clone()?)));
        project.wires = channels.collect();
        project
    }
}
