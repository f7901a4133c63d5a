//! A set of steps as a GLSL test of `at`: runs of evenly spaced steps, or else a table of bits.

use std::collections::HashSet;

// What each form costs once packed, counted in random digits.
const RUN_COST: usize = 14;
const TABLE_COST: usize = 55;

/// A test that is false for every other `at`, and the declaration that it needs, if any.
pub(super) fn test(steps: &[usize], table_name: &str) -> (String, String) {
    let (runs, Some(&last)) = (runs(steps), steps.last()) else {
        return ("false".into(), String::new());
    };
    let tables = (8..=32).map(|width| (width, words(steps, width)));
    // The least int has no literal in older GLSL.
    let tables = tables.filter(|(_, words)| !words.contains(&i32::MIN));
    let (width, words) = tables.min_by_key(|(_, words)| cost(words)).expect("31 bits always fit");
    if runs.len() * RUN_COST <= TABLE_COST + cost(&words) {
        return (runs.join(" || "), String::new());
    }
    let words: Vec<_> = words.iter().map(i32::to_string).collect();
    let bit = format!("{table_name}[at / {width}] >> at % {width} & 1");
    (
        format!("at >= 0 && at <= {last} && ({bit}) > 0"),
        format!("const int {table_name}[] = int[]({});\n", words.join(", ")),
    )
}

fn runs(mut steps: &[usize]) -> Vec<String> {
    let mut tests = Vec::new();
    while let [first, rest @ ..] = steps {
        let period = rest.first().map_or(1, |second| second - first);
        let more = steps.windows(2).take_while(|pair| pair[1] - pair[0] == period).count();
        let more = if more < 2 { 0 } else { more };
        let range = format!("at >= {first} && at <= {}", steps[more]);
        tests.push(match (more, period) {
            (0, _) => format!("at == {first}"),
            (_, 1) => range,
            _ => format!("{range} && at % {period} == {}", first % period),
        });
        steps = &rest[more..];
    }
    tests
}

fn words(steps: &[usize], width: usize) -> Vec<i32> {
    let mut words = vec![0; steps.last().map_or(0, |last| last / width + 1)];
    for step in steps {
        words[step / width] |= 1 << (step % width);
    }
    words
}

/// A word that has come before is nearly free.
fn cost(words: &[i32]) -> usize {
    let mut seen = HashSet::new();
    words.iter().map(|word| if seen.insert(word) { word.to_string().len() + 1 } else { 2 }).sum()
}
