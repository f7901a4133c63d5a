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
