//! Loads cube puzzle pieces, and writes them to be read, cut out or printed.

use std::{io::Write, path::Path};

use mazurka_draw::{Colour, Document, Picture};
use mazurka_pieces::{Assembly, Material, Piece, Reading};

use crate::{
    Error,
    files::Output,
    naming::{format_of, name_of, with_suffix},
    task::Task,
};

const POINTS_A_MM: f64 = 72.0 / 25.4;
const PIXELS_A_MM: f64 = 8.0;

/// In millimetres. It is on both A4 and US Letter, within what a printer reaches.
const PRINTED_AREA: [f64; 2] = [196.0, 262.0];
const A4: [f64; 2] = [210.0, 297.0];

/// Reads numbers, drawings, or the JSON that `cube new` prints. `-` is standard input.
pub fn load_pieces(task: &Task, path: &Path) -> Result<Reading, Error> {
    #[derive(serde::Deserialize)]
    struct Set {
        pieces: Vec<[u8; 4]>,
    }
    let (bytes, name) = (task.read(path)?, name_of(path, "input"));
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let reading = if text.trim_start().starts_with('{') {
        let set = serde_json::from_str::<Set>(&text);
        Reading::of_edges(&set.map_err(|why| Error::input(&name, why))?.pieces)
    } else {
        mazurka_pieces::read(&text)
    };
    reading.map_err(|cause| Error::Pieces { name, cause })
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

/// The files that pieces are about to be written to.
pub struct PieceOutput {
    format: PieceFormat,
    material: Material,
    out: Output,
    solution_out: Option<Output>,
}

impl PieceOutput {
    /// Opens `path`; and for an SVG that `has_solution`, the same name with `-solution` added.
    pub fn create(
        task: &Task,
        path: &Path,
        format: Option<PieceFormat>,
        material: Material,
        has_solution: bool,
    ) -> Result<Self, Error> {
        let is_piped = path == Path::new("-");
        let format = format.map_or_else(|| format_of(path, PieceFormat::Text), Ok)?;
        material.check()?;
        let has_second = has_solution && format == PieceFormat::Svg && !is_piped;
        let solution_out =
            has_second.then(|| task.create(&with_suffix(path, "solution"))).transpose()?;
        Ok(Self { format, material, out: task.create(path)?, solution_out })
    }

    /// The names of the files.
    pub fn names(&self) -> Vec<String> {
        [&self.out].into_iter().chain(&self.solution_out).map(|out| out.name().into()).collect()
    }

    /// Writes `text`, or else the pieces and any solution; and commits the files.
    pub fn write(
        self,
        task: &Task,
        text: &str,
        pieces: &[Piece],
        solution: Option<&Assembly>,
    ) -> Result<(), Error> {
        let Self { format, material, mut out, solution_out } = self;
        let net = solution.map(|assembly| material.net(assembly)).transpose()?;
        let sheets = |room| material.sheets(pieces, room);
        let written = match format {
            PieceFormat::Text => writeln!(out, "{text}").map_err(Into::into),
            PieceFormat::Stl => material.solids(pieces)?.write_stl(&mut out).map_err(Into::into),
            PieceFormat::Svg => sheets(None)?[0].write_svg_in_millimetres(&mut out),
            PieceFormat::Png => {
                let mut whole = sheets(None)?.remove(0);
                net.iter().for_each(|net| whole.append(net.clone(), 5.0));
                on_paper(&whole, whole.size(), 0.0, PIXELS_A_MM).write_png(&mut out)
            }
            PieceFormat::Pdf => {
                let mut document = Document::new("");
                for sheet in sheets(Some(PRINTED_AREA))?.iter().chain(&net) {
                    document.add(&on_paper(
                        sheet,
                        A4,
                        (A4[1] - PRINTED_AREA[1]) / 2.0,
                        POINTS_A_MM,
                    ));
                }
                document.write(&mut out)
            }
        };
        written.map_err(|error| out.draw_error(error))?;
        let mut outputs = vec![out];
        if let Some((net, mut second)) = net.zip(solution_out) {
            net.write_svg_in_millimetres(&mut second).map_err(|error| second.draw_error(error))?;
            outputs.push(second);
        }
        task.commit(outputs)
    }
}

/// `picture` centred across `paper` and `top` down it, in units of which `scale` make a millimetre.
fn on_paper(picture: &Picture, paper: [f64; 2], top: f64, scale: f64) -> Picture {
    let mut page = Picture::new(paper[0] * scale, paper[1] * scale, Colour::hex(0xffffff));
    page.inset(picture, [(paper[0] - picture.size()[0]) / 2.0 * scale, top * scale], scale);
    page
}
