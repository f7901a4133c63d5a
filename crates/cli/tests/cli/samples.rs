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

        let path = mazes().join(path);
        // A grid with every wall standing has no start cell or centre to show that it is for a mouse.
        let plain = kind == "mouse-text"
            && expected.ends_with("none")
            && std::fs::read(&path).unwrap().starts_with(b"+");
        let fields: Vec<&str> = expected.split('\t').collect();
        let flags = match kind {
            "movingai" => format!("--start {} --goal {}", fields[2], fields[3]),
            _ if plain => "--from mouse".into(),
            _ => String::new(),
        };
        let answer = desk.json(&format!("solve '{}' {flags}", path.display()));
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
    assert!(checked > 90);
}

fn files(folder: &str, keep: impl Fn(&str) -> bool) -> Vec<String> {
    let paths = mazes().join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<String> = paths
        .filter(|path| keep(path.file_name().unwrap().to_str().unwrap()))
        .map(|path| path.display().to_string())
        .collect();
    assert!(found.len() > 5);
    found
}

#[test]
#[ignore = "needs the samples"]
fn scenarios_match_their_published_lengths() {
    for scenarios in files("movingai", |name| name.ends_with(".scen")) {
        let answer = Desk::new().json(&format!(
            "solve '{}' --scenarios '{scenarios}'",
            scenarios.trim_end_matches(".scen")
        ));
        let text = std::fs::read_to_string(&scenarios).unwrap();
        for (row, line) in text.lines().skip(1).enumerate() {
            let published: f64 = line.split_whitespace().last().unwrap().parse().unwrap();
            assert!(
                (answer["lengths"][row].as_f64().unwrap() - published).abs() < 0.01,
                "{scenarios}: {line}"
            );
        }
    }
}

#[test]
#[ignore = "needs the samples"]
fn contest_mazes_average_under_seventy_bytes() {
    let size = |path: &String| Desk::new().ok(&format!("convert '{path}' --to mzk")).bytes.len();
    let sizes: Vec<usize> =
        files("micromouse", |name| name.starts_with("classic")).iter().map(size).collect();
    assert!(sizes.iter().sum::<usize>() <= 70 * sizes.len(), "{sizes:?}");
}

#[test]
#[ignore = "needs the samples"]
fn the_line_formats_own_examples_draw_one_maze() {
    let (desk, page) =
        (Desk::new(), std::fs::read_to_string(mazes().join("../../LINE-FORMAT.md")).unwrap());
    let examples = &page[page.find("## Examples").unwrap()..];
    let mut drawing: Vec<u8> = examples
        .lines()
        .filter_map(|line| line.strip_prefix("    "))
        .flat_map(|row| row.bytes().chain([b'\n']))
        .collect();
    (drawing[7], drawing[19]) = (b'S', b'G');
    let cells = examples
        .lines()
        .filter(|line| line.starts_with('|'))
        .flat_map(|row| row.split('`').skip(1).step_by(2));
    assert_eq!(cells.clone().count(), 8);
    for example in cells {
        desk.write("maze", example);
        assert_eq!(desk.ok("convert maze").bytes, drawing, "{example}");
    }
}
