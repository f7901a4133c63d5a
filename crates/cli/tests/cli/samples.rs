use std::path::PathBuf;

use crate::desk::Desk;

pub fn mazes() -> PathBuf {
    let samples =
        std::env::var_os("MAZURKA_SAMPLES").expect("MAZURKA_SAMPLES must name the samples folder");
    std::path::absolute(samples).unwrap().join("mazes")
}

#[test]
#[ignore = "needs the samples"]
fn every_sample_gives_its_expected_answer() {
    let (desk, table) =
        (Desk::new(), std::fs::read_to_string(mazes().join("expected.tsv")).unwrap());
    let mut checked = 0;
    for row in table.lines().skip(1) {
        let [path, kind, expected] = row.splitn(3, '\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        if kind != "mouse-text" {
            continue;
        }
        let path = mazes().join(path);
        // Nothing in a +---+ drawing says that it is a micromouse maze.
        let plain = kind == "mouse-text" && std::fs::read(&path).unwrap().starts_with(b"+");
        let answer = desk.json(&format!(
            "solve '{}' {}",
            path.display(),
            if plain { "--from mouse" } else { "" }
        ));
        let place = |place: &serde_json::Value| format!("{},{}", place[0], place[1]);
        let goals: Vec<String> = answer["goals"].as_array().unwrap().iter().map(place).collect();
        let moves = answer["moves"].to_string().replace("null", "none");
        let found = [
            answer["width"].to_string(),
            answer["height"].to_string(),
            place(&answer["start"]),
            goals.join(" "),
            moves,
        ];
        assert_eq!(found.join("\t"), expected, "{}", path.display());
        checked += 1;
    }
    assert!(checked >= 30);
}
