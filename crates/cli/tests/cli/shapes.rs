use crate::desk::Desk;

#[test]
fn a_text_mask_and_its_picture_give_the_same_maze() {
    let (desk, rows) = (Desk::new(), ["XXXX", "X..X", "XXX."]);
    desk.write("mask.txt", format!("\u{feff}My little shape\r\n\r\n  {}\r\n", rows.join("\r\n  ")));
    let inside = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b'X';
    image::GrayImage::from_fn(4, 3, |x, y| [if inside(x, y) { 0 } else { 255 }].into())
        .save(desk.path("dark.png"))
        .unwrap();
    image::RgbaImage::from_fn(4, 3, |x, y| {
        [255, 255, 255, if inside(x, y) { 255 } else { 0 }].into()
    })
    .save(desk.path("cut.png"))
    .unwrap();
    let expected = "\
+---+---+---+---+
| S             |
+   +---+---+   +
|   |       | G |
+   +---+---+---+
|           |
+---+---+---+
";
    for mask in ["mask.txt", "dark.png", "cut.png"] {
        assert_eq!(desk.ok(&format!("new --mask {mask} --to text")).out, expected);
    }
    desk.refuses("new --mask mask.txt --invert-mask", "the mask is in 2 parts");
    assert_eq!(desk.json("stats 4x3 --mask mask.txt --invert-mask --bridge")["cells"], 4);
}

#[test]
fn built_in_shapes_cover_their_share_of_the_grid_in_one_part() {
    let desk = Desk::new();
    for (shape, cells) in [
        ("--mask circle", 7800..7900),
        ("--mask HEART", 5500..7000),
        ("--mask star", 3800..4300),
        ("--word Hi", 3500..5500),
    ] {
        let stats = desk.json(&format!("stats 100x100 {shape}"));
        assert!(
            cells.contains(&stats["cells"].as_u64().unwrap()) && stats["regions"] == 1,
            "{shape}: {stats}"
        );
    }
}

#[test]
fn a_circling_wall_follower_exits_1_and_says_so() {
    let desk = Desk::new();
    desk.write("island", "#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######\n");
    let ran = desk.run("solve island --solver wall-follower");
    assert!(ran.code == 1 && ran.err.contains("went round in a circle"));
    assert_eq!(desk.json("solve island --solver wall-follower")["gave_up"], true);
}

#[test]
fn a_weave_with_no_crossing_or_a_mask_of_every_cell_is_stored_as_a_plain_maze() {
    let desk = Desk::new();
    desk.write("mask.txt", "###\n###\n");
    for maze in ["3x2 --weave 1", "3x2 --mask mask.txt"] {
        desk.ok(&format!("new {maze} -s 1 -o maze.num"));
        assert_eq!(
            desk.ok("convert maze.num --start 0,0 --goal 2,1 --to json").out,
            desk.ok(&format!("new {maze} -s 1 --to json")).out
        );
    }
}
