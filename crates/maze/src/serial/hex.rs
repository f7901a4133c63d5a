//! Lists of bits as hexadecimal text, four to a digit, with the first bit highest.

use super::Damage;

pub(super) fn encode(bits: impl Iterator<Item = bool>) -> String {
    let (mut text, mut bits) = (String::new(), bits.peekable());
    while bits.peek().is_some() {
        let digit = (0..4).fold(0, |digit, _| digit << 1 | u32::from(bits.next() == Some(true)));
        text.extend(char::from_digit(digit, 16));
    }
    text
}

/// The bits of `text`, which must hold exactly `count`. Because a size has to be backed by its
/// digits before anything is built, a short input cannot claim a large maze.
pub(super) fn decode(
    name: &'static str,
    text: &str,
    count: u64,
) -> Result<impl Iterator<Item = bool>, Damage> {
    if let Some(index) = text.chars().position(|digit| !digit.is_ascii_hexdigit()) {
        return Err(Damage::Digit { name, index });
    }
    if text.len() as u64 != count.div_ceil(4) {
        return Err(Damage::Length { name, needed: count.div_ceil(4), given: text.len() });
    }
    let digits = text.chars().filter_map(|digit| digit.to_digit(16));
    let spare = (1 << (count.wrapping_neg() % 4)) - 1;
    if digits.clone().next_back().is_some_and(|last| last & spare != 0) {
        return Err(Damage::Digit { name, index: text.len() - 1 });
    }
    Ok(digits.flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0)))
}
