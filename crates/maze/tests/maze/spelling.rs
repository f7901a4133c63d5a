//! Values as users type them.

use mazurka_maze::*;
use strum::VariantArray;

#[test]
fn spots_and_policies_display_as_they_are_typed() {
    let corners = ["top-left", "top-right", "bottom-left", "bottom-right"];
    for text in corners.into_iter().chain(["centre", "farthest", "3,4", "3,4,1"]) {
        assert_eq!(text.parse::<Spot>().unwrap().to_string(), text);
    }
    for text in ["newest", "middle:2", "newest:3,random:1", "oldest:1,middle:65535,random:1"] {
        assert_eq!(text.parse::<Policy>().unwrap().to_string(), text);
    }
}

#[test]
fn a_spelt_size_makes_the_same_grid() {
    for &tiling in Tiling::VARIANTS {
        let size = tiling.checked_size(tiling.usual_size()).unwrap();
        assert_eq!(tiling.checked_size(tiling.spell(size).parse().unwrap()), Ok(size));
        let cells = Table::new(tiling, size).unwrap().cell_count();
        assert_eq!(tiling.cell_count(size), Ok(cells.into()));
    }
    assert_eq!(Tiling::Polar.spell(Size::new(48, 10)), "10");
}

#[test]
fn lettering_is_eighteen_rows_tall_or_forty_rings_deep() {
    let word = TileMap::new(300, 100).unwrap();
    assert_eq!(Tiling::Square.size_for_lettering(&word), Size::new(54, 18));
    assert_eq!(Tiling::Polar.size_for_lettering(&word), Size::new(40, 40));
}
