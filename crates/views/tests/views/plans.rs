use mazurka_maze::*;
use mazurka_views::*;

#[test]
fn a_picture_has_a_crisp_wall_exactly_where_the_maze_has_one() {
    // Wide enough to cross the rasteriser's tiles both ways.
    let puzzle = Recipe::new(Size::new(60, 9), 4).build(&mut ()).unwrap();
    let picture = plan(&puzzle, &[], &Look::default()).unwrap();
    let (rgb, width) = (picture.to_rgb().unwrap(), picture.pixel_size().unwrap().0);
    let Board::Tiles(map) = puzzle.to_tiles().unwrap().board().clone() else { panic!() };
    for tile in 0..map.cell_count() {
        let (x, y) = map.grid().position(tile);
        if x % 2 == 0 || y % 2 == 0 {
            let pixel = &rgb[3 * ((20 + 10 * y) * width + 20 + 10 * x) as usize..][..3];
            assert_eq!(pixel, if map.is_floor(tile) { [255; 3] } else { [0; 3] }, "{x},{y}");
        }
    }
}
