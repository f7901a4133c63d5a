//! Files written by version 1. If one stops decoding, fix the code: never write them again.

use mazurka_mzk::decode;

use crate::examples;

#[test]
fn a_version_1_square_maze_still_decodes() {
    assert!(decode(include_bytes!("fixtures/square.mzk")).unwrap() == examples::square());
}

#[test]
fn version_1_tilings_masks_and_weaves_still_decode() {
    assert!(decode(include_bytes!("fixtures/tables.mzk")).unwrap() == examples::tables());
}

#[test]
fn version_1_tile_maps_still_decode() {
    assert!(decode(include_bytes!("fixtures/tiles.mzk")).unwrap() == examples::tiles());
}

#[test]
fn a_version_1_sequence_still_decodes() {
    assert_eq!(decode(include_bytes!("fixtures/sequence.mzk")), Ok(examples::sequence()));
}
