use mazurka_formats::*;
use mazurka_maze::*;
use proptest::prelude::*;

use crate::strategies::*;

const HOOK: &str = "S  #\n## #\nG  #\n";

#[test]
fn walls_floor_and_flips_draw_the_same_maze_in_both_notations() {
    let spellings = [
        "4,3,1,0,1,8,0,4,2,11,3",
        "4,3,1,0,1,8,0,0,3,6,,2,3",
        "4,3,1,0,1,8,0,4,4,11,3,15",
        " 4, 3,1,0,\n1,8,0 ,4,2,11,3;\n",
        "4\n,3,1\n,0,1,8,0,4,2,\n11,3",
        "kjhghogkirj",
        "kjhgh ogk\nkrjv;",
    ];
    for spelling in spellings {
        assert_eq!(blocks(spelling), HOOK, "{spelling}");
    }
    assert_eq!(written(&puzzle(spellings[1]), Format::Lines), b"4,3,1,0,1,8,0,4,2,11,3\n");
}

#[test]
fn a_last_length_of_one_goes_with_its_comma() {
    assert_eq!(blocks("4,1,0,0,0,2"), "  # \n");
    assert_eq!(stored(&puzzle("4,1,0,0,0,2,1").into(), Format::Lines, false), b"4,1,0,0,0,2\n");
}

#[test]
fn links_may_use_the_url_safe_alphabet() {
    assert_eq!(puzzle("-_ggg").board().size(), Size::new(30, 31));
    assert_eq!(puzzle("Bgfoggg").board().size(), Size::new(32, 1000));
}

#[test]
fn each_fault_is_named_with_its_place() {
    for (text, problem) in [
        ("4,3,2,0", "column 7: the list is cut short"),
        ("4,3,1,12,0,0", "column 7: index 12 is past"),
        ("4,3,0,0,0,36", "column 11: the running index 36"),
        ("4,3,0,0,0,1,0", "column 13: a line's length is 0"),
        ("4,3,0,0,0,1,4", "leaves its row"),
        ("4,3,0,0,0,17,3", "leaves its column"),
        ("4,3,1,0,1,1,2,0,0", "column 13: the destination count is 2"),
        ("4,3,1,0,1,1,1,1", "column 15: destination 1 names no start"),
        ("4,3,1,0,1,1,0,1", "column 11: the end at 1,0 is in a wall"),
        ("0,3,0,0,0", "at least 1"),
        ("4,3,0,0,0,,1", "only a length may be left out"),
        ("4,3,0,0,0;\n4,x,0,0,0", "line 2, column 3: expected the height, found 'x'"),
        ("1000000,1000000,0,0,0", "past the limit"),
        ("30000,30000,0,0,0;30000,30000,0,0,0", "past the limit"),
        ("4,3,99999999999999999999999", "too large"),
        ("4,3,4000000000,0", "cut short"),
        ("kjhghogkirjkB", "in the middle of a number"),
        ("kjhghogk?rjkh", "column 9: '?' is not in"),
    ] {
        assert!(complaint(text).contains(problem), "{text}: {}", complaint(text));
    }
}

#[test]
fn a_hundred_cells_a_side_fit_the_promised_lengths() {
    for (algorithm, most) in [(Algorithm::Backtracker, 8200), (Algorithm::Wilson, 8600)] {
        let mut recipe = Recipe::new(Size::new(100, 100), 5);
        recipe.algorithm = algorithm;
        let length = written(&recipe.build(&mut ()).unwrap(), Format::Lines64).len();
        assert!(length <= most, "{algorithm}: {length}");
    }
}

/// The running index after a raw maze's last entry, if it has no flips and no marks.
fn last_index(raw: &[u8]) -> u32 {
    let fields = std::str::from_utf8(raw).unwrap().trim().split(',');
    fields.skip(5).step_by(2).map(|offset| offset.parse::<u32>().unwrap()).sum()
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn sequences_come_back_whole(sequence in sequence_of(tile_puzzle()), raw: bool, flips: bool) {
        let format = if raw { Format::Lines } else { Format::Lines64 };
        let reading = read(&stored(&sequence, format, flips), None).unwrap();
        prop_assert_eq!((reading.sequence, reading.format), (sequence, format));
    }

    #[test]
    fn without_flips_the_running_index_stays_below_them(puzzle in tile_puzzle()) {
        let bare = Puzzle::new(puzzle.board().clone());
        prop_assert!(last_index(&stored(&bare.into(), Format::Lines, false)) < 2 * puzzle.board().cell_count());
    }
}
