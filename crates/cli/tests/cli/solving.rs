use std::process::Stdio;

use serde_json::json;

use crate::desk::{Desk, MAZURKA};

#[test]
fn json_gives_the_path_in_tiles_for_blocks_and_cells_for_the_rest() {
    let desk = Desk::new();
    desk.write("blocks", "####\n#S #\n##G#\n####\n");
    let expected = json!({"width": 4, "height": 4, "unit": "tile", "start": [1, 1], "goals": [[2, 2]],
        "moves": 2, "cost": 2, "path": [[1, 1], [2, 1], [2, 2]]});
    assert_eq!(desk.json("solve blocks"), expected);
    let answer = desk.json("solve 1x5 --start 0,3 --goal 0,0 --goal 0,4");
    assert_eq!((&answer["unit"], &answer["path"]), (&json!("cell"), &json!([[0, 3], [0, 4]])));
}

#[test]
fn the_printed_seed_makes_the_same_maze_again() {
    let desk = Desk::new();
    let first = desk.ok("new 7x3 --algorithm PRIM");
    let again = desk.ok(&format!("new 7X3 --algorithm prim --{}", first.err));
    assert_eq!((again.out, again.err), (first.out, String::new()));
}

#[test]
fn a_maze_pipes_into_solve() {
    let desk = Desk::new();
    for size in ["1x1", "1x5", "5x1", "7x3"] {
        let maze = desk
            .command(MAZURKA, &format!("new {size} --seed 2"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
            .stdout;
        let solved = desk.command(MAZURKA, "solve -").stdin(maze.unwrap()).output().unwrap();
        assert_eq!(solved.stdout, desk.ok(&format!("solve {size} --seed 2")).bytes);
    }
}

#[test]
fn an_unsolvable_maze_exits_1_and_its_search_can_be_filmed() {
    let desk = Desk::new();
    desk.write("shut.txt", "+---+---+\n| S | G |\n+---+---+\n");
    assert_eq!(desk.run("solve shut.txt").code, 1);
    assert_eq!(desk.json("solve shut.txt")["moves"], json!(null));
    let pathless = desk.run("movie shut.txt");
    assert!(
        pathless.code == 1
            && pathless.err.contains("--show search")
            && desk.files() == ["shut.txt"]
    );
    assert_eq!(desk.run("movie shut.txt --show search,path").code, 1);
    assert!(desk.read("maze.avi").starts_with(b"RIFF"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    for command in ["new 400x400 -s 1", "movie 40x40 -s 1 -o -"] {
        let mut child = Desk::new()
            .command(MAZURKA, command)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}
