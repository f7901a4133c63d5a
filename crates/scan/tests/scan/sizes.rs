//! Pictures that are tiny, blank or nonsense.

use mazurka_maze::Graph;
use mazurka_scan::{Error, Layout, scan};
use proptest::prelude::*;

use crate::picture::{BLACK, GREEN, Picture, RED, WHITE, seeded, solution};

const LAYOUTS: [Option<Layout>; 4] =
    [None, Some(Layout::Tiles), Some(Layout::Lattice), Some(Layout::Freeform)];

#[test]
fn a_blank_picture_is_an_error_in_every_layout() {
    for layout in LAYOUTS {
        for picture in [Picture::new(1, 1, BLACK), Picture::new(90, 70, WHITE)] {
            assert_eq!(picture.read(layout).unwrap_err(), Error::Blank);
        }
    }
}

#[test]
fn the_bytes_must_fit_the_size() {
    assert!(matches!(scan(2, 2, &[0; 15], None), Err(Error::WrongLength { .. })));
    assert!(matches!(scan(0, 5, &[], None), Err(Error::Maze(_))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_scribble_gives_an_error_or_a_puzzle_that_can_be_drawn_on(
        (width, height) in prop_oneof![(1..6u32, 1..6u32), (1..70u32, 1..70u32)],
        strokes in prop::collection::vec((any::<[u8; 4]>(), 0..6usize), 0..12),
    ) {
        let mut picture = Picture::new(width, height, WHITE);
        for ([x, y, across, down], colour) in strokes {
            let [x, y] = [u32::from(x) % width, u32::from(y) % height].map(f64::from);
            let [across, down] = [across, down].map(|n| f64::from(n.saturating_sub(128) / 2 + 1));
            let colour = [BLACK, BLACK, BLACK, WHITE, GREEN, RED][colour];
            picture.rect([x, y, x + across, y + down], colour);
        }
        for scan in LAYOUTS.into_iter().filter_map(|layout| picture.read(layout).ok()) {
            prop_assert!(scan.puzzle().board().cell_count() <= width * height);
            let puzzle = scan.between((width / 2, height / 2), &[(width / 3, height - 1)]);
            let path = puzzle.ok().as_ref().and_then(solution).unwrap_or_default();
            let mut drawn = picture.clone();
            scan.draw_path(&mut drawn.rgba, &path, [1, 2, 3]);
            prop_assert_eq!(drawn == picture, path.is_empty());
        }
    }
}
