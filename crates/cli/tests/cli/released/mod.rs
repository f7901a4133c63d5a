//! What worked with the last release still does. That release's binary wrote the files beside this one, so they
//! are never regenerated: a new release adds its own.

use std::path::Path;

use serde_json::Value;

use crate::desk::Desk;

fn furnished() -> Desk {
    let desk = Desk::new();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/released/files");
    for entry in files.read_dir().unwrap().map(Result::unwrap) {
        desk.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    desk
}

/// A later release may add fields to an object, and change nothing else.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(fields)) => {
            fields.iter().all(|(name, value)| now.get(name).is_some_and(|it| keeps(it, value)))
        }
        (Value::Array(now), Value::Array(items)) => {
            now.len() == items.len() && now.iter().zip(items).all(|(now, item)| keeps(now, item))
        }
        _ => now == released,
    }
}

#[test]
fn its_seeds_and_stored_files_give_the_same_answers() {
    let (desk, answers) = (furnished(), include_str!("answers.json"));
    let answers: serde_json::Map<String, Value> = serde_json::from_str(answers).unwrap();
    for (arguments, released) in &answers {
        let ran = desk.run(arguments);
        let now = serde_json::from_str(&ran.out).unwrap_or(Value::from(&*ran.out));
        assert!(keeps(&now, released), "{arguments}: {}{}", ran.out, ran.err);
    }
    assert_eq!(desk.ok("synth tune.toml -o -").out, include_str!("tune.glsl"));
}

/// A line is a command and its flags. One that takes a value ends in `=` and any choices.
#[test]
fn its_flags_and_their_choices_are_still_taken() {
    let desk = Desk::new();
    for line in include_str!("flags.txt").lines() {
        let (command, flags) = line.split_once(':').unwrap();
        for flag in flags.split_whitespace() {
            // With --help last, the flags before it are parsed and nothing is run.
            match flag.split_once('=') {
                None => drop(desk.ok(&format!("{command} {flag} --help"))),
                Some((flag, "")) => {
                    desk.refuses(&format!("{command} {flag}"), "a value is required")
                }
                Some((flag, choices)) => {
                    let listed = desk.run(&format!("{command} {flag}")).err;
                    let listed: Vec<&str> = listed.split([' ', ',', ']', '\n']).collect();
                    for choice in choices.split(',') {
                        assert!(listed.contains(&choice), "{command} {flag} {choice}");
                    }
                }
            }
        }
    }
}
