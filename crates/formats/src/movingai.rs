//! Moving AI benchmark maps and their scenarios.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use mazurka_maze::{Board, Cell, Position, Puzzle, TileMap};

use crate::{Error, Format, Reading, sheet};

/// The value in a header line such as `height 49`.
fn header_value<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let mut fields = sheet::fields(line);
    fields
        .next()
        .filter(|key| key.eq_ignore_ascii_case(name))
        .map(|key| fields.next().unwrap_or(key))
}

fn is_size_line(line: &str) -> bool {
    let value = header_value(line, "height").or_else(|| header_value(line, "width"));
    value.is_some_and(|value| value.starts_with(|c: char| c.is_ascii_digit()))
}

pub(crate) fn is_map(text: &str) -> bool {
    sheet::from_line(text, |line| {
        header_value(line, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
    })
    .is_some()
        || sheet::from_line(text, is_size_line).is_some_and(|rest| {
            sheet::from_line(rest, |line| line.trim().eq_ignore_ascii_case("map")).is_some()
        })
}

pub(crate) fn reading(text: &str) -> Result<Reading, Error> {
    let (map, terrain) = read_map(text)?;
    let letters: Vec<String> = terrain.iter().map(char::to_string).collect();
    let lost = format!("the terrain {}, which becomes plain floor or wall", letters.join(" "));
    let dropped = if terrain.is_empty() { vec![] } else { vec![lost] };
    Ok(Reading { dropped, ..Reading::new(Puzzle::new(map), Format::MovingAi) })
}

/// The map, and the kinds of terrain in it that became plain floor or wall.
fn read_map(text: &str) -> Result<(TileMap, BTreeSet<char>), Error> {
    let body = sheet::unfenced(text);
    let missing = |what: &str| Error::Invalid(format!("the header has no '{what}' line"));
    let side = |name: &str| {
        let rest =
            sheet::from_line(body, |line| is_size_line(line) && header_value(line, name).is_some());
        let value = rest.and_then(|rest| header_value(rest, name)).ok_or_else(|| missing(name))?;
        value.parse::<u32>().map_err(|_| {
            sheet::error_at(text, value, format!("'{value:.20}' is not a usable {name}"))
        })
    };
    let (width, height) = (side("width")?, side("height")?);
    let rest = sheet::from_line(body, is_size_line)
        .and_then(|rest| sheet::from_line(rest, |line| line.trim().eq_ignore_ascii_case("map")));
    let lines = sheet::numbered_lines(rest.ok_or_else(|| missing("map"))?).skip(1);
    let rows: Vec<&str> = lines.map(|line| line.1.trim()).filter(|row| !row.is_empty()).collect();
    if let Some(row) =
        rows.iter().take(height as usize).find(|row| row.chars().count() != width as usize)
    {
        let problem =
            format!("this row has {} tiles, but the width is {width}", row.chars().count());
        return Err(sheet::error_at(text, row, problem));
    } else if rows.len() != height as usize {
        let problem = format!("the map has {} rows, but its height is {height}", rows.len());
        return Err(Error::Invalid(problem));
    }
    let (mut map, mut terrain) = (TileMap::new(width, height)?, BTreeSet::new());
    let tiles =
        rows.iter().flat_map(|row| row.char_indices().map(move |(index, c)| (&row[index..], c)));
    for (tile, (place, c)) in (0..).zip(tiles) {
        match c.to_ascii_uppercase() {
            '.' | 'G' | 'S' => map.set_floor(tile, true),
            '@' | 'O' | 'T' | 'W' => {}
            _ => {
                return Err(sheet::error_at(
                    text,
                    place,
                    format!("{c:?} is none of the tiles . G S @ O T W"),
                ));
            }
        }
        terrain.extend(Some(c.to_ascii_uppercase()).filter(|c| matches!(c, 'S' | 'T' | 'W')));
    }
    Ok((map, terrain))
}

pub(crate) fn write_map(map: &TileMap, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", map.height(), map.width())?;
    (0..map.height()).try_for_each(|y| {
        let row = (0..map.width()).map(|x| if map.is_floor_at(x, y) { b'.' } else { b'@' });
        out.write_all(&row.chain([b'\n']).collect::<Vec<u8>>())
    })
}

/// One path-finding problem on a map.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    /// The tile to start from.
    pub start: Cell,
    /// The tile to reach.
    pub goal: Cell,
    /// The length that the file gives.
    pub published: f64,
}

/// Reads a `.scen` file of problems on `board`.
pub fn read_scenarios(bytes: &[u8], board: &Board) -> Result<Vec<Scenario>, Error> {
    const EXPECTED: &str = "expected bucket, map, width, height, start x y, goal x y and length";
    let text = sheet::decode(bytes);
    let is_row = |line: &str| {
        sheet::fields(line).count() > 6
            && sheet::fields(line).next().is_some_and(|bucket| bucket.parse::<u32>().is_ok())
    };
    let body = sheet::unfenced(&text);
    let body = sheet::from_line(body, is_row)
        .ok_or_else(|| Error::Invalid(format!("it has no scenarios; {EXPECTED}")))?;
    let mut scenarios = Vec::new();
    for (_, line) in
        sheet::numbered_lines(body).filter(|line| sheet::fields(line.1).next().is_some())
    {
        let fault = |problem: String| sheet::error_at(&text, line, problem);
        // Counted from the end, because a map's name may have spaces in it.
        let mut fields = sheet::fields(line).rev();
        let published = fields.next().and_then(|length| length.parse().ok());
        let numbers: Vec<u32> = fields.map_while(|field| field.parse().ok()).take(7).collect();
        let (Some(published), &[goal_y, goal_x, start_y, start_x, height, width]) =
            (published, numbers.as_slice())
        else {
            return Err(fault(EXPECTED.into()));
        };
        let size = board.size();
        if (width, height) != (size.width, size.height) {
            return Err(fault(format!(
                "this is for a {width}x{height} map, but the map is {size}"
            )));
        }
        let tile =
            |x, y| board.cell_at(Position::new(x, y)).map_err(|error| fault(error.to_string()));
        scenarios.push(Scenario {
            start: tile(start_x, start_y)?,
            goal: tile(goal_x, goal_y)?,
            published,
        });
    }
    Ok(scenarios)
}
