//! Game levels, as other people's readers see them.

use crate::desk::Desk;

#[test]
fn a_map_comes_with_its_tiles_and_other_grids_are_refused() {
    let desk = Desk::new();
    desk.ok("new 5x4 --corridor 2 --tile 16 -o 'a b.tmj'");
    let map: serde_json::Value = serde_json::from_slice(&desk.read("a b.tmj")).unwrap();
    assert_eq!(
        (&map["width"], &map["tilesets"][0]["image"]),
        (&16.into(), &"a b-tiles.png".into())
    );
    assert_eq!(desk.ok("new 2x2 --tile 16 --to tileset").bytes, desk.read("a b-tiles.png"));
    desk.refuses("new --grid hex -o hex.tmx", "needs square cells");
    desk.refuses("new --weave 1 -o weave.glb", "needs a flat maze");
    desk.refuses("new 600x600 -o large.stl", "past the limit");
    desk.refuses("convert 4x4 4x4 -o two.tmx", "--pick or --split");
    assert_eq!(desk.files(), ["a b-tiles.png", "a b.tmj"]);
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_both_formats_alike_with_walls_where_the_maze_has_them() {
    let desk = Desk::new();
    desk.ok("new 7x5 --seed 1 -o maze.pbm");
    let [json, xml] = ["tmj", "tmx"].map(|format| {
        desk.ok(&format!("solve 7x5 --seed 1 --tile 16 -o level.{format}"));
        let mut draw =
            desk.command("tmxrasterizer", &format!("--hide-layer marks level.{format} out.png"));
        assert!(draw.env("QT_QPA_PLATFORM", "offscreen").output().unwrap().status.success());
        image::open(desk.path("out.png")).unwrap().to_rgb8()
    });
    assert!(json == xml && json[(24, 24)].0 == [0, 0, 255]);
    for (x, y, tile) in image::open(desk.path("maze.pbm")).unwrap().to_luma8().enumerate_pixels() {
        assert_eq!(json[(16 * x + 3, 16 * y + 3)][0] < 160, tile[0] == 0, "{x},{y}");
    }
}

#[test]
#[ignore = "needs assimp and gltf-validator"]
fn every_flat_grid_is_valid_glb_and_stl_of_its_real_size() {
    let desk = Desk::new();
    for grid in ["square", "hex", "triangle", "upsilon", "polar", "cylinder", "torus"] {
        for (format, height) in [("glb", " 2.500000 "), ("stl", " 6.000000)")] {
            desk.ok(&format!("new 7x7 --grid {grid} --seed 1 --openings -o level.{format}"));
            let report = desk.judge("assimp", &format!("info level.{format}")).out;
            let top = report.lines().find(|line| line.starts_with("Maximum point")).unwrap();
            assert!(top.contains(height), "{grid}: {top}");
        }
        assert_eq!(desk.node("validator.js", "level.glb"), "level.glb: valid\n");
    }
}

#[test]
fn rooms_have_no_pillars_in_any_format_of_tiles() {
    let (desk, maze) = (Desk::new(), "new 24x16 --seed 7 --rooms 6");
    desk.ok(&format!("{maze} -o rooms.tmj"));
    let map: serde_json::Value = serde_json::from_slice(&desk.read("rooms.tmj")).unwrap();
    let walls: Vec<bool> =
        map["layers"][1]["data"].as_array().unwrap().iter().map(|tile| tile != 0).collect();
    let is_pillar =
        |at: usize| walls[at] && [at - 49, at - 1, at + 1, at + 49].iter().all(|&it| !walls[it]);
    assert!(!(49..walls.len() - 49).any(is_pillar));
    let cells = desk.ok(&format!("{maze} --to text")).out.replace(['S', 'G'], " ");
    assert!(cells.contains("+   +   +   +"));
    for format in ["blocks", "pbm", "movingai", "lines"] {
        desk.ok(&format!("{maze} --to {format} -o rooms"));
        let tiles = desk.ok("convert rooms --to blocks").out;
        assert!(tiles.lines().flat_map(str::chars).map(|c| c == '#').eq(walls.clone()), "{format}");
        assert_eq!(desk.ok("convert rooms --to text").out.replace(['S', 'G'], " "), cells);
    }
}
