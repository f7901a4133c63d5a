//! Line-drawing characters, as the sides that their arms reach.

use mazurka_maze::Sides;

/// Indexed by arms: north 1, east 2, south 4, west 8. The first of each is the one we print.
const BY_ARMS: [&str; 16] = [
    "·",
    "╵╹",
    "╶╺",
    "└┕┖┗╘╙╚╰",
    "╷╻",
    "│┃║┆┇┊┋╎╏╽╿",
    "┌┍┎┏╒╓╔╭",
    "├┝┞┟┠┡┢┣╞╟╠",
    "╴╸",
    "┘┙┚┛╛╜╝╯",
    "─━═┄┅┈┉╌╍╼╾",
    "┴┵┶┷┸┹┺┻╧╨╩",
    "┐┑┒┓╕╖╗╮",
    "┤┥┦┧┨┩┪┫╡╢╣",
    "┬┭┮┯┰┱┲┳╤╥╦",
    "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
];

static ARMS: std::sync::LazyLock<[Sides; 128]> = std::sync::LazyLock::new(|| {
    let mut table = [Sides::NONE; 128];
    for (arms, glyphs) in BY_ARMS.iter().enumerate().skip(1) {
        for glyph in glyphs.chars() {
            table[glyph as usize - '─' as usize] =
                (0..4).filter(|side| arms >> side & 1 != 0).collect();
        }
    }
    table
});

/// The arms of a box-drawing character; none for any other.
pub(super) fn arms(c: char) -> Sides {
    ARMS.get((c as usize).wrapping_sub('─' as usize)).copied().unwrap_or_default()
}

/// The light box-drawing character with these arms.
pub(super) fn with_arms(arms: Sides) -> char {
    let index: usize = arms.map(|side| 1 << side).sum();
    BY_ARMS[index % 16].chars().next().unwrap_or(' ')
}
