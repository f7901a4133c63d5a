//! Shortens the readable scripts that Mazurka's crates embed. It is no minifier for other
//! JavaScript, and no part of the stable interface.

/// Drops comments, and each line that ends in `// if NAME` unless that condition `holds`.
pub fn select(source: &str, holds: impl Fn(&str) -> bool) -> String {
    let mut code = String::new();
    for line in source.lines() {
        let (line, comment) = line.split_once("//").unwrap_or((line, ""));
        if comment.strip_prefix(" if ").is_none_or(&holds) {
            let types = line.split("/**").map(|part| part.split_once("*/").map_or(part, |p| p.1));
            code.extend(types.chain([" "]));
        }
    }
    code
}

fn is_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Replaces whole names.
pub fn substitute(code: &str, table: &[(&str, impl AsRef<str>)]) -> String {
    let mut result = String::new();
    for piece in code.split_inclusive(|letter| !is_name(letter)) {
        let name = piece.trim_end_matches(|letter| !is_name(letter));
        let entry = table.iter().find(|entry| entry.0 == name);
        result.extend([entry.map_or(name, |entry| entry.1.as_ref()), &piece[name.len()..]]);
    }
    result
}

/// Drops every space but those between names.
pub fn squeeze(code: &str) -> String {
    let mut result = String::new();
    for piece in code.split_whitespace() {
        if result.ends_with(is_name) && piece.starts_with(is_name) {
            result.push(' ');
        }
        result.push_str(piece);
    }
    result
}
