//! Mazes that have been through a program's source, a word processor or a spreadsheet.

use mazurka_formats::*;

use crate::strategies::*;

const BLOCKS: &str = "#######\n#   # #\n### # #\n#     #\n#######\n";
const PLUS: &str = "\
+---+---+---+---+
| S         |   |
+---+---+   +   +
|       |       |
+   +---+---+   +
| G             |
+---+---+---+---+
";

/// The rows of `BLOCKS`, each between `open` and `close`, with `between` after all but the last.
fn rows([open, close, between]: [&str; 3], [wall, floor, comma]: [&str; 3]) -> String {
    let row = |row: &str| {
        let tiles: Vec<_> = row.chars().map(|c| if c == '#' { wall } else { floor }).collect();
        format!("{open}{}{close}", tiles.join(comma))
    };
    BLOCKS.lines().map(row).collect::<Vec<_>>().join(between)
}

#[test]
fn an_array_keeps_its_first_and_last_rows_in_any_language() {
    let (lists, digits) = (["[", "]", ",\n   "], ["1", "0", ", "]);
    for text in [
        format!("array([{}], dtype=int8)", rows(lists, digits)),
        format!("array([{}])", rows(lists, ["1.", "0.", ", "])),
        format!("array([{}])", rows(lists, [" True", "False", ", "])),
        format!("array([{}])", rows(lists, digits).replace("1, 1]", "1,\n 1]")),
        format!("[{}]", rows(["[", "]", "\n "], ["1", "0", " "])),
        format!("maze = [{}]\nmoves = [(0, 1), (1, 0), (0, -1)]", rows(lists, digits)),
        format!("maze = [{}]", rows(["[", "]", ", "], digits)),
        format!("maze = [{}]", rows(["[", "]", ",  # it's a row\n"], ["'#'", "' '", ", "])),
        format!("maze = ({})", rows(["(", ")", ",\n"], digits)),
        format!("const maze = [{}]; // level 1", rows(lists, digits)),
        format!("int maze[5][7] = {{{}}};", rows(["{", "}", ", /* row */\n"], digits)),
        format!("int maze[] = {{{}}};", rows(["", "", ",\n"], digits)),
        format!("maze = [{}];", rows(["", "", "; "], ["1", "0", " "])),
        format!("maze = [{}]  # done", rows(["\"", "\"", ",\n"], ["#", " ", ""])),
        format!("7 5\n{}", rows(["", "", "\n"], ["1", "0", ""])),
        format!("A,B,C,D,E,F,G\n{}", rows(["", "", "\n"], ["1", "0", ","])),
        rows(["", "", "\n"], ["1.000e+00", "0.000e+00", " "]),
        rows(["", "", "\n"], ["#", "", ","]),
        rows(["", "", "\r\n"], ["X", "", "\t"]),
    ] {
        assert_eq!(blocks(&text), BLOCKS, "{text}");
    }
    let strings: String = PLUS.lines().map(|row| format!("'{row}',\n")).collect();
    assert_eq!(puzzle(format!("maze = [{strings}]")), puzzle(PLUS));
}

#[test]
fn a_size_made_of_ones_and_zeros_is_not_a_row() {
    let grid = "1111111111\n".to_owned() + &"1000000001\n".repeat(9) + "1111111111\n";
    assert_eq!(puzzle(format!("10 11\n{grid}")), puzzle(grid));
}

#[test]
fn a_damaged_array_is_refused() {
    let array = format!("maze = [{}]", rows(["[", "]", ",\n"], ["1", "0", ", "]));
    for (text, message) in [
        (array.replacen("0, 0, ", "0, ", 1), "line 2, column 2: this row has 6 tiles"),
        (array.replace("1, 1]", "..., 1]"), "'...' stands for tiles"),
        (array.replacen('0', "-1", 1), "line 2, column 5: -1 is neither wall nor floor"),
        (array[..array.len() - 23].to_owned(), "cut short"),
        (format!("{array}\n{array}"), "line 6, column 10: a second array"),
    ] {
        assert!(complaint(&text).contains(message), "{}", complaint(&text));
    }
}

#[test]
fn a_missing_or_strange_value_among_digits_is_not_floor() {
    let table = |comma| rows(["", "", "\n"], ["1", "0", comma]);
    for text in [
        table(",").replacen("0,1,", "0,,", 1),
        table(" ").replacen("0 0 1 ", "0 ", 1),
        table("").replacen("01", "0", 1),
    ] {
        assert!(complaint(&text).contains("line 2, column 1: this row has"), "{text}");
    }
    assert!(complaint(table(" ").replacen('0', "０", 1)).contains("neither wall nor floor"));
}

#[test]
fn a_line_that_looks_like_a_row_is_never_passed_over() {
    let digits = rows(["", "", "\n"], ["1", "0", ""]);
    let boxes = String::from_utf8(written(&puzzle(PLUS), Format::Box)).unwrap();
    for text in [
        format!("maze: {BLOCKS}"),
        format!("{} <- bottom", BLOCKS.trim_end()),
        BLOCKS.replacen("###", "##@", 1),
        format!("maze={digits}"),
        format!("maze = {}", rows(["", "", "\n"], ["1", "0", " "])),
        format!("maze = {boxes}"),
        " _ _ _\n| |_  |\n|_   _|\n|_|_ _| done\n".to_owned(),
    ] {
        assert!(complaint(&text).contains("looks like a row of the maze"), "{text}");
    }
    assert!(complaint(format!("maze = {PLUS}")).contains("no top wall"));
    assert_eq!(blocks(format!("## Level 1 ##\n{BLOCKS}# by hand\n")), BLOCKS);
}

#[test]
fn long_dashes_stand_for_as_many_hyphens_as_line_the_drawing_up() {
    for (hyphens, dash) in [("---", "—"), ("--", "–"), ("--", "—"), ("-", "—"), ("-", "–")]
    {
        assert_eq!(puzzle(PLUS.replace(hyphens, dash)), puzzle(PLUS), "{hyphens} as {dash}");
    }
}

#[test]
fn tabs_are_as_wide_as_lines_the_drawing_up() {
    for stop in [2, 4, 8] {
        let with_tabs = |row: &str| {
            let field = |field: &[u8]| {
                let field = str::from_utf8(field).unwrap();
                field.trim_end().to_owned() + if field.ends_with(' ') { "\t" } else { "" }
            };
            row.as_bytes().chunks(stop).map(field).collect::<String>() + "\n"
        };
        for clean in [PLUS, BLOCKS] {
            let text: String = clean.lines().map(with_tabs).collect();
            assert_eq!(puzzle(&text), puzzle(clean), "{text}");
        }
    }
    assert!(complaint(PLUS.replace(' ', "\t")).contains("the tabs put the drawing out of line"));
}

#[test]
fn a_drawing_whose_spaces_were_squeezed_is_refused() {
    let squeezed = PLUS.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    assert!(complaint(squeezed.collect::<Vec<_>>().join("\n")).contains("broken lattice"));
}
