//! Sizes and counts are checked before they are believed.

use mazurka_maze::{Error as MazeError, Maze, Puzzle, Sequence, Square, TileMap, limits};
use mazurka_mzk::{Error, MAX_MARKS, MAX_MAZES, MAX_TOTAL_CELLS, decode, encode};

use crate::forgery::{Header, payload};

const SQUARE: u32 = 0;
const TILES: u32 = 1;
const HEX: u32 = 3;
const LAYERS: u32 = 7;

fn refusal(header: Header) -> Error {
    decode(&header.file(40, 0x5a)).unwrap_err()
}

fn one_cell() -> Puzzle {
    Puzzle::new(Maze::new(Square::new(1, 1).unwrap()))
}

#[test]
fn a_board_past_the_limits_is_refused() {
    for kind in [SQUARE, TILES, HEX] {
        for (width, height) in [(40_000, 40_000), (limits::MAX_TILE_SIDE + 1, 1), (!0, !0)] {
            assert!(matches!(
                refusal(Header::board(kind, width, height)),
                Error::Impossible(MazeError::TooLarge { .. } | MazeError::TableTooLarge { .. })
            ));
        }
    }
    let deep = refusal(Header::board(LAYERS, 1000, 1000).number(u32::MAX - 1));
    assert!(matches!(deep, Error::Impossible(MazeError::TableTooLarge { .. })));
}

#[test]
fn a_tiny_file_cannot_claim_a_huge_board() {
    for kind in [SQUARE, TILES, HEX] {
        assert_eq!(refusal(Header::board(kind, 10_000, 10_000)), Error::TooShort);
    }
}

#[test]
fn a_tiny_file_cannot_claim_many_mazes_or_marks() {
    assert_eq!(refusal(Header::default().number(MAX_MAZES as u32 - 1)), Error::TooShort);
    assert_eq!(refusal(Header::board(SQUARE, 1, 1).number(MAX_MARKS as u32)), Error::TooShort);
}

#[test]
fn counts_past_the_limits_are_not_read() {
    let mazes = refusal(Header::default().number(MAX_MAZES as u32));
    assert!(matches!(mazes, Error::TooMany { max: MAX_MAZES, .. }));
    let marks = refusal(Header::board(SQUARE, 1, 1).number(MAX_MARKS as u32 + 1));
    assert!(matches!(marks, Error::TooMany { max: MAX_MARKS, .. }));
}

#[test]
fn counts_past_the_limits_are_not_written() {
    let mazes = Sequence::new(vec![one_cell(); MAX_MAZES as usize + 1]).unwrap();
    assert!(matches!(encode(&mazes), Err(Error::TooMany { max: MAX_MAZES, .. })));

    let mut marked = one_cell();
    marked.set_starts(vec![0]).unwrap();
    marked.set_goals(vec![0; MAX_MARKS as usize]).unwrap();
    assert!(matches!(encode(&marked.into()), Err(Error::TooMany { max: MAX_MARKS, .. })));
}

#[test]
fn cells_are_counted_over_the_whole_sequence() {
    let largest = Puzzle::new(TileMap::new(1 << 15, 1 << 15).unwrap());
    let sequence = Sequence::new(vec![one_cell(), largest]).unwrap();
    assert!(matches!(encode(&sequence), Err(Error::TooMany { max: MAX_TOTAL_CELLS, .. })));
}

#[test]
fn an_unknown_kind_of_board_is_refused() {
    assert_eq!(refusal(Header::board(10, 5, 5)), Error::UnknownGrid);
}

#[test]
fn a_blank_map_is_padded_to_a_byte_for_4096_tiles() {
    let blank = Sequence::from(Puzzle::new(TileMap::new(1024, 1024).unwrap()));
    let file = encode(&blank).unwrap();
    assert_eq!(payload(&file).len(), 256);
    assert!(decode(&file).unwrap() == blank);
}
