use mazurka_maze::{Board, Cell, Puzzle, Recipe, Size, Solver, Square, TileMap, Tiling};
use mazurka_views::{Error, MAX_WALK_SIDE, walk, walk_seconds};

fn solved(recipe: Recipe) -> (Puzzle, Vec<Cell>) {
    let puzzle = recipe.build(&mut ()).unwrap();
    let path = puzzle.solve(Solver::Bfs, &mut ()).unwrap().path().unwrap().to_vec();
    (puzzle, path)
}

/// The whole numbers in the value of one of the shader's constants.
fn constant(shader: &str, name: &str) -> Vec<u32> {
    let value = shader.split_once(&format!(" {name} = ")).unwrap().1.split_once(';').unwrap().0;
    let number = |word: &str| match word.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex.trim_end_matches('u'), 16).ok(),
        None => word.parse().ok(),
    };
    value.split(|c: char| !c.is_alphanumeric()).filter_map(number).collect()
}

fn assert_decodes(puzzle: &Puzzle, path: &[Cell]) {
    let shader = walk(puzzle, path).unwrap();
    assert!(!shader.contains('$'));
    let Board::Tiles(map) = puzzle.to_tiles().unwrap().board().clone() else { panic!() };
    assert_eq!(constant(&shader, "SIZE"), [map.width(), map.height()]);
    let walls = constant(&shader, "WALLS[]");
    for tile in 0..map.width() * map.height() {
        assert_eq!(walls[tile as usize / 32] >> (tile % 32) & 1 == 0, map.is_floor(tile));
    }
    let words = constant(&shader, "PATH[]");
    let tile_at = |index: u32| {
        let word = words[index as usize / 8];
        let moves = [-(map.width() as i32), 1, map.width() as i32, -1];
        let moved = (0..index % 8).map(|step| moves[(word >> (16 + 2 * step) & 3) as usize]).sum();
        map.grid().cell(word & 255, word >> 8 & 255).strict_add_signed(moved)
    };
    let decoded: Vec<_> = (0..=constant(&shader, "STEPS")[0]).map(tile_at).collect();
    assert_eq!(decoded, puzzle.path_to_tiles(path));
}

#[test]
fn the_packed_data_decodes_to_the_maze_and_its_path() {
    for (width, height) in [(1, 1), (2, 1), (7, 3), (16, 16), (MAX_WALK_SIDE, MAX_WALK_SIDE)] {
        let (puzzle, path) = solved(Recipe::new(Size::new(width, height), 5));
        assert_decodes(&puzzle, &path);
    }
}

#[test]
fn a_path_on_a_tile_map_may_end_anywhere_in_a_word() {
    let (puzzle, path) = solved(Recipe::new(Size::new(9, 9), 2));
    let tiles = puzzle.path_to_tiles(&path);
    for length in 1..=18 {
        assert_decodes(&puzzle.to_tiles().unwrap(), &tiles[..length]);
    }
}

#[test]
fn the_first_line_gives_the_length_of_the_loop() {
    let shader =
        walk(&Puzzle::from_walls(Square::new(5, 1).unwrap(), |_, _, _| false), &[0, 1, 2, 3, 4])
            .unwrap();
    assert!(shader.lines().next().unwrap().contains("lasts 14 seconds"));
    assert!(shader.contains("SECONDS = 14.0;"));
}

#[test]
fn other_grids_and_large_mazes_are_refused() {
    let mut recipe = Recipe::new(Size::new(4, 4), 1);
    recipe.tiling = Tiling::Hex;
    let (hexagons, path) = solved(recipe);
    assert!(matches!(walk(&hexagons, &path), Err(Error::WalkGrid)));
    let (wide, path) = solved(Recipe::new(Size::new(MAX_WALK_SIDE + 1, 2), 1));
    assert!(matches!(walk(&wide, &path), Err(Error::WalkSize { max: 64, .. })));
    assert!(matches!(walk(&wide.to_tiles().unwrap(), &[]), Err(Error::WalkSize { max: 129, .. })));
}

#[test]
fn paths_that_cannot_be_walked_are_refused() {
    let walled = Puzzle::from_walls(Square::new(2, 2).unwrap(), |_, _, _| true);
    assert!(matches!(walk(&walled, &[]), Err(Error::EmptyWalk)));
    assert!(matches!(walk(&walled, &[4]), Err(Error::Maze(_))));
    assert!(matches!(walk(&walled, &[0, 1]), Err(Error::BrokenWalk)));

    let open = Puzzle::new(TileMap::from_fn(2, 2, |x, y| (x, y) != (1, 1)).unwrap());
    assert!(matches!(walk(&open, &[1, 2]), Err(Error::BrokenWalk)));
    assert!(matches!(walk(&open, &[1, 3]), Err(Error::BrokenWalk)));
    assert!(matches!(walk(&open, &[0, 1].repeat(9000)), Err(Error::TooManyCells { .. })));
}

#[test]
fn only_a_path_that_can_be_walked_has_a_length() {
    let corridor = Puzzle::from_walls(Square::new(5, 1).unwrap(), |_, _, _| false);
    assert_eq!(walk_seconds(&corridor, &[0, 1, 2, 3, 4]).unwrap(), 14);
    assert!(matches!(walk_seconds(&corridor, &[0, 4]), Err(Error::BrokenWalk)));
}
