use std::collections::{BTreeSet, HashMap};

use mazurka_pieces::{
    Assembly, Cuboid, Error, Face, Goal, Piece, Pose, Solutions, design, read, solve,
};

type Voxel = [i32; 3];

fn all(set: &[Piece], cuboid: Cuboid) -> Solutions {
    solve(set, cuboid, Goal::All, &|_| true)
}

fn set(text: &str) -> Vec<Piece> {
    read(text).unwrap().pieces
}

/// The cells that a piece fills once the net is folded, worked out apart from the solver's tables.
fn folded(sides: [u8; 3], face: Face, at: [usize; 2], piece: Piece) -> BTreeSet<Voxel> {
    let [width, height, depth] = sides.map(|side| 4 * i32::from(side));
    let cells = (0..25).map(|cell| (cell % 5, cell / 5)).filter(|&(x, y)| piece.is_filled(x, y));
    let fold = |(x, y)| {
        let (u, v) = (4 * at[0] as i32 + x, 4 * at[1] as i32 + y);
        [
            [u, 0, depth - v],
            [0, v, depth - u],
            [u, v, 0],
            [width, v, u],
            [width - u, v, depth],
            [u, height, v],
        ][face as usize]
    };
    cells.map(fold).collect()
}

fn assert_fills_its_box(assembly: &Assembly, set: &[Piece]) {
    let (sides, placements) = (assembly.cuboid.sides(), &assembly.placements);
    let cells = placements
        .iter()
        .flat_map(|it| folded(sides, it.face, it.at, set[it.piece].posed(it.pose)));
    let cells: Vec<Voxel> = cells.collect();
    let [outer, inner] =
        [1, -1].map(|skin| sides.map(|it| 4 * i32::from(it) + skin).iter().product::<i32>());
    assert_eq!([cells.len(), BTreeSet::from_iter(&cells).len()], [(outer - inner) as usize; 2]);
    assert_eq!(BTreeSet::from_iter(placements.iter().map(|it| it.piece)).len(), placements.len());
}

/// Tries everything on a cube, and counts the families of dissections by turning each about in space.
fn count_by_brute_force(set: &[Piece]) -> u64 {
    let bit = |[x, y, z]: Voxel| 1u128 << (25 * x + 5 * y + z);
    let ways = |face, piece: Piece| {
        BTreeSet::from_iter(Pose::all().map(|pose| {
            folded([1; 3], face, [0; 2], piece.posed(pose)).into_iter().map(bit).sum::<u128>()
        }))
    };
    let mut partial = vec![(0, Vec::<u128>::new())];
    for face in [Face::Top, Face::Left, Face::Front, Face::Right, Face::Back, Face::Bottom] {
        let all = Vec::from_iter(
            (0..set.len())
                .flat_map(|it| ways(face, set[it]).into_iter().map(move |cells| (1 << it, cells))),
        );
        for (used, parts) in std::mem::take(&mut partial) {
            let fitting = all.iter().filter(|(piece, cells)| {
                used & piece == 0 && parts.iter().all(|it| it & cells == 0)
            });
            partial.extend(
                fitting.map(|&(piece, cells)| (used | piece, [&parts[..], &[cells]].concat())),
            );
        }
    }
    let whole = partial
        .into_iter()
        .map(|it| it.1)
        .filter(|parts| parts.iter().sum::<u128>().count_ones() == 98);
    let least_image = |parts: Vec<u128>| {
        let image = |number: usize| {
            let order =
                [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]][number / 8];
            let moved = |it: Voxel| {
                order.map(|axis| if number >> axis & 1 == 1 { 4 - it[axis] } else { it[axis] })
            };
            let voxels = |cells: u128| {
                (0..125)
                    .filter(move |it| cells >> it & 1 == 1)
                    .map(|it| [it / 25, it / 5 % 5, it % 5])
            };
            BTreeSet::from_iter(
                parts.iter().map(|&cells| voxels(cells).map(moved).map(bit).sum::<u128>()),
            )
        };
        (0..48).map(image).min()
    };
    BTreeSet::from_iter(BTreeSet::from_iter(whole).into_iter().map(least_image)).len() as u64
}

#[test]
fn counts_agree_with_brute_force_even_with_symmetric_alike_or_spare_pieces() {
    let mut sets: Vec<_> =
        (0..6).map(|seed| design(Cuboid::CUBE, seed, false, &|_| true).unwrap().pieces).collect();
    sets.push([&sets[0][..], &sets[1][..1]].concat());
    sets.push(set("31,31,31,31 31,31,31,31 0,14,0,14 0,14,0,14 0,0,0,0 0,0,0,0"));
    sets.push(set("27,27,27,27 27,27,27,27 4,4,4,10 4,4,4,10 4,10,4,4 4,10,4,4"));
    sets.push(set("21,27,21,27 21,27,21,27 4,10,4,10 4,10,4,10 4,10,4,10 4,10,4,10"));
    for set in sets {
        let found = all(&set, Cuboid::CUBE);
        assert!(
            found.count > 0 && found.count == count_by_brute_force(&set),
            "{set:?}: {}",
            found.count
        );
        found.assemblies.iter().for_each(|assembly| assert_fills_its_box(assembly, &set));
    }
}

#[test]
fn anchoring_a_piece_loses_no_solution_of_a_box() {
    // A spare piece that fits nowhere makes the search go without an anchor.
    let (cuboid, useless) = ("2x1x1".parse().unwrap(), Piece::new([31; 4]).unwrap());
    for seed in 0..20 {
        let set = design(cuboid, seed, false, &|_| true).unwrap().pieces;
        assert_eq!(all(&set, cuboid).count, all(&[&set[..], &[useless]].concat(), cuboid).count);
    }
}

#[test]
fn designs_hold_together_and_are_solved_alike_on_any_number_of_threads() {
    for sides in ["1x1x1", "1x2x1", "3x1x2", "2x2x1"] {
        let cuboid = sides.parse().unwrap();
        let made = design(cuboid, 3, false, &|_| true).unwrap();
        assert!(made.pieces.iter().all(|piece| piece.loose_corners().is_empty()));
        assert_fills_its_box(&made.assembly, &made.pieces);
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solve(&made.pieces, cuboid, Goal::First, &|_| true).assemblies)
        });
        assert_eq!((one.len(), &one), (1, &three));
        assert_fills_its_box(&one[0], &made.pieces);
    }
}

#[test]
fn a_unique_design_has_one_solution_and_a_seed_is_forever() {
    for seed in 0..5 {
        assert_eq!(
            count_by_brute_force(&design(Cuboid::CUBE, seed, true, &|_| true).unwrap().pieces),
            1
        );
    }
    let edges =
        design(Cuboid::CUBE, 1, true, &|_| true).unwrap().pieces.into_iter().map(Piece::edges);
    assert_eq!(
        format!("{:?}", Vec::from_iter(edges)),
        "[[19, 27, 21, 27], [7, 20, 8, 4], [2, 11, 20, 4], [6, 6, 10, 8], [22, 10, 4, 7], [26, 8, 4, 11]]"
    );
}

#[test]
fn each_grade_of_cube_is_common() {
    let mut counts = HashMap::new();
    for seed in 0..300 {
        let (solutions, placements) =
            design(Cuboid::CUBE, seed, true, &|_| true).unwrap().search.unwrap();
        *counts.entry(mazurka_pieces::Grade::of(placements, solutions).to_string()).or_insert(0) +=
            1;
    }
    assert!(
        ["easy", "medium", "hard"].iter().all(|&grade| (60..140).contains(&counts[grade])),
        "{counts:?}"
    );
}

#[test]
fn a_simple_obstacle_is_named() {
    for (text, reason) in [
        ("4,4,4,4", "takes 6 pieces, and the set has 1"),
        (&"4,4,4,4 ".repeat(6), "98 cells, and the pieces have 78"),
        (
            "31,31,31,31 31,31,31,31 16,6,0,15 0,14,0,14 0,0,0,0 0,0,0,0",
            "8 filled corners, and the pieces have 9",
        ),
        ("31,31,31,31 31,31,31,31 4,6,0,14 0,14,0,14 0,0,0,0 0,0,0,0", "edges with 010"),
    ] {
        let found = all(&set(text), Cuboid::CUBE);
        assert!(
            found.obstacle.is_some_and(|it| it.to_string().contains(reason)),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn the_watcher_can_stop_a_search() {
    let cuboid = "4x4x4".parse().unwrap();
    let set = design(cuboid, 1, false, &|_| true).unwrap().pieces;
    assert!(solve(&set, cuboid, Goal::All, &|_| false).was_stopped);
    assert!(matches!(design(cuboid, 1, true, &|_| false), Err(Error::Stopped)));
}

#[test]
#[ignore = "needs the samples"]
fn the_counts_and_the_drawings_match_the_samples() {
    let folder = std::path::Path::new(&std::env::var("MAZURKA_SAMPLES").unwrap()).join("pieces");
    let text = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    for name in ["4-12-4-10", "24-5-24-11"] {
        assert_eq!(format!("{}\n", set(&name.replace('-', ","))[0]), text(&format!("{name}.txt")));
    }
    let table = text("cubes.tsv");
    assert!(table.lines().count() > 5);
    for row in table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))) {
        assert_eq!(all(&set(row[1]), Cuboid::CUBE).count.to_string(), row[2], "{}", row[0]);
    }
}
