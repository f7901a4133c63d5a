//! Pieces as numbers, with any separators, labels, titles and `#` comments.

use super::fault;
use crate::Error;

/// What a spreadsheet writes for a cell that has no value.
const FAILED_CELLS: [&str; 10] = [
    "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

pub(super) fn read(lines: &[&str]) -> Result<Vec<[u8; 4]>, Error> {
    let mut pieces = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let (uncommented, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        if let Some(&cell) = FAILED_CELLS.iter().find(|&cell| comment.starts_with(cell)) {
            return Err(fault(row, uncommented.chars().count(), Error::Edge(cell.into())));
        }
        let unlabelled = uncommented.split_once(':').map_or(uncommented, |parts| parts.1);
        let is_in_word = |c: char| c.is_alphanumeric() || "-−.".contains(c);
        let all = unlabelled.split(|c| !is_in_word(c));
        let mut words: Vec<&str> =
            all.filter(|word| word.contains(char::is_alphanumeric)).collect();
        let is_number = |word: &&str| word.starts_with(|c: char| !c.is_alphabetic());
        let (count, has_prose) =
            (words.iter().copied().filter(is_number).count(), !words.iter().all(is_number));
        if count == 0 || has_prose && count < 3 && pieces.is_empty() {
            continue;
        }
        // A label is words, perhaps with a number of its own: "red", "piece 2" or "2.".
        words.drain(..words.iter().position(is_number).unwrap_or(0));
        let is_counted =
            lines.len() > 1 && words[0].trim_end_matches('.') == (pieces.len() + 1).to_string();
        if words.len() == 5 && (has_prose || is_counted) {
            words.remove(0);
        }
        let column =
            |word: &str| line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count();
        let edges =
            words.iter().map(|word| edge(word).map_err(|why| fault(row, column(word), why)));
        let edges: Vec<u8> = edges.collect::<Result<_, _>>()?;
        let (whole, rest) = edges.as_chunks();
        if !rest.is_empty() {
            let problem = format!("a piece has four edges, but this one has {}", rest.len());
            return Err(fault(row, column(words[edges.len() - rest.len()]), problem));
        }
        pieces.extend(whole);
    }
    Ok(pieces)
}

fn edge(word: &str) -> Result<u8, Error> {
    let binary = word.strip_prefix("0b").or(word.strip_prefix("0B"));
    let number = binary.map_or_else(|| word.parse(), |digits| u8::from_str_radix(digits, 2));
    number.ok().filter(|&number| number < 32).ok_or_else(|| Error::Edge(word.into()))
}
