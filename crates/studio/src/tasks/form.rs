//! The page's boxes, and the kit's settings that they fill.

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use mazurka_kit::{Error, Memory, Request};
use serde::Deserialize;

use super::Reply;

/// Each setting that the page has a box for, with that box's name.
const BOXES: [(&str, &str); 17] = [
    ("size", "size"),
    ("grid", "grid"),
    ("algorithm", "algorithm"),
    ("seed", "seed"),
    ("mask", "shape"),
    ("word", "word"),
    ("braid", "loops"),
    ("terrain", "terrain"),
    ("start", "start"),
    ("goal", "goal"),
    ("solver", "solver"),
    ("theme", "theme"),
    ("to", "format"),
    ("tune", "tune"),
    ("clock", "clock"),
    ("target", "target"),
    ("effort", "effort"),
];

pub(super) fn box_for(setting: &str) -> Option<&'static str> {
    BOXES.iter().find(|pair| pair.0 == setting).map(|pair| pair.1)
}

/// `request`, with each setting whose box is not blank.
pub(super) fn filled<R: Request>(mut request: R, boxes: &[(&str, &str)]) -> Result<R, Error> {
    for (setting, text) in boxes.iter().filter(|(_, text)| !text.trim().is_empty()) {
        request.set(setting, &[text.trim()])?;
    }
    Ok(request)
}

/// A file that was dropped on the page.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Upload {
    pub name: String,
    base64: String,
}

impl Upload {
    pub fn bytes(&self) -> Result<Vec<u8>, Reply> {
        BASE64.decode(&self.base64).map_err(Reply::refusal)
    }

    /// Adds it to `files`, and gives a name for it that cannot be taken for a flag or a size.
    pub fn put_in(&self, files: &Memory) -> Result<String, Reply> {
        let is_plain = self.name.starts_with(char::is_alphabetic);
        let name = format!("{}{}", if is_plain { "" } else { "./" }, self.name);
        files.insert(&name, self.bytes()?);
        Ok(name)
    }
}
