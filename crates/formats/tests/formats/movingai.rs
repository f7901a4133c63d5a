use mazurka_formats::*;
use proptest::prelude::*;

use crate::strategies::*;

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

#[test]
fn terrain_becomes_floor_or_wall_and_is_reported() {
    assert_eq!(blocks(MAP), "   #\n### \n");
    assert_eq!(blocks(MAP.to_uppercase()), blocks(MAP));
    assert!(read(MAP.as_bytes(), None).unwrap().dropped[0].contains("S T W"));
}

#[test]
fn damaged_maps_are_refused() {
    assert!(complaint(&MAP[..MAP.len() - 5]).contains("has 1 rows, but its height is 2"));
    assert!(complaint(&MAP[..MAP.len() - 2]).contains("line 6, column 1: this row has 3 tiles"));
    assert!(complaint(MAP.replace('T', "x")).contains("line 6, column 2: 'x'"));
    assert!(complaint("type octile\nheight 999999\nwidth 999999\nmap\n").contains("has 0 rows"));
    assert!(complaint("type octile\nheight 2\n").contains("no 'width'"));
}

#[test]
fn scenarios_take_tabs_or_spaces_and_are_checked_against_the_map() {
    let scenarios = |text: &str| {
        read_scenarios(text.as_bytes(), puzzle(MAP).board()).map_err(|error| error.to_string())
    };
    let found = scenarios(
        "version 1\r\n0\tmy map.map\t4\t2\t0\t0\t2\t0\t2\r\n\r\n1 m.map 4 2 1 0 3 1 2.41\r\n",
    )
    .unwrap();
    let found: Vec<_> = found.iter().map(|one| (one.start, one.goal, one.published)).collect();
    assert_eq!(found, [(0, 2, 2.0), (1, 7, 2.41)]);
    assert!(
        scenarios("version 1\n0 m 4 2 3 0 2 0 1")
            .unwrap_err()
            .contains("line 2, column 1: 3,0 is in a wall")
    );
    assert!(scenarios("0 m 8 8 0 0 2 0 2").unwrap_err().contains("for a 8x8 map"));
    assert!(scenarios("0 m 4 2 0 0 2 0 2\n0 m 4 2 0").unwrap_err().contains("line 2"));
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn tiles_come_back(original in tile_puzzle()) {
        let back = puzzle(written(&original, Format::MovingAi));
        prop_assert_eq!(back.board(), original.board());
    }
}
