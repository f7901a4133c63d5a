//! Loads a Sointu or 4klang object, with the header that was exported beside it.

use std::path::Path;

use mazurka_intro::Song;

use crate::{
    Entry, Error,
    naming::name_of,
    shaders::{music::is_object, project::read_source},
    task::Task,
};

/// None if the file is no object. A pipe is left unread, since it has no header beside it and cannot be read twice.
pub(super) fn load(task: &Task, path: &Path) -> Result<Option<Song>, Error> {
    let object = if task.entry(path) == Entry::File { task.read(path)? } else { Vec::new() };
    if !is_object(&object) {
        return Ok(None);
    }
    // 4klang's exporter gives its headers one name, whatever the object is called.
    let stems = [path.to_owned(), path.with_file_name("4klang")];
    let mut headers =
        stems.iter().flat_map(|stem| ["h", "inc"].map(|end| stem.with_extension(end)));
    let name = name_of(path, "input");
    let Some(header) = headers.find(|header| task.entry(header) == Entry::File) else {
        let reason = format!(
            "a song's length and kind of samples are in the header that was exported with it; put that at {}",
            path.with_extension("h").display()
        );
        return Err(Error::input(name, reason));
    };
    Ok(Some(Song::read(&name, &object, &read_source(task, &header)?.text)?))
}
