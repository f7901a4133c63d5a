//! Loads a book's settings and its font, and writes it.

use std::path::Path;

use mazurka_book::{Book, Spec};
use mazurka_draw::Font;
use mazurka_pack::Progress;

use crate::{Error, Output, load, naming::name_of};

/// Reads a book's TOML file. A font that it names is looked for beside it.
pub fn load_book(path: &Path) -> Result<Spec, Error> {
    let bytes = load::read(path)?;
    let mut spec = Spec::from_toml(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|why| Error::Request(format!("{}: {why}", name_of(path, "input"))))?;
    spec.font = spec.font.map(|font| path.parent().unwrap_or(path).join(font));
    Ok(spec)
}

/// Makes the book on the current rayon pool, and commits the output.
pub fn write_book(spec: &Spec, mut out: Output, progress: Progress) -> Result<Book, Error> {
    let font = |path: &Path| {
        Font::read(load::read(path)?)
            .map_err(|why| Error::Request(format!("{}: {why}", path.display())))
    };
    let book = Book::new(spec, spec.font.as_deref().map(font).transpose()?, progress)?;
    book.write(&mut out).map_err(|error| match error {
        mazurka_book::Error::Draw(error) => out.draw_error(error),
        other => other.into(),
    })?;
    out.commit()?;
    Ok(book)
}
