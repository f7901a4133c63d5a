//! Makes a ZIP's `index.html`: the page as it is, or a script that unpacks it.
//!
//! The script holds its digits in 64 characters of ASCII, and the ZIP's deflate takes back the two
//! bits that each wastes. So it needs no server, and no charset can harm it.

use super::archive::Entry;
use super::tags::tags;
use super::{INDEX, MARK};
use crate::html::deflate::{self, compress_around, compress_file};
use crate::html::mixing::{self, Digits, Mixed};
use crate::html::program::Program;
use crate::html::{MIXING_FLOOR, MIXING_LIMIT, MIXING_MEMORY, Mode, Source};
use crate::{Error, Packed, Progress, progress::stage};

const BASE: u8 = 64;

/// The digits run from here to `[`, so a template needs no escapes and deflate lists them as one run.
const FIRST_DIGIT: u8 = 0x1c;

/// A page that mentions one of these may count its scripts, so the decoder takes itself away.
const COUNTING: [&str; 5] = [".scripts", "document.all", "'script'", "\"script\"", "`script`"];

/// The most that the full search takes off deflate's estimate.
const SEARCH_GAIN: f64 = 0.9;

/// Context mixing wins on any script that deflates to this much, unless it has been packed before.
const SURELY_MIXED: usize = 6000;

/// The file, and the page that it gives.
pub(super) fn index(
    page: &str,
    mode: Mode,
    effort: u8,
    progress: Progress,
) -> Result<(Entry, Packed), Error> {
    let (doctype, rest) = page.split_at(doctype_end(page));
    let may_mix = matches!(mode, Mode::Auto | Mode::Best) && rest.len() <= MIXING_LIMIT;
    let estimate = if may_mix { deflate::estimate(rest.as_bytes()) } else { 0.0 };
    if estimate < MIXING_FLOOR as f64 {
        return plain(page, effort);
    }
    let mixed = mixing::search_game(rest.as_bytes(), effort, &stage(progress, 0.0, 0.9));
    if mixed.memory() > MIXING_MEMORY {
        return plain(page, effort);
    }
    let mixed = unpacking(doctype, rest, &mixed, effort)?;
    if (mixed.0.data.len() as f64) < estimate * SEARCH_GAIN {
        return Ok(mixed);
    }
    let mut plain = plain(page, effort)?;
    if plain.0.data.len() >= SURELY_MIXED {
        let note = "index.html hardly compresses; if its script has been through roadroller or \
            the like, pack the one from before that";
        plain.1.notes.push(note.into());
    }
    Ok(if mixed.0.data.len() < plain.0.data.len() { mixed } else { plain })
}

/// Only a doctype in the file itself keeps a page out of quirks mode.
fn doctype_end(page: &str) -> usize {
    tags(page).first().filter(|tag| tag.name == "!doctype").map_or(0, |tag| tag.range.end)
}

fn plain(page: &str, effort: u8) -> Result<(Entry, Packed), Error> {
    let bytes = [MARK, page].concat().into_bytes();
    let stream = compress_file(&bytes, effort);
    let entry = Entry::new(INDEX, &bytes, stream.bytes)?;
    let costs = stream.costs[MARK.len()..].to_vec();
    Ok((entry, Packed { bytes, costs, ..described(page, "deflate") }))
}

fn unpacking(
    doctype: &str,
    text: &str,
    mixed: &Mixed,
    effort: u8,
) -> Result<(Entry, Packed), Error> {
    let counts = COUNTING.iter().any(|sign| text.contains(sign));
    let leave = if counts { "document.currentScript.remove()||" } else { "" };
    let decoder = mixed.decoder(Digits::Inline, |text| format!("{leave}document.write({text})"));
    let (head, tail) = decoder.split_once("``").expect("the decoder has a place for its digits");
    let (head, tail) = (format!("{MARK}{doctype}<script>{head}`"), format!("`{tail}</script>"));

    let number = mixed.encode(BASE.into());
    let spell = |&digit: &u8| if digit < FIRST_DIGIT { digit + BASE } else { digit };
    let digits: Vec<u8> = number.digits.iter().map(spell).collect();
    let bytes = [head.as_bytes(), &digits, tail.as_bytes()].concat();
    let method = "context mixing";
    if read_back(&bytes, doctype.len(), mixed).is_none_or(|decoded| decoded != text.as_bytes()) {
        return Err(Error::Mismatch(method.into()));
    }

    let stream = compress_around(&bytes, head.len()..head.len() + digits.len(), effort);
    let entry = Entry::new(INDEX, &bytes, stream.bytes)?;
    let stub = entry.data.len().saturating_sub(digits.len() * 6 / 8);
    let (costs, memory, seconds) = (number.costs, mixed.memory(), mixed.seconds());
    Ok((entry, Packed { bytes, stub, costs, memory, seconds, ..described(text, method) }))
}

/// What the script in `file` unpacks. Past the last digit it reads zeros.
fn read_back(file: &[u8], doctype: usize, mixed: &Mixed) -> Option<Vec<u8>> {
    let page = str::from_utf8(file).ok()?.strip_prefix(MARK)?.get(doctype..)?;
    let script = tags(page).pop().filter(|script| script.range == (0..page.len()))?;
    let digits = page[script.range].split('`').nth(1)?.bytes().map(|letter| letter % BASE);
    Some(mixed.decode(&digits.chain([0; 8]).collect::<Vec<_>>(), BASE.into()))
}

fn described(text: &str, method: &str) -> Packed {
    let Program { text, sections, symbols, .. } = Program::page(text, Source::Page);
    Packed { method: method.into(), image: text.into(), sections, symbols, ..Packed::default() }
}
