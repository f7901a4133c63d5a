use crate::desk::Desk;

#[test]
fn a_maze_survives_a_trip_through_every_format_with_marks() {
    let desk = Desk::new();
    let original = desk.ok("new 9x7 --seed 4 --start 3,3 --to text").out;
    desk.write("m0", &original);
    let formats = ["mzk", "box", "lines", "json", "mouse", "blocks", "lines64"];
    for (step, format) in formats.iter().enumerate() {
        let ran = desk.ok(&format!("convert m{step} --to {format} -o m{}", step + 1));
        assert!(!ran.err.contains("warning"), "{format}: {}", ran.err);
    }
    assert_eq!(desk.ok("convert m7 --to text").out, original);
}

#[test]
fn a_micromouse_maze_keeps_its_custom_ends() {
    let desk = Desk::new();
    assert!(desk.ok("new 16x16 --seed 1 -o a.MAZ").err.contains("'maz' loses the start and goals"));
    assert!(!desk.ok("convert a.MAZ -o a.num").err.contains("warning"));
    desk.ok("convert a.num -o a.mzk");
    assert_eq!(desk.json("solve a.mzk"), desk.json("solve a.MAZ"));
    assert_eq!(desk.json("solve a.mzk")["start"], serde_json::json!([0, 15]));
}

#[test]
fn what_a_format_cannot_hold_is_named_and_the_old_file_stays() {
    let desk = Desk::new();
    desk.write("old.maz", "precious");
    desk.refuses("convert 9x9 -o old.maz", "only 16x16 or 32x32");
    desk.refuses("convert 16x16 16x16 -o old.maz", "--split");
    desk.refuses("convert 5 --grid hex --to lines", "the hex grid");
    assert_eq!(desk.read("old.maz"), b"precious");
    assert!(
        desk.ok("convert 5 --grid torus --to lines").err.contains("loses the passages that wrap")
    );
}

#[test]
fn scenarios_go_diagonally_but_not_round_corners() {
    let desk = Desk::new();
    desk.write("a.map", "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n");
    desk.write("a.scen", "version 1\n0 a 5 3 0 0 2 2 4\n0 a 5 3 0 0 4 0 0\n");
    let ran = desk.run("solve a.map --scenarios a.scen --json --threads 2");
    assert_eq!((ran.code, ran.out.trim()), (1, r#"{"lengths":[4.0,null],"matching":1}"#));
    desk.write("a.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n.....\n");
    assert_eq!(desk.ok("solve a.map --scenarios a.scen").out, "2.828427\n4\n");
}

#[test]
#[ignore = "needs graphviz"]
fn graphviz_finds_a_tree_in_a_perfect_maze() {
    let desk = Desk::new();
    for (flags, cells) in [("6x5", 30), ("6x5 --grid hex", 30), ("3x3x2 --grid layers", 18)] {
        desk.ok(&format!("solve {flags} -o maze.dot"));
        let counts = desk.judge("gc", "-n -e -c maze.dot").out;
        assert_eq!(
            counts.split_whitespace().take(3).collect::<Vec<_>>().join(" "),
            format!("{cells} {} 1", cells - 1)
        );
        assert!(desk.judge("dot", "-Tsvg maze.dot").out.contains("stroke=\"blue\""));
    }
}

#[test]
fn our_own_picture_reads_back_and_takes_the_answer() {
    let desk = Desk::new();
    let text = desk.ok("new 11x7 --seed 2 --start 4,4 --to text").out;
    desk.ok("new 11x7 --seed 2 --start 4,4 --cell 13 -o maze.png");
    assert_eq!(desk.ok("convert maze.png --to text").out, text);
    desk.ok("solve maze.png --color path=#f0f -o solved.png");
    let [before, after] =
        ["maze.png", "solved.png"].map(|name| image::open(desk.path(name)).unwrap().to_rgb8());
    assert_eq!(before.dimensions(), after.dimensions());
    assert!(after.pixels().any(|pixel| pixel.0 == [255, 0, 255]));
    assert!(before.pixels().zip(after.pixels()).all(|(was, is)| was.0 != [0; 3] || was == is));
}

#[test]
fn a_round_maze_is_solved_on_its_cells_or_its_pixels() {
    let desk = Desk::new();
    desk.ok(
        "new 5 --grid polar --seed 1 --cell 20 --color start=white --color goal=white -o round.png",
    );
    desk.refuses("solve round.png", "--start X,Ypx and --goal X,Ypx");
    let cells = desk.json("solve round.png --start 125,32 --goal centre");
    assert!(cells["unit"] == "cell" && cells["height"] == 5, "{cells}");
    let answer = desk.json("solve round.png --from freeform --start 125,32 --goal centre");
    assert!(answer["unit"] == "tile" && answer["moves"].as_u64() > Some(100), "{answer}");
}

#[test]
fn a_cut_or_oversized_picture_is_refused() {
    let desk = Desk::new();
    desk.ok("new 30x30 -o maze.png");
    desk.ok("new 30x30 -o maze.pbm");
    for name in ["maze.jpg", "maze.gif", "maze.bmp"] {
        image::open(desk.path("maze.png")).unwrap().to_rgb8().save(desk.path(name)).unwrap();
        assert_eq!(desk.json(&format!("solve {name}")), desk.json("solve maze.png"), "{name}");
    }
    for name in desk.files() {
        let bytes = desk.read(&name);
        desk.write("cut", &bytes[..bytes.len() * 9 / 10]);
        desk.refuses("solve cut", "picture");
    }
    for header in ["P4 1000000 1000000 x", "P5 1000000 1000000 255 x", "P5 16000 16000 255 x"] {
        desk.write("huge", header);
        desk.refuses("solve huge", "picture of 1");
    }
}
