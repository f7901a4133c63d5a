//! Fills in `decoder.js` for one text, and shortens it.

use super::model::Model;
use crate::html::script::{select, squeeze, substitute};

const SOURCE: &str = include_str!("decoder.js");

/// Letters that the decoder's keywords use anyway cost least once it is deflated.
const NAMES: [(&str, &str); 20] = [
    ("node", "e"),
    ("byte", "t"),
    ("sum", "r"),
    ("range", "o"),
    ("bit", "i"),
    ("index", "n"),
    ("offset", "a"),
    ("nodes", "l"),
    ("recent", "f"),
    ("cells", "h"),
    ("text", "m"),
    ("mask", "t"),
    ("marks", "p"),
    ("brackets", "c"),
    ("word", "g"),
    ("read", "d"),
    ("alphabet", "u"),
    ("root", "q"),
    ("digits", "s"),
    ("coded", "s"),
];

/// What a reader or the type checker wants, and the same for an engine.
const SHORTER: [(&str, &str); 7] = [
    ("cells={}", "cells=[]"),
    (";}", "}"),
    (",]", "]"),
    ("(mask)=>", "mask=>"),
    ("KEY(mask,", "[mask,"),
    ("index&1))]", "index&1)]]"),
    ("[brackets.length-1]", ".at(-1)"),
];

/// The variable in which a served page leaves its own bytes for the decoder.
pub(in crate::html) const FILE: &str = "s";

/// Where the decoder finds the coded number.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::html) enum Digits {
    /// In the text of the element whose handler runs it.
    Element,
    /// In the page's bytes, from this offset on.
    File(usize),
    /// In its only template literal, which is left empty.
    Inline,
}

/// The decoder for `text`. `launch` makes a falsy expression that runs the string it is given.
pub(super) fn decoder(
    model: &Model,
    text: &[u8],
    digits: Digits,
    launch: impl Fn(&str) -> String,
) -> String {
    let holds = |condition: &str| match condition {
        "brackets" => model.shape.brackets,
        "histories" => model.shape.histories,
        "disk" => digits == Digits::Element,
        "served" => matches!(digits, Digits::File(_)),
        "handler" => digits != Digits::Inline,
        "inline" => digits == Digits::Inline,
        _ => unreachable!("decoder.js has an unknown condition: {condition}"),
    };
    let start = if let Digits::File(start) = digits { start } else { 0 };
    let (top, string) =
        if text.is_ascii() { (128, "text") } else { (256, "decodeURIComponent(escape(text))") };
    let history = if model.shape.histories { ",1" } else { "" };
    let blanks = [
        ("MASKS", format!("{:?}", model.masks)),
        ("NODE_INERTIA", number(model.node_inertia)),
        ("HISTORY_INERTIA", number(model.history_inertia)),
        ("FRESH", format!("[,,0,.{}{history}]", model.caution)),
        ("ROOT", "[]".into()),
        ("WEIGHT", "2".into()),
        ("SQUARES", "3".into()),
        ("HISTORY", "4".into()),
        ("LENGTH", text.len().to_string()),
        ("TOP", top.to_string()),
        ("START", start.to_string()),
        ("FILE", FILE.into()),
        ("root", if digits == Digits::Inline { "Math.sqrt" } else { "root" }.into()),
        ("CODED", "``".into()),
        ("LAUNCH", launch(string)),
    ];

    let code = squeeze(&substitute(&select(SOURCE, holds), &blanks));
    let code = SHORTER.iter().fold(code, |code, (long, short)| code.replace(long, short));
    substitute(&code, &NAMES)
}

fn number(value: u32) -> String {
    if value.is_multiple_of(1000) { format!("{}e3", value / 1000) } else { value.to_string() }
}
