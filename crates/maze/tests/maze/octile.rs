use mazurka_maze::*;
use pathfinding::prelude::dijkstra;
use proptest::{collection::vec, prelude::*};

use crate::sequences::seeded;

fn reference(map: &TileMap, start: Cell, goal: Cell) -> Option<f64> {
    let floor = |x: i64, y: i64| map.is_floor_at(x as u32, y as u32);
    let moves = |&(x, y): &(i64, i64)| {
        let steps = (0..9).map(|step| (step % 3 - 1, step / 3 - 1)).filter(|&step| step != (0, 0));
        let free = steps
            .filter(move |(dx, dy)| floor(x + dx, y) && floor(x, y + dy) && floor(x + dx, y + dy));
        free.map(move |(dx, dy)| {
            ((x + dx, y + dy), if dx * dy == 0 { 1_000_000_000u64 } else { 1_414_213_562 })
        })
    };
    let place = |tile| (i64::from(tile % map.width()), i64::from(tile / map.width()));
    let found = dijkstra(&place(start), moves, |at| *at == place(goal));
    found.filter(|_| map.is_floor(start)).map(|found| found.1 as f64 / 1e9)
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn jumping_finds_the_lengths_that_dijkstra_does(
        (width, height) in prop_oneof![(1..24u32, 1..24u32), (60..140u32, 1..5u32), (1..5u32, 60..140u32)], walls in prop_oneof![0..4u8, 0..100u8], noise in vec(any::<u8>(), 576), ends in vec(any::<(u32, u32)>(), 8),
    ) {
        let map = TileMap::from_fn(width, height, |x, y| noise[(y * width + x) as usize] >= walls).unwrap();
        let mut search = OctileSearch::new(&map);
        for (start, goal) in ends.iter().map(|ends| (ends.0 % (width * height), ends.1 % (width * height))) {
            let [ours, theirs] = [search.length(start, goal), reference(&map, start, goal)].map(|length| length.unwrap_or(-1.0));
            prop_assert!((ours - theirs).abs() < 1e-6, "{start} to {goal}: {ours}, not {theirs}");
        }
    }
}
