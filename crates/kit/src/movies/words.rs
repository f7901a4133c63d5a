//! Writes the words of an explained film, for a translator.

use std::path::PathBuf;

use crate::{
    Error,
    request::{Prepare, Work, request},
    settings::settings,
    task::Task,
};

settings! {
    /// Write the words of an explained movie, to be translated
    pub struct Words {
        /// The TOML file to write; - is standard output
        output: PathBuf = "-".into() => letter('o'), value("FILE");
    }
}

request!(Words = "words" -> (), saves);

impl Prepare for Words {
    type Value = ();

    fn prepare(&self, task: &Task) -> Result<Work<()>, Error> {
        let out = task.create(&self.output)?;
        Ok(Box::new(|task| task.commit([out.filled(mazurka_views::Words::ENGLISH.as_bytes())?])))
    }
}
