//! H.264's levels, which tell a player how much work a stream is before it decodes any.
//!
//! OpenH264 picks one before it has coded anything, and for 60 frames a second at most. So the level
//! is raised afterwards, to suit the real frame rate and the bytes that were written.

/// A row of the standard's table A-1, as far as it depends on time.
struct Level {
    /// Ten times its name.
    number: u8,
    macroblocks_a_second: u32,
    kilobits_a_second: u32,
    buffer_kilobits: u32,
    /// The least ratio of the raw bytes in a frame's time to the coded ones.
    compression: u32,
}

const fn level(number: u8, macroblocks: u32, rate: u32, buffer: u32, compression: u32) -> Level {
    Level {
        number,
        macroblocks_a_second: macroblocks,
        kilobits_a_second: rate,
        buffer_kilobits: buffer,
        compression,
    }
}

const HIGHEST: u8 = 62;
const LEVELS: [Level; 18] = [
    level(11, 3000, 192, 500, 2),
    level(12, 6000, 384, 1000, 2),
    level(13, 11_880, 768, 2000, 2),
    level(20, 11_880, 2000, 2000, 2),
    level(21, 19_800, 4000, 4000, 2),
    level(22, 20_250, 4000, 4000, 2),
    level(30, 40_500, 10_000, 10_000, 2),
    level(31, 108_000, 14_000, 14_000, 4),
    level(32, 216_000, 20_000, 20_000, 4),
    level(40, 245_760, 20_000, 25_000, 4),
    level(41, 245_760, 50_000, 62_500, 2),
    level(42, 522_240, 50_000, 62_500, 2),
    level(50, 589_824, 135_000, 135_000, 2),
    level(51, 983_040, 240_000, 240_000, 2),
    level(52, 2_073_600, 240_000, 240_000, 2),
    level(60, 4_177_920, 240_000, 240_000, 2),
    level(61, 8_355_840, 480_000, 480_000, 2),
    level(HIGHEST, 16_711_680, 800_000, 800_000, 2),
];

const MACROBLOCK_SIDE: u16 = 16;
const MACROBLOCK_BYTES: f64 = 384.0;

impl Level {
    fn allows(&self, macroblocks: f64, fps: f64, frame_bytes: &[u32]) -> bool {
        let macroblocks_a_frame = f64::from(self.macroblocks_a_second) / fps;
        let most_bytes = MACROBLOCK_BYTES * macroblocks_a_frame / f64::from(self.compression);
        // The decoder's buffer starts full, refills at the level's bit rate, and must never run dry.
        let full = 1000.0 * f64::from(self.buffer_kilobits);
        let refill = 1000.0 * f64::from(self.kilobits_a_second) / fps;
        let mut bits = full;
        macroblocks <= macroblocks_a_frame
            && frame_bytes.iter().map(|&bytes| f64::from(bytes)).all(|bytes| {
                bits = full.min(bits + refill) - 8.0 * bytes;
                bits >= 0.0 && bytes <= most_bytes
            })
    }
}

/// Raises the level in a sequence parameter set to the first that allows these frames, or else to the
/// highest. It is never lowered, since the encoder chose it for the frame's size.
pub(super) fn raise(sequence: &mut [u8], size: [u16; 2], fps: f64, frame_bytes: &[u32]) {
    /// With this flag, the number 11 would mean level 1b.
    const CONSTRAINT_SET_3: u8 = 0x10;
    let [_header, _profile, constraints, number, ..] = sequence else { return };
    let macroblocks = size.map(|side| f64::from(side.div_ceil(MACROBLOCK_SIDE))).iter().product();
    let suits = |it: &&Level| it.number >= *number && it.allows(macroblocks, fps, frame_bytes);
    *number = LEVELS.iter().find(suits).map_or(HIGHEST, |level| level.number);
    *constraints &= !CONSTRAINT_SET_3;
}
