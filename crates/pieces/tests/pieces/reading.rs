use mazurka_pieces::{Piece, read};
use proptest::{prelude::*, test_runner::RngSeed};

const TWO: [[u8; 4]; 2] = [[4, 12, 4, 10], [0, 5, 24, 10]];

fn edges(text: &str) -> Vec<[u8; 4]> {
    let reading = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    reading.pieces.into_iter().map(Piece::edges).collect()
}

#[test]
fn numbers_are_read_however_they_are_typed() {
    for text in [
        "4,12,4,10 0,5,24,10",
        "\u{feff}My 2 pieces\r\n\r\nN;E;S;W\r\n4;12;4;10\r\n0;5;24;10;\r\n",
        "red: 0b100 0B01100 4 10 # the first\rblue:\t0\t5\t24\t10",
        "#Notes\n4 12 4 10 # was #N/A\n0 5 24 10",
        "1. 4, 12, 4, 10\n2. 0, 5, 24, 10",
        "piece 7 (4 12 4 10)\n- piece 9 (0 5 24 10)",
        "[[4, 12, 4, 10], [0, 5, 24, 10]]",
        "\"4\",\"12\",\"4\",\"10\"\n\"0\",\"5\",\"24\",\"10\"",
    ] {
        assert_eq!(edges(text), TWO, "{text}");
    }
}

#[test]
fn a_header_says_which_column_is_which_side() {
    for text in [
        "name,west,south,east,north\nred,10,4,12,4\nblue,10,24,5,0",
        "W S E N\n10 4 12 4\nblue: 10 24 5 0",
        "# left top right bottom\n10 4 12 4\n10 0 5 24",
        "id;East edge;grams;North edge;South edge;West edge;note\n7;12;3,5;4;4;10\n9;5;3;0;24;10;a",
        "name,N,E,S,W,count\n\"red, #2\",4,12,4,10,1\n,,,,,\n# 1,1,1,1,1,1\nblue,0,5,24,10,1 # a, b",
        ",s,w,n,e\n0,4,10,4,12\n1,24,10,0,5",
        "name  n e  s  w  grams\nred   4 12 4  10 7\nblue  0 5  24 10 8",
        "| W | N | E | S |\n|---|---|---|---|\n| 10 | 4 | 12 | 4 |\n| 10 | 0 | 5 | 24 |",
        "# Pieces, as north, east, south, west\n4,12,4,10\n0,5,24,10",
        "Edges are north, east, south and west\n4 12 4 10\n0 5 24 10",
        "The west one goes to the north of that in the east or south\n4 12 4 10\n0 5 24 10",
    ] {
        assert_eq!(edges(text), TWO, "{text}");
    }
}

#[test]
fn edges_may_be_five_bits_or_whole_decimals() {
    for text in [
        "00100 01100 00100 01010\n00000 00101 11000 01010",
        "04 12 04 10\n00 05 24 10",
        "4.0E+00,1.2E+01,4.0e+00,1e1\n0.0,5.00,2.4E+01,10",
        "4,00;12,00;4,00;10,00\n0,00\t5,00\t2,4E+01\t10,00",
        "\"4,0\",\"12,0\",\"4,0\",\"10,0\"\n0,5,24,10",
        "4,12,4,10;0,5,24,10",
    ] {
        assert_eq!(edges(text), TWO, "{text}");
    }
    assert_eq!(edges("red 1.9E+01 17 17 17"), [[19, 17, 17, 17]]);
}

#[test]
fn drawings_are_read_stacked_side_by_side_indented_and_trimmed() {
    let [a, b] = TWO.map(|edges| Piece::new(edges).unwrap().to_string());
    let beside: String = a.lines().zip(b.lines()).map(|(a, b)| format!("{a}  {b}\n")).collect();
    let trimmed: String = beside.lines().map(|line| format!("\t{}\r\n", line.trim_end())).collect();
    let titled = format!("Set 1-2\n-------\nA + B\n\n{a}\n\nPiece 2: 9,9,9,9\n{b}");
    for text in [beside, trimmed, titled, format!("{}\n\n{b}", a.replace("+-------+", "+---+---+"))]
    {
        assert_eq!(edges(&text), TWO, "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let drawing = Piece::new(TWO[0]).unwrap().to_string();
    let adrift =
        "\n\n+-----------+\n".to_owned() + &"|           |\n".repeat(7) + "+-----------+\n";
    for (text, message) in [
        ("4,12,4,10\n4,32,4,10", "line 2, column 3: '32' is not an edge"),
        ("4 -1 4 10", "line 1, column 3: '-1' is not an edge"),
        ("4 1.5 4 10", "line 1, column 3: '1.5' is not an edge"),
        ("4,12,4,10 4,4,4", "line 1, column 11: a piece has four edges, but this one has 3"),
        ("4,12,4,10\n#N/A,#N/A,#N/A,#N/A", "line 2, column 1: '#N/A' is not an edge"),
        ("4,12,4,10\nblue,#REF!,5,24,10", "line 2, column 6: '#REF!' is not an edge"),
        ("4 0010 4 10", "line 1, column 3: '0010' is not an edge"),
        ("4;1,5;4;10", "line 1, column 3: '1,5' is not an edge"),
        ("4,12,4,10\n0,5,24,10: blue", "line 2, column 12: 'blue' is not an edge"),
        ("id,n,e,s,w\n1,4,12,4", "line 2, column 1: this row does not have the 5 columns"),
        ("name n e s w grams\nbig red 4 12 4 10 7", "line 2, column 1: this row does not have"),
        ("id,n,e,s,w\n1,4,,4,10", "line 2, column 5: '' is not an edge"),
        ("west,south,east,nord\n10,4,12,4", "line 1, column 1: these headings must name"),
        ("nothing here", "there are no pieces"),
        (
            &drawing.replacen("|                   |", "|                    ", 1),
            "line 4, column 21: the outline is broken",
        ),
        (&adrift, "line 3, column 1: this piece has an empty edge"),
        (&"4,4,4,4\n".repeat(161), "a set has at most 160"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn damaged_text_gives_pieces_or_an_error_within_it(
        edges in prop::array::uniform4(0..32u8),
        is_drawn: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-+| \n\t0-9b:#é.]{0,2}"), 1..4),
    ) {
        let text = if is_drawn { Piece::new(edges).unwrap().to_string() } else { format!("{edges:?}") };
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        edits.into_iter().for_each(|(at, with)| *at.get_mut(&mut letters) = with);
        match read(&letters.concat()) {
            Ok(reading) => prop_assert!((1..=2).contains(&reading.pieces.len())),
            Err(mazurka_pieces::Error::Text { line, .. }) => prop_assert!(line <= 18),
            Err(other) => prop_assert!(matches!(other, mazurka_pieces::Error::Empty)),
        }
    }
}
