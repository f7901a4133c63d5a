//! A model that the browser has fetched or been given, as the GLB that its viewer reads.

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::json;

use super::{Reply, Upload};
use crate::{Error, error::refuse};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Request {
    /// A model and its companions, in any order.
    files: Vec<Upload>,
    /// Whether to give STL instead.
    #[serde(default)]
    stl: bool,
}

/// The reply's `wanted` lists the companions that were missing, for the browser to fetch if it can.
pub(super) fn run(request: Request) -> Result<Reply, Error> {
    let files = request.files.iter().map(|file| Ok((file.name.as_str(), file.bytes()?)));
    let files: Vec<(&str, Vec<u8>)> = files.collect::<Result<_, Error>>()?;
    let is_model =
        |(name, bytes): &&(&str, Vec<u8>)| mazurka_mesh::recognise(bytes, name).is_some();
    let Some((name, bytes)) = files.iter().find(is_model).or(files.first()) else {
        return refuse("there is no file");
    };
    let wanted = RefCell::new(Vec::new());
    let beside = |path: &str| {
        // Dropped files have lost their folders.
        let last = path.rsplit('/').next().unwrap_or(path);
        let exact = files.iter().find(|file| file.0 == path);
        let found = exact.or_else(|| files.iter().find(|file| file.0.eq_ignore_ascii_case(last)));
        wanted.borrow_mut().extend(found.is_none().then(|| path.to_owned()));
        found.map(|file| file.1.clone())
    };
    let model = match mazurka_mesh::read(bytes, name, &beside) {
        Ok(model) => model,
        Err(why) => {
            return Ok(json!({ "error": format!("{name}: {why}"), "wanted": wanted }).into());
        }
    };
    let mut file = Vec::new();
    if request.stl { model.write_stl(&mut file) } else { model.write_glb(&mut file) }?;
    let facts = json!({
        "name": if request.stl { "model.stl" } else { "model.glb" },
        "source": name, "triangles": model.triangles(), "warnings": model.warnings, "wanted": wanted
    });
    Ok(Reply { facts, file })
}
