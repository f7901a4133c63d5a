//! Books, cube puzzles' pieces and 3D models.

use std::path::Path;

use mazurka_book::{Book, Spec};
use mazurka_kit::steps;
use mazurka_mesh::Model;
use mazurka_pack::Progress;
use mazurka_pieces::{Assembly, Material, Piece, Reading};

use crate::{Error, Output, task, twins};

/// Reads a book's TOML file. A font that it names is looked for beside it.
pub fn load_book(path: &Path) -> Result<Spec, Error> {
    Ok(steps::load_book(&task(), path)?)
}

/// Makes the book on the current rayon pool, and commits the output.
pub fn write_book(spec: &Spec, out: Output, progress: Progress) -> Result<Book, Error> {
    Ok(steps::write_book(&task(), spec, steps::load_font(&task(), spec)?, out.0, progress)?)
}

/// Reads numbers, drawings, or the JSON that `cube new` prints. `-` is standard input.
pub fn load_pieces(path: &Path) -> Result<Reading, Error> {
    Ok(steps::load_pieces(&task(), path)?)
}

/// Something that pieces can be written as. It parses from, and displays as, its extension.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum PieceFormat {
    /// Text.
    #[strum(to_string = "txt", serialize = "text")]
    Text,
    /// Lines to cut. The solution is in a second file.
    Svg,
    /// Lines to cut, and the solution on the last page.
    Pdf,
    /// A picture, with the solution below.
    Png,
    /// Solids to print.
    Stl,
}

twins!(PieceFormat: Text, Svg, Pdf, Png, Stl);

/// The files that pieces are about to be written to.
pub struct PieceOutput(steps::PieceOutput);

// It is safe across a panic for the reason that `Output` is.
impl std::panic::UnwindSafe for PieceOutput {}
impl std::panic::RefUnwindSafe for PieceOutput {}

impl PieceOutput {
    /// Opens `path`; and for an SVG that `has_solution`, the same name with `-solution` added.
    pub fn create(
        path: &Path,
        format: Option<PieceFormat>,
        material: Material,
        has_solution: bool,
    ) -> Result<Self, Error> {
        Ok(Self(steps::PieceOutput::create(
            &task(),
            path,
            format.map(PieceFormat::to_kit),
            material,
            has_solution,
        )?))
    }

    /// The names of the files.
    pub fn names(&self) -> Vec<String> {
        self.0.names()
    }

    /// Writes `text`, or else the pieces and any solution; and commits the files.
    pub fn write(
        self,
        text: &str,
        pieces: &[Piece],
        solution: Option<&Assembly>,
    ) -> Result<(), Error> {
        Ok(self.0.write(&task(), text, pieces, solution)?)
    }
}

/// Reads a model from a file, from standard input for `-`, or from a URL. Its materials and textures come only
/// from its own folder or below.
pub fn load_model(source: &Path) -> Result<Model, Error> {
    Ok(steps::load_model(&task(), source)?)
}

/// Something that a model can be written as. It parses from, and displays as, its extension.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum ModelFormat {
    /// Binary glTF.
    Glb,
    /// Binary STL.
    Stl,
}

twins!(ModelFormat: Glb, Stl);

impl ModelFormat {
    /// The format that a path's extension names. Standard output gets GLB.
    pub fn for_path(path: &Path) -> Result<Self, Error> {
        Ok(steps::format_of(path, Self::Glb)?)
    }
}

/// Writes a model, and commits the output.
pub fn write_model(model: &Model, format: ModelFormat, out: Output) -> Result<(), Error> {
    Ok(steps::write_model(&task(), model, format.to_kit(), out.0)?)
}
