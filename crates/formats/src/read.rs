//! Reads a maze or a sequence, telling its format from its content.

use mazurka_maze::{Puzzle, Sequence};

use crate::{
    Error, Format, drawing, ending, json,
    lines::{self, Notation},
    mouse, movingai, pbm,
    picture::{self, Original},
    rooms, sheet,
};

/// A test of the content, and the format that it shows.
type Sign<Content> = (fn(&Content) -> bool, Format);

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The mazes, with only the marks that the file had. See [`settle_ends`](crate::settle_ends).
    pub sequence: Sequence,
    /// The format that they were in.
    pub format: Format,
    /// What else the file held, which a conversion loses.
    pub dropped: Vec<String>,
    /// The picture, if the maze was found in one.
    pub original: Option<Original>,
}

impl Reading {
    fn new(sequence: impl Into<Sequence>, format: Format) -> Self {
        Self { sequence: sequence.into(), format, dropped: Vec::new(), original: None }
    }

    fn of_picture(original: Original) -> Self {
        let reading = Self::new(original.puzzle().clone(), original.format());
        Self { original: Some(original), ..reading }
    }

    /// The first maze, which in most formats is the only one.
    pub fn puzzle(&self) -> &Puzzle {
        &self.sequence.puzzles()[0]
    }
}

/// Reads a file in the format `from`, or else in whichever the content shows.
pub fn read(bytes: &[u8], from: Option<Format>) -> Result<Reading, Error> {
    if bytes.is_empty() {
        return Err(Error::Empty);
    }
    match from.or_else(|| binary_format(bytes)) {
        Some(Format::Maz) => Ok(Reading::new(mouse::read_maz(bytes)?, Format::Maz)),
        Some(Format::Mzk) => Ok(Reading::new(mazurka_mzk::decode(bytes)?, Format::Mzk)),
        Some(Format::Pbm) => read_pbm(bytes, from.is_some()),
        Some(format) if !format.is_writable() => {
            Ok(Reading::of_picture(Original::read(bytes, format)?))
        }
        Some(Format::Dot) => Err(Error::Invalid("'dot' can only be written".into())),
        None if bytes.starts_with(b"%PDF-") => {
            Err(Error::Invalid("a PDF cannot be read; save the page as a PNG".into()))
        }
        from => read_text(&sheet::decode(bytes), from),
    }
}

/// A PBM has a pixel to a tile, unless it is plainly a drawing of a lattice.
fn read_pbm(bytes: &[u8], named: bool) -> Result<Reading, Error> {
    let map = pbm::read(bytes)?;
    let may_be_drawn = !named && !pbm::says_tiles(bytes) && !rooms::has_every_post(&map);
    let tiles = Puzzle::new(map);
    let drawn = may_be_drawn.then(|| Original::read(bytes, Format::Picture).ok()).flatten();
    let drawn = drawn.filter(|original| original.format() == Format::Lattice);
    Ok(drawn.map_or_else(|| Reading::new(tiles, Format::Pbm), Reading::of_picture))
}

fn binary_format(bytes: &[u8]) -> Option<Format> {
    let signs: [Sign<[u8]>; _] = [
        (mazurka_mzk::is_mzk, Format::Mzk),
        (pbm::is_pbm, Format::Pbm),
        (picture::is_picture, Format::Picture),
        (mouse::is_maz, Format::Maz),
    ];
    signs.iter().find(|sign| sign.0(bytes)).map(|sign| sign.1)
}

fn read_text(text: &str, from: Option<Format>) -> Result<Reading, Error> {
    if text.trim().is_empty() {
        return Err(Error::Empty);
    }
    let (text, is_whole) = ending::before_closing_line(text).map_or((text, false), |it| (it, true));
    let from = from.or_else(|| json::is_json(text).then_some(Format::Json));
    let rows =
        if from.is_none_or(Format::is_drawing) { drawing::embedded_rows(text)? } else { None };
    let signs: [Sign<str>; _] = [
        (movingai::is_map, Format::MovingAi),
        (mouse::is_num, Format::Num),
        (lines::is_likely, Format::Lines),
    ];
    let shown = || signs.iter().find(|sign| rows.is_none() && sign.0(text)).map(|sign| sign.1);
    Ok(match from.or_else(shown) {
        Some(Format::Json) => Reading::new(json::read(text)?, Format::Json),
        Some(Format::Num) => Reading::new(mouse::read_num(text, is_whole)?, Format::Num),
        Some(Format::Lines | Format::Lines64) => match lines::read(text)? {
            (sequence, Notation::Raw) => Reading::new(sequence, Format::Lines),
            (sequence, Notation::Base64) => Reading::new(sequence, Format::Lines64),
        },
        Some(Format::MovingAi) => {
            let (map, terrain) = movingai::read_map(text)?;
            let letters: Vec<String> = terrain.iter().map(char::to_string).collect();
            let lost =
                format!("the terrain {}, which becomes plain floor or wall", letters.join(" "));
            let dropped = if terrain.is_empty() { vec![] } else { vec![lost] };
            Reading { dropped, ..Reading::new(Puzzle::new(map), Format::MovingAi) }
        }
        style => {
            let (puzzle, format) = drawing::read(text, rows, style, is_whole)?;
            Reading::new(puzzle, format)
        }
    })
}
