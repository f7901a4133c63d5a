//! Mazes held as arrays in a program's source or output: Python, NumPy, C, JavaScript or MATLAB.

use super::tokens::{Kind, Token, tokens};
use crate::{Error, sheet::Line};

/// A smaller array is more likely to be a list of positions or directions.
const LEAST_SIDE: usize = 3;

/// Rows that were taken out of the text around them.
pub(crate) enum Rows {
    /// A character for each tile.
    Tiles(Vec<Line>),
    /// The lines of a drawing in any style.
    Drawing(Vec<Line>),
}

/// The rows of one array, each as its items.
struct Array<'a> {
    rows: Vec<Vec<&'a Token>>,
    is_closed: bool,
}

/// The one array in `text` that could be a maze, if it has one.
pub(crate) fn find(text: &str) -> Result<Option<Rows>, Error> {
    if ["0.0", "1.0"].iter().any(|number| text.trim_start().starts_with(number)) {
        // NumPy's `savetxt` writes fractions, and no brackets.
        let tokens = tokens(text);
        let array = Array { rows: flat_rows(&tokens), is_closed: true };
        if array.is_tiles() {
            return Ok(Some(Rows::Tiles(array.tiles()?)));
        }
    }
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
        return Ok(None);
    }
    let tokens = tokens(text);
    let mut found = arrays(&tokens).into_iter().filter(|it| it.is_tiles() || it.is_drawing());
    let Some(array) = found.next() else { return Ok(None) };
    if let Some(second) = found.next() {
        return Err(second.rows[0][0].error("a second array begins here; give each its own file"));
    } else if !array.is_closed {
        let last = array.rows[array.rows.len() - 1][0];
        return Err(last.error("the array is cut short, or broken, after this row"));
    }
    Ok(Some(if array.is_tiles() { Rows::Tiles(array.tiles()?) } else { array.drawing() }))
}

/// Each list of items, joined with the lists that follow it directly.
fn arrays(tokens: &[Token]) -> Vec<Array<'_>> {
    let (mut arrays, mut rest) = (Vec::new(), tokens);
    while !rest.is_empty() {
        let is_nested = rest[0].kind == Kind::Open && list(&rest[1..]).is_some();
        rest = &rest[usize::from(is_nested)..];
        let mut lists = Vec::new();
        while let Some((items, after)) = list(rest) {
            lists.push(items);
            rest = after;
        }
        let is_closed = !is_nested || rest.first().is_some_and(|it| it.kind == Kind::Close);
        let rows = match lists[..] {
            [] => {
                rest = &rest[1..];
                continue;
            }
            [flat] => flat_rows(flat),
            _ => lists.iter().map(|list| list.iter().filter(|it| it.is_item()).collect()).collect(),
        };
        arrays.push(Array { rows, is_closed });
    }
    arrays
}

/// The inside of the innermost brackets that begin `tokens`, and what follows them.
fn list(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let inside = tokens.split_first().filter(|split| split.0.kind == Kind::Open)?.1;
    let end = inside.iter().position(|it| matches!(it.kind, Kind::Open | Kind::Close))?;
    if inside[end].kind != Kind::Close || !inside[..end].iter().any(Token::is_item) {
        return None;
    }
    let after = &inside[end + 1..];
    let semicolons = after.iter().take_while(|it| it.kind == Kind::Semicolon).count();
    Some((&inside[..end], &after[semicolons..]))
}

/// In a single list, a row is a string, or else ends with a line or a semicolon.
fn flat_rows(list: &[Token]) -> Vec<Vec<&Token>> {
    let is_same_row = |a: &Token, b: &Token| a.line == b.line && a.is_item() && !a.is_string();
    list.chunk_by(is_same_row)
        .map(|row| row.iter().filter(|it| it.is_item()).collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect()
}

impl Array<'_> {
    fn is_tiles(&self) -> bool {
        let items = || self.rows.iter().flatten();
        self.rows.len() >= LEAST_SIDE
            && self.rows.iter().filter(|row| row.len() >= LEAST_SIDE).count() * 2 > self.rows.len()
            && items().filter(|item| item.tile().is_some()).count() * 4 > items().count()
    }

    fn is_drawing(&self) -> bool {
        let is_row = |row: &Vec<&Token>| match row[..] {
            [item] => item.is_string() && !item.to_line().is_prose(),
            _ => false,
        };
        self.rows.len() >= LEAST_SIDE && self.rows.iter().all(is_row)
    }

    fn tiles(&self) -> Result<Vec<Line>, Error> {
        let tile = |item: &&Token| {
            item.tile().ok_or_else(|| match item.text.as_str() {
                "..." => item.error("'...' stands for tiles that are left out; print them all"),
                text => item.error(format!("{text:.20} is neither wall nor floor; use 1 and 0")),
            })
        };
        let width = self.rows[0].len();
        let line = |row: &Vec<&Token>| {
            let chars = row.iter().map(tile).collect::<Result<Vec<char>, Error>>()?;
            if row.len() != width {
                let problem =
                    format!("this row has {} tiles, but the first has {width}", row.len());
                return Err(row[0].error(problem));
            }
            Ok(Line { number: row[0].line, chars })
        };
        self.rows.iter().map(line).collect()
    }

    fn drawing(&self) -> Rows {
        let lines = self.rows.iter().map(|row| row[0].to_line());
        Rows::Drawing(lines.filter(|line| !line.chars.is_empty()).collect())
    }
}
