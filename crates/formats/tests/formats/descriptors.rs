//! Every format does what it says of itself.

use mazurka_formats::*;
use mazurka_maze::{Recipe, Sequence, Size, Solver};
use strum::VariantArray;

fn names(holds: fn(Format) -> bool) -> String {
    let formats = Format::VARIANTS.iter().filter(|&&format| holds(format));
    formats.map(Format::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_formats_keep_their_names_and_their_kinds() {
    assert_eq!(
        names(Format::is_writable),
        "box text blocks mouse pbm lines lines64 mzk maz num movingai json dot"
    );
    assert_eq!(names(|it| !it.is_writable()), "picture tiles lattice freeform");
    assert_eq!(names(|it| !it.is_readable()), "dot");
    assert_eq!(names(Format::is_drawing), "box text blocks mouse");
    assert_eq!(names(Format::is_micromouse), "mouse maz num");
    assert_eq!(names(Format::holds_sequences), "lines lines64 mzk json");
    for (name, format) in [("MAP", Format::MovingAi), ("gv", Format::Dot), ("Jpg", Format::Picture)]
    {
        assert_eq!(name.parse(), Ok(format));
    }
}

#[test]
fn each_format_is_recognised_and_holds_what_it_claims_to() {
    let puzzle = Recipe::new(Size::new(16, 16), 1).build(&mut ()).unwrap();
    let outcome = puzzle.solve(Solver::Bfs, &mut ()).unwrap();
    let pair = Sequence::new(vec![puzzle.clone(); 2]).unwrap();
    for &format in Format::VARIANTS {
        let (mut plain, mut solved) = (Vec::new(), Vec::new());
        if let Err(error) = write(&puzzle, format, &[], &mut plain) {
            assert!(!format.is_writable());
            assert_eq!(error.to_string(), format!("'{format}' can only be read"));
            continue;
        }
        write(&puzzle, format, outcome.path().unwrap(), &mut solved).unwrap();
        assert_eq!(plain != solved, format.shows_path(), "{format}");
        let both = write_sequence(&pair, format, &Options::default(), &mut Vec::new());
        assert_eq!(both.is_ok(), format.holds_sequences(), "{format}");
        match read(&plain, Some(format)) {
            Ok(named) => {
                let found = read(&plain, None).unwrap();
                assert_eq!((found.format, found.sequence), (format, named.sequence));
            }
            Err(error) => {
                assert!(!format.is_readable());
                assert_eq!(error.to_string(), format!("'{format}' can only be written"));
            }
        }
    }
}
