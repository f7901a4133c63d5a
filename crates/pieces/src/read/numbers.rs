//! Pieces as numbers, with any separators, labels, titles and `#` comments.

use super::{fault, header::Header, words};
use crate::Error;

/// What a spreadsheet writes for a cell that has no value.
const FAILED_CELLS: [&str; 10] = [
    "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

/// A line with fewer numbers than this, among words, is a title or a label and not a piece.
const LEAST_NUMBERS: usize = 3;

pub(super) fn read(lines: &[&str]) -> Result<Vec<[u8; 4]>, Error> {
    let (mut pieces, mut header) = (Vec::new(), Header::default());
    for (row, line) in lines.iter().enumerate() {
        let (uncommented, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        if let Some(&cell) = FAILED_CELLS.iter().find(|&cell| comment.starts_with(cell)) {
            return Err(fault(row, uncommented.chars().count(), Error::Edge(cell.into())));
        }
        if words::count_numbers(line) == 0 {
            header = Header::read(line).map_err(|why| fault(row, 0, why))?.unwrap_or(header);
            continue;
        }
        let found = match header.edges_in(line, uncommented).map_err(|why| fault(row, 0, why))? {
            Some(cells) => cells.into(),
            None => without_label(uncommented, pieces.len(), lines.len() > 1),
        };
        let column =
            |word: &str| line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count();
        let edges =
            found.iter().map(|word| words::edge(word).map_err(|why| fault(row, column(word), why)));
        let edges: Vec<u8> = edges.collect::<Result<_, _>>()?;
        let (whole, rest) = edges.as_chunks();
        if !rest.is_empty() {
            let problem = format!("a piece has four edges, but this one has {}", rest.len());
            return Err(fault(row, column(found[edges.len() - rest.len()]), problem));
        }
        pieces.extend(whole.iter().map(|&edges| header.arrange(edges)));
    }
    Ok(pieces)
}

/// The words that must be edges, in a line that follows so many `pieces`. A title has none.
fn without_label(line: &str, pieces: usize, is_in_list: bool) -> Vec<&str> {
    let labelled = line.split_once(':');
    let unlabelled = labelled.filter(|(label, _)| words::count_numbers(label) < LEAST_NUMBERS);
    let mut found = words::split(unlabelled.map_or(line, |(_, rest)| rest));
    let count = found.iter().filter(|word| words::is_number(word)).count();
    let has_prose = count < found.len();
    if count == 0 || has_prose && count < LEAST_NUMBERS && pieces == 0 {
        return Vec::new();
    }
    // A label is words, perhaps with a number of its own: "red", "piece 2" or "2.".
    found.drain(..found.iter().position(|word| words::is_number(word)).unwrap_or(0));
    let is_counted = is_in_list && found[0].trim_end_matches('.') == (pieces + 1).to_string();
    if found.len() == 5 && (has_prose || is_counted) {
        found.remove(0);
    }
    found
}
