//! Carries digits in base 255 as the text of an element, in a Windows-1252 page.
//!
//! Every byte but CR comes through as a character of its own, and stands for that character's rank.

pub(super) const BASE: u16 = 255;

/// The characters that bytes 0x80 to 0x9F become.
const HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

fn character(byte: u8) -> char {
    match byte {
        0 => char::REPLACEMENT_CHARACTER,
        b'\r' => '\n',
        0x80..0xa0 => HIGH.chars().nth(usize::from(byte - 0x80)).unwrap_or_default(),
        _ => byte.into(),
    }
}

pub(super) fn write(digits: &[u8]) -> Vec<u8> {
    let mut alphabet: Vec<u8> = (0..=255).filter(|&byte| byte != b'\r').collect();
    alphabet.sort_by_key(|&byte| character(byte));
    let mut text: Vec<u8> = digits.iter().map(|&digit| alphabet[usize::from(digit)]).collect();
    // The decoder learns the alphabet from the text, so all of it must appear.
    alphabet.retain(|byte| !text.contains(byte));
    text.extend(alphabet);
    text
}

/// The digits that the decoder finds in `text`.
pub(super) fn read(text: &[u8]) -> Vec<u8> {
    let end = text.windows(7).position(|tag| tag.eq_ignore_ascii_case(b"</style"));
    let text: Vec<char> =
        text[..end.unwrap_or(text.len())].iter().copied().map(character).collect();
    let mut alphabet = text.clone();
    alphabet.sort_unstable();
    alphabet.dedup();
    text.iter().map(|letter| alphabet.partition_point(|other| other < letter) as u8).collect()
}
