//! `mazurka synth`

use std::{path::PathBuf, time::Instant};

use anyhow::{Result, ensure};
use mazurka_jobs::{MAX_WAV_SECONDS, Output, TuneFormat, load_tune, write_wav};
use mazurka_shader::{Backend, Sound};

use super::Answer;
use crate::{
    flags::{
        ThreadFlag,
        values::{number, variants},
    },
    overwriting::spare,
    report::{counted, note, progress, warn, write_text},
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

    /// The format to write, whatever the extension
    #[arg(long, value_name = "FORMAT", value_parser = variants::<TuneFormat>())]
    to: Option<TuneFormat>,

    /// The sound's length [default: the tune's, or 180 for a shader]
    #[arg(long, value_name = "SECONDS", value_parser = number(0.001, MAX_WAV_SECONDS))]
    duration: Option<f64>,

    #[command(flatten)]
    threads: ThreadFlag,
}

impl Synth {
    pub fn run(self) -> Result<Answer> {
        spare([self.output.as_path()], [&self.tune])?;
        match self.to.map_or_else(|| TuneFormat::for_path(&self.output), Ok)? {
            TuneFormat::Wav => self.play()?,
            _ => self.compile()?,
        }
        Ok(Answer::Yes)
    }

    fn compile(&self) -> Result<()> {
        ensure!(self.duration.is_none(), "--duration is for WAV only; a shader has the whole tune");
        write_text(Output::create(&self.output)?, &load_tune(&self.tune)?.shader().text)
    }

    fn play(&self) -> Result<()> {
        let (began, tune) = (Instant::now(), load_tune(&self.tune)?);
        let seconds = self.duration.unwrap_or(tune.seconds_to_play());
        let out = Output::create(&self.output)?;
        let sound =
            Sound::new(&[tune.shader().clone()], Backend::best_cpu(), self.threads.count())?;
        let levels = write_wav(&sound, seconds, out, &mut progress("seconds"))?;
        note(format_args!(
            "wrote {}: {seconds:.1} s with a peak of {:.2}, in {:.2} s",
            self.output.display(),
            levels.peak,
            began.elapsed().as_secs_f64()
        ));
        if levels.clipped > 0 {
            let samples = counted(levels.clipped as usize, "sample");
            warn(format_args!("{samples} reached full scale and may clip; lower the volume"));
        }
        Ok(())
    }
}
