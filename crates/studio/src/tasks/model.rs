//! A model that the browser has fetched or been given, as the GLB that its viewer reads.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use mazurka_kit::{Context, Draft, Entry, Files, Memory, Model, Request};
use serde::Deserialize;
use serde_json::json;

use super::{Reply, form::Upload};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asked {
    /// A model and its companions, in any order.
    files: Vec<Upload>,
    /// Whether to give STL instead.
    #[serde(default)]
    stl: bool,
}

/// Files that were dropped, and so have lost their folders.
struct Dropped {
    uploads: Vec<(String, Vec<u8>)>,
    outputs: Memory,
    /// The names that were asked for in vain.
    wanted: Mutex<Vec<PathBuf>>,
}

impl Files for Dropped {
    fn read(&self, name: &Path) -> io::Result<Vec<u8>> {
        let last = name.file_name().unwrap_or_default();
        let exact = self.uploads.iter().find(|file| Path::new(&file.0) == name);
        let found =
            exact.or_else(|| self.uploads.iter().find(|file| last.eq_ignore_ascii_case(&file.0)));
        if found.is_none() {
            self.wanted.lock().into_iter().for_each(|mut wanted| wanted.push(name.into()));
        }
        found.map(|file| file.1.clone()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn create(&self, name: &Path) -> io::Result<Box<dyn Draft>> {
        self.outputs.create(name)
    }

    // Outputs are kept apart from the uploads, so no name can clash.
    fn entry(&self, _: &Path) -> Entry {
        Entry::Missing
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }
}

/// The reply's `wanted` lists the companions that were missing, for the browser to fetch if it can.
pub(super) fn run(asked: Asked) -> Result<Reply, Reply> {
    let uploads = asked.files.iter().map(|file| Ok((file.name.clone(), file.bytes()?)));
    let uploads: Vec<_> = uploads.collect::<Result<_, Reply>>()?;
    let found =
        uploads.iter().find(|(name, bytes)| Model::recognises(name, bytes)).or(uploads.first());
    let source = found.ok_or_else(|| Reply::refusal("there is no file"))?.0.clone();
    let files = Dropped { uploads, outputs: Memory::new(), wanted: Mutex::default() };
    let name = if asked.stl { "model.stl" } else { "model.glb" };
    let mut reply = match Model::new(&source).output(name).run_in(Context::new().files(&files)) {
        Ok(report) => {
            let mut reply = Reply::of(&report, &files.outputs, name);
            reply.facts["source"] = source.into();
            reply.facts["triangles"] = report.triangles.into();
            reply
        }
        Err(error) => error.into(),
    };
    reply.facts["wanted"] = json!(files.wanted);
    Ok(reply)
}
