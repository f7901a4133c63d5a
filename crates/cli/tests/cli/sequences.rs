use serde_json::json;

use crate::desk::Desk;

/// Three corridors, of 2, 4 and 3 moves.
fn levels() -> Desk {
    let desk = Desk::new();
    desk.ok("convert 3x1 5x1 1x4 -o levels.mzk");
    desk
}

#[test]
fn solving_follows_the_teleports() {
    let desk = levels();
    let answer = desk.json("solve levels.mzk");
    assert_eq!((&answer["moves"], &answer["legs"][2]["maze"]), (&json!(9), &json!(2)));
    desk.ok("convert levels.mzk --destinations 0=2 -o short.lines");
    assert_eq!(desk.json("solve short.lines")["moves"], 2 * (2 + 3));
    assert!(desk.ok("solve short.lines").out.contains("Maze 2\n"));
    desk.refuses("convert levels.mzk --destinations 0=3", "destination 3 names no start");
}

#[test]
fn a_cycle_is_no_path_and_its_search_can_be_filmed() {
    let desk = levels();
    desk.ok("convert levels.mzk --destinations 2=0 -o cycle.json");
    assert_eq!(desk.run("solve cycle.json").code, 1);
    assert_eq!(desk.run("movie cycle.json --show search -o cycle.gif").code, 1);
    assert!(desk.read("cycle.gif").starts_with(b"GIF"));
}

#[test]
fn a_movie_has_a_frame_for_each_cell_of_each_leg() {
    assert!(levels().ok("movie levels.mzk --hold 0").err.contains("12 frames"));
}

#[test]
fn splitting_gives_back_the_mazes() {
    let desk = levels();
    desk.ok("convert levels.mzk --split -o level.txt");
    assert_eq!(desk.files(), ["level-0.txt", "level-1.txt", "level-2.txt", "levels.mzk"]);
    assert_eq!(desk.read("level-1.txt"), desk.ok("new 5x1 --to text").bytes);
    assert_eq!(desk.json("stats levels.mzk --pick 2")["cells"], 4);
    desk.refuses("stats levels.mzk", "--pick");
}

#[test]
fn keys_play_the_game() {
    let desk = levels();
    assert_eq!(
        desk.ok("play levels.mzk --keys 'dwad dDDdd sss'").out,
        "finished in 11 moves; the best possible is 9\n"
    );
    let stopped = desk.run("play levels.mzk --keys ddd");
    assert_eq!(
        (stopped.code, stopped.out.as_str()),
        (1, "stopped at 1,0 of maze 1 after 3 moves; the best possible is 9\n")
    );
    desk.refuses("play levels.mzk --keys dx", "'x' at character 2");
}
