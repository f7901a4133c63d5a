use mazurka_formats::*;
use mazurka_maze::*;
use proptest::prelude::*;

use crate::strategies::*;

fn contest(side: u32, seed: u64) -> Puzzle {
    Puzzle::new(Algorithm::Kruskal.generate(Square::new(side, side).unwrap(), seed))
}

#[test]
fn num_counts_y_upward_and_takes_any_order_or_separator() {
    let num = "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0\n";
    assert_eq!(blocks(num), "#####\n#   #\n### #\n#   #\n#####\n");
    assert_eq!(written(&puzzle(num), Format::Num), num.as_bytes());
    let table: String = num.lines().rev().map(|line| line.replace(' ', ",") + "\n").collect();
    assert_eq!(puzzle(format!("x,y,N,E,S,W\n{table}")), puzzle(num));
}

#[test]
fn maz_runs_up_each_column_from_the_bottom_left() {
    let mut maze = Maze::new(Square::new(16, 16).unwrap());
    maze.set_open(15 * 16, Square::NORTH, true);
    maze.set_open(15 * 16, Square::EAST, true);
    let bytes = written(&Puzzle::new(maze), Format::Maz);
    assert_eq!([bytes[0], bytes[1], bytes[2], bytes[16]], [12, 11, 15, 7]);
}

#[test]
fn damaged_files_are_refused() {
    let mut maz = written(&contest(16, 1), Format::Maz);
    assert!(complaint(&maz[..225]).contains("this has 225"));
    maz[17] ^= 1;
    assert!(complaint(&maz).contains("byte 17: cell 1 1 and the cell to its north disagree"));
    let num = String::from_utf8(written(&contest(4, 1), Format::Num)).unwrap();
    assert!(complaint(&num[..12 * 14]).contains("cell 3 2 of this 4x4 maze is missing"));
    assert!(complaint(&written(&contest(9, 1), Format::Num)[..12 * 45]).contains("cut short"));
    assert!(complaint(&num[..12 * 14 + 5]).contains("line 15, column 1: expected x, y"));
    assert!(
        complaint(num.clone() + "1 1 1 1 1 1")
            .contains("line 17, column 1: cell 1 1 is listed twice")
    );
    assert!(complaint(num + "999999 999999 1 1 1 1").contains("past the limit"));
}

#[test]
fn six_columns_of_tiles_are_not_a_num_file() {
    let reading = read(b"1 1 1 1 1 1\n1 0 0 0 0 1\n1 1 1 1 1 1\n", None).unwrap();
    assert_eq!(reading.format, Format::Blocks);
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn walls_come_back(puzzle in square_puzzle(), seed: u64, large: bool) {
        let contest = contest(if large { 32 } else { 16 }, seed);
        for (puzzle, format) in [(puzzle, Format::Num), (contest, Format::Maz)] {
            let reading = read(&written(&puzzle, format), None).unwrap();
            prop_assert_eq!((reading.puzzle().board(), reading.format), (puzzle.board(), format));
        }
    }
}

#[test]
fn a_plus_drawing_built_to_contest_rules_is_a_micromouse_file() {
    let drawing = |side: u32, is_shut: &dyn Fn(u32, u32, Side) -> bool| {
        let is_wall = |x, y, wall| match wall {
            Square::EAST => x == side - 1 || is_shut(x, y, wall),
            Square::SOUTH => y == side - 1 || is_shut(x, y, wall),
            _ => true,
        };
        written(&Puzzle::from_walls(Square::new(side, side).unwrap(), is_wall), Format::Text)
    };
    let format = |bytes: &[u8], from| read(bytes, from).unwrap().format;
    let by_start = |side| move |x, y, wall| (x, y, wall) == (0, side - 1, Square::EAST);
    for side in [16, 32] {
        let text = drawing(side, &by_start(side));
        assert_eq!(format(&text, None), Format::Mouse);
        assert_eq!(format(&text, Some(Format::Text)), Format::Text);
    }
    let split_centre = |x, y, wall| by_start(16)(x, y, wall) || (x, y) == (7, 7);
    for text in
        [drawing(14, &by_start(14)), drawing(16, &|_, _, _| false), drawing(16, &split_centre)]
    {
        assert_eq!(format(&text, None), Format::Text);
    }
}
