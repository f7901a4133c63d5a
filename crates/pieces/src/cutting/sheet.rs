//! Pictures in millimetres: pieces to cut out, and the net of their solution.

use mazurka_draw::{Cap, Colour, Path, Picture, Text};

use super::{GAP, Material, columns_for};
use crate::{Assembly, Error, Piece};

/// Laser cutters tell cutting from engraving by colour, and by custom these are the two.
const CUT: Colour = Colour::hex(0xff0000);
const ENGRAVE: Colour = Colour::hex(0x000000);

const PAPER: Colour = Colour::hex(0xffffff);

/// By face, so that a box's are told apart.
const FACES: [u32; 6] = [0xf6d58e, 0xa8d5ba, 0xa9c7ee, 0xf3b3a6, 0xcdb8e6, 0xd9d9d9];

fn centred(text: &str, size: f64, [x, y]: [f64; 2]) -> Result<Path, Error> {
    let text = Text::new(text, size)?;
    Ok(text.outline([x - text.width() / 2.0, y + 0.36 * size]))
}

impl Material {
    /// Numbered pieces on as many sheets as it takes, each within `room`; or with none, on one.
    /// There is always a sheet: having no pieces is an error.
    pub fn sheets(&self, pieces: &[Piece], room: Option<[f64; 2]>) -> Result<Vec<Picture>, Error> {
        self.check()?;
        if pieces.is_empty() {
            return Err(Error::Empty);
        }
        let pitch = self.side + GAP;
        let fitting = room.map(|room| room.map(|length| ((length - 3.0 * GAP) / pitch) as usize));
        let [columns, rows] = fitting.unwrap_or([usize::MAX; 2]);
        if columns == 0 || rows == 0 {
            let why = format!("a piece of {} mm does not fit on the paper; write SVG", self.side);
            return Err(Error::Material(why));
        }
        let columns = columns.min(columns_for(pieces.len()));
        let numbered: Vec<(usize, Piece)> = (1..).zip(pieces.iter().copied()).collect();
        numbered
            .chunks(columns.saturating_mul(rows))
            .map(|some| self.sheet(some, columns.min(some.len())))
            .collect()
    }

    fn sheet(&self, pieces: &[(usize, Piece)], columns: usize) -> Result<Picture, Error> {
        let pitch = self.side + GAP;
        let [width, height] =
            [columns, pieces.len().div_ceil(columns)].map(|it| it as f64 * pitch + 3.0 * GAP);
        let (mut picture, mut cuts) = (Picture::new(width, height, PAPER), Path::default());
        for (index, &(number, piece)) in pieces.iter().enumerate() {
            let corner = [index % columns, index / columns].map(|it| 2.0 * GAP + it as f64 * pitch);
            self.trace(piece, self.kerf / 2.0, corner, &mut cuts);
            // The stop tells 6 from 9, and so which way is up.
            let label = centred(
                &format!("{number}."),
                self.side / 8.0,
                corner.map(|it| it + self.side / 2.0),
            )?;
            picture.fill(label, ENGRAVE);
        }
        picture.stroke(cuts, CUT, self.line, Cap::Square);
        if self.has_frame {
            // It is last, so that the sheet is still held while the pieces are cut.
            let (mut frame, rim) = (Path::default(), 1.0);
            frame.polygon([
                [rim, rim],
                [width - rim, rim],
                [width - rim, height - rim],
                [rim, height - rim],
            ]);
            picture.stroke(frame, CUT, self.line, Cap::Square);
        }
        Ok(picture)
    }

    /// The unfolded box, 180 mm wide.
    pub fn net(&self, assembly: &Assembly) -> Result<Picture, Error> {
        const WIDTH: f64 = 180.0;
        const HEAD: f64 = 26.0;
        self.check()?;
        let [columns, rows] = assembly.extent().map(|count| count as f64);
        let pitch = (WIDTH / columns).min(210.0 / rows);
        let side = 0.86 * pitch;
        let small = Self { side, thickness: self.thickness * side / self.side, ..*self };
        let mut picture = Picture::new(WIDTH, HEAD + rows * pitch, PAPER);
        picture.fill(Text::new("Solution", 7.0)?.outline([2.0, 8.0]), ENGRAVE);
        for (line, y) in Assembly::LEGEND.into_iter().zip([15.0, 20.0]) {
            picture.fill(Text::new(line, 3.2)?.outline([2.0, y]), Colour::hex(0x555555));
        }
        for placement in &assembly.placements {
            let [x, y] = assembly.spot(placement).map(|it| it as f64 * pitch + 0.07 * pitch);
            let mut outline = Path::default();
            small.trace(placement.posed, 0.0, [x, HEAD + y], &mut outline);
            picture.fill(outline.clone(), Colour::hex(FACES[placement.face as usize]));
            picture.stroke(outline, ENGRAVE, side / 120.0, Cap::Square);
            let at = |share: f64| [x + side / 2.0, HEAD + y + share * side];
            picture
                .fill(centred(&(placement.piece + 1).to_string(), side / 4.0, at(0.4))?, ENGRAVE);
            for (words, share) in placement.instruction().split(", ").zip([0.6, 0.7]) {
                picture.fill(centred(words, side / 12.0, at(share))?, ENGRAVE);
            }
        }
        Ok(picture)
    }

    fn trace(&self, piece: Piece, growth: f64, [left, top]: [f64; 2], path: &mut Path) {
        for outline in self.outlines(piece, growth) {
            path.polygon(outline.into_iter().map(|[x, y]| [left + x, top + y]));
        }
    }
}
