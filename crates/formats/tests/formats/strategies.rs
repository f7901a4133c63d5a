use mazurka_formats::*;
use mazurka_maze::*;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn written(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(puzzle, format, &[], &mut bytes).unwrap();
    bytes
}

/// Any inner walls, a closed border, and a start and goal that differ.
pub fn square_puzzle() -> impl Strategy<Value = Puzzle> {
    (2..10u32, 1..10u32, vec(any::<bool>(), 400), any::<u32>()).prop_map(
        |(width, height, walls, mark)| {
            let mut walls = walls.into_iter();
            let mut puzzle = Puzzle::from_walls(Square::new(width, height).unwrap(), |_, _, _| {
                walls.next().unwrap()
            });
            let start = mark % (width * height);
            puzzle.set_gaps(vec![]).unwrap();
            puzzle.set_starts(vec![start]).unwrap();
            puzzle.set_goals(vec![(start + 1) % (width * height)]).unwrap();
            puzzle
        },
    )
}

pub fn puzzle(bytes: impl AsRef<[u8]>) -> Puzzle {
    read(bytes.as_ref(), None).unwrap().puzzle().clone()
}

pub fn complaint(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), None).unwrap_err().to_string()
}

pub fn blocks(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8(written(&puzzle(bytes), Format::Blocks)).unwrap()
}

pub fn stored(sequence: &Sequence, format: Format, flips: bool) -> Vec<u8> {
    let (mut bytes, mut options) = (Vec::new(), Options::default());
    options.flips = flips;
    write_sequence(sequence, format, &options, &mut bytes).unwrap();
    bytes
}

/// `text` as people save and paste it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        format!("\n\n{}\n\n", text.replace('\n', "  \n")),
        format!("My first maze, level 2\n\n{text}"),
        format!("Try this:\n```text\n{text}```\nHave fun!\n"),
        text.lines().map(|line| format!("    {line}\n")).collect(),
    ];
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

/// Noise of any density, with up to two starts and two goals.
pub fn tile_puzzle() -> impl Strategy<Value = Puzzle> {
    let marks = || vec(any::<u32>(), 0..3);
    (1..40u32, 1..12u32, any::<u8>(), vec(any::<u8>(), 480), marks(), marks()).prop_map(
        |(width, height, walls, noise, starts, goals)| {
            let is_floor = |x, y| noise[(y * 40 + x) as usize] >= walls;
            let mut map = TileMap::from_fn(width, height, is_floor).unwrap();
            let [starts, goals] = [starts, goals]
                .map(|marks| marks.iter().map(|mark| mark % (width * height)).collect::<Vec<_>>());
            starts.iter().chain(&goals).for_each(|&tile| map.set_floor(tile, true));
            let mut puzzle = Puzzle::new(map);
            puzzle.set_starts(starts).unwrap();
            puzzle.set_goals(goals).unwrap();
            puzzle
        },
    )
}

/// Any grid, perhaps masked or woven, with openings.
pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    use strum::VariantArray;
    let generated = (0..Tiling::VARIANTS.len(), 3..8u32, any::<(u64, bool, bool)>()).prop_map(
        |(tiling, side, (seed, masked, woven))| {
            let tiling = Tiling::VARIANTS[tiling];
            let depth = if tiling == Tiling::Layers { 2 } else { 1 };
            let recipe = Recipe::new(Size { width: side, height: side, depth }, seed)
                .tiling(tiling)
                .braid(0.3)
                .bridge(true)
                .mask(masked.then(|| TileMap::from_fn(3, 3, |x, y| x + y > 0).unwrap().into()))
                .weave(if woven && tiling.is_square() && depth == 1 { 0.8 } else { 0.0 });
            let mut puzzle = recipe.build(&mut ()).unwrap();
            puzzle.open_ends();
            puzzle
        },
    );
    prop_oneof![3 => generated, 1 => tile_puzzle(), 1 => square_puzzle()]
}

pub fn sequence_of(puzzle: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Sequence> {
    vec((puzzle, any::<Option<u8>>()), 1..4).prop_map(|mazes| {
        let starts: usize = mazes.iter().map(|maze| maze.0.starts().len()).sum();
        let mut sequence =
            Sequence::new(mazes.iter().map(|maze| maze.0.clone()).collect()).unwrap();
        for (index, (puzzle, choice)) in mazes.iter().enumerate().filter(|_| starts > 0) {
            let goals = 0..choice.map_or(0, |_| puzzle.goals().len());
            let list: Vec<_> =
                goals.map(|goal| (goal + usize::from(choice.unwrap_or(0))) % starts).collect();
            sequence.set_destinations(index, &list).unwrap();
        }
        sequence
    })
}
