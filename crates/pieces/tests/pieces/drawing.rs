use std::collections::HashSet;

use mazurka_pieces::{Corner, Piece, Pose, read};

/// The 5x5 cells, worked out from the edges as the article describes them.
fn cells(edges: [u8; 4]) -> [[bool; 5]; 5] {
    let mut cells = [[false; 5]; 5];
    for along in 0..5 {
        let [north, east, south, west] = edges.map(|edge| edge >> (4 - along) & 1 == 1);
        cells[0][along] |= north;
        cells[along][4] |= east;
        cells[4][4 - along] |= south;
        cells[4 - along][0] |= west;
    }
    (1..4).for_each(|row| cells[row][1..4].fill(true));
    cells
}

fn assert_outlines(drawing: &str, cells: [[bool; 5]; 5]) {
    let rows: Vec<&[u8]> = drawing.lines().map(str::as_bytes).collect();
    assert!(rows.len() == 11 && rows.iter().all(|row| row.len() == 21));
    let at = |x: usize, y: usize| *rows.get(y).and_then(|row| row.get(x)).unwrap_or(&b' ');
    for (x, y) in (0..21usize).flat_map(|x| (0..11usize).map(move |y| (x, y))) {
        // Lines never end in the open, and a + is exactly where one turns or two cross.
        let across = [x.wrapping_sub(1), x + 1].map(|x| b"-+".contains(&at(x, y)));
        let down = [y.wrapping_sub(1), y + 1].map(|y| b"|+".contains(&at(x, y)));
        let is_joined = match at(x, y) {
            b'-' => across == [true; 2] && down == [false; 2] && y % 2 == 0,
            b'|' => down == [true; 2] && across == [false; 2] && x % 4 == 0,
            b'+' => {
                across.contains(&true)
                    && (across[0] == across[1]) == (down[0] == down[1])
                    && down.contains(&true)
            }
            other => other == b' ',
        };
        assert!(is_joined, "{x},{y}\n{drawing}");
    }
    for (x, y) in (0..5).flat_map(|x| (0..5).map(move |y| (x, y))) {
        let crossings = (0..=4 * x).filter(|&column| at(column, 2 * y + 1) == b'|').count();
        assert_eq!(crossings % 2 == 1, cells[y][x], "{x},{y}\n{drawing}");
    }
}

#[test]
fn every_input_draws_a_closed_outline_around_its_cells_and_reads_back() {
    let mut drawn = HashSet::new();
    for number in 0..1u32 << 20 {
        let edges = [15, 10, 5, 0].map(|shift| (number >> shift & 31) as u8);
        let (piece, cells) = (Piece::new(edges).unwrap(), cells(edges));
        assert_eq!(self::cells(piece.edges()), cells);
        // A drawing depends on the piece alone, so each of the 65,536 is checked once.
        if drawn.insert(piece) {
            assert_outlines(&piece.to_string(), cells);
            let [a, b, c, d] = [(0, 0, 1, 1), (0, 4, 1, 3), (4, 4, 3, 3), (4, 0, 3, 1)].map(
                |(y, x, row, column)| {
                    usize::from(cells[y][x] && !cells[row][x] && !cells[y][column])
                },
            );
            assert_eq!(piece.loose_corners().len(), a + b + c + d);
        }
    }
    assert_eq!(drawn.len(), 1 << 16);
    use rayon::prelude::*;
    drawn
        .par_iter()
        .for_each(|piece| assert_eq!(read(&piece.to_string()).unwrap().pieces, [*piece]));
}

#[test]
fn corners_are_named() {
    let disputed = "two edges disagree about the north-east corner, so it is filled";
    assert_eq!(read("3 0 0 0").unwrap().warnings, [disputed]);
    assert_eq!(Piece::new([0, 0, 1, 16]).unwrap().loose_corners(), [Corner::SouthWest]);
    assert!(Piece::new([0, 32, 0, 0]).is_err());
}

#[test]
fn a_flip_is_from_left_to_right_and_a_turn_is_clockwise() {
    let piece = Piece::new([8, 4, 0, 0]).unwrap();
    assert_eq!(piece.posed(Pose { is_flipped: true, turns: 0 }).edges(), [2, 0, 0, 4]);
    assert_eq!(piece.posed(Pose { is_flipped: false, turns: 1 }).edges(), [0, 8, 4, 0]);
    assert_eq!(piece.posed(Pose { is_flipped: true, turns: 1 }).edges(), [4, 2, 0, 0]);
}
