//! `mazurka synth`

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Result, bail, ensure};
use mazurka_jobs::{MAX_WAV_SECONDS, Output, load_tune, write_wav};

use super::Answer;
use crate::{
    flags::{search::write, values::number},
    report::{counted, note, progress},
};

/// Play a tune into a WAV file, or compile it to a sound shader
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazurka synth song.toml -o song.wav
  mazurka synth song.toml -o song.glsl
  mazurka synth song.glsl --duration 5 -o start.wav")]
pub struct Synth {
    /// A TOML tune or a Shadertoy sound shader; - is standard input
    tune: PathBuf,

    /// The file to write: .wav, or .glsl for the shader; - prints the shader
    #[arg(short, long, value_name = "FILE", default_value = "tune.wav")]
    output: PathBuf,

    /// The sound's length [default: the tune's, or 180 for a shader]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.001, MAX_WAV_SECONDS))]
    duration: Option<f64>,
}

impl Synth {
    pub fn run(self) -> Result<Answer> {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("wav") => self.play()?,
            Some("glsl" | "frag") => self.compile()?,
            _ if self.output == Path::new("-") => self.compile()?,
            _ => bail!(
                "cannot tell the format of {}; end it in .wav or .glsl",
                self.output.display()
            ),
        }
        Ok(Answer::Yes)
    }

    fn compile(&self) -> Result<()> {
        ensure!(self.duration.is_none(), "--duration is for WAV only; a shader has the whole tune");
        let (tune, out) = (load_tune(&self.tune)?, Output::create(&self.output)?);
        let (text, name) = (&tune.shader().text, out.name().to_owned());
        write(out, text.as_bytes())?;
        note(format_args!("wrote {name}: {}", counted(text.len(), "byte")));
        Ok(())
    }

    fn play(&self) -> Result<()> {
        let (began, tune) = (Instant::now(), load_tune(&self.tune)?);
        let seconds = self.duration.unwrap_or(tune.seconds_to_play());
        let out = Output::create(&self.output)?;
        let levels = write_wav(&tune.sound()?, seconds, out, &mut progress("seconds"))?;
        note(format_args!(
            "wrote {}: {seconds:.1} s with a peak of {:.2}, in {:.2} s",
            self.output.display(),
            levels.peak,
            began.elapsed().as_secs_f64()
        ));
        if levels.clipped > 0 {
            let samples = counted(levels.clipped as usize, "sample");
            note(format_args!(
                "warning: {samples} reached full scale and may clip; lower the volume"
            ));
        }
        Ok(())
    }
}
