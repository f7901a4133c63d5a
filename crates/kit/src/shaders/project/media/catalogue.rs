//! What is known of Shadertoy's own files: their titles, sizes and kinds.

use super::{Kind, StandIn, StandIn::*};

#[derive(Clone, Copy, Debug)]
pub(super) struct Asset {
    pub title: &'static str,
    pub size: [u32; 2],
    pub stand_in: StandIn,
    /// Whether it is read as one channel.
    pub is_red: bool,
}

const fn square(title: &'static str, side: u32, stand_in: StandIn) -> Asset {
    Asset { title, size: [side; 2], stand_in, is_red: false }
}

const fn red(title: &'static str, side: u32, stand_in: StandIn) -> Asset {
    Asset { is_red: true, ..square(title, side, stand_in) }
}

const fn oblong(title: &'static str, size: [u32; 2], stand_in: StandIn) -> Asset {
    Asset { size, ..square(title, 0, stand_in) }
}

/// By the start of each file's name.
const ASSETS: [(&str, Asset); 35] = [
    ("52d2a8f5", square("Abstract 1", 1024, Stone(0x6b6660))),
    ("bd646477", square("Abstract 2", 512, Stone(0xb09a78))),
    ("8979352a", square("Abstract 3", 1024, Stone(0x707468))),
    ("fb918796", square("Lichen", 1024, Stone(0x7d7a58))),
    ("cd4c518b", square("Organic 1", 1024, Stone(0x7a6248))),
    ("92d7758c", square("Organic 2", 1024, Stone(0x8f6f52))),
    ("79520a3d", square("Organic 3", 1024, Cobbles(0x8a7a66))),
    ("3871e838", square("Organic 4", 1024, Cobbles(0x9a8a70))),
    ("10eb4fe0", square("Rock Tiles", 512, Cobbles(0x857c6c))),
    ("95b90082", square("Rusty Metal", 512, Stone(0x7c5a40))),
    ("1f7dca9c", square("Wood", 1024, Wood)),
    ("e6e5631c", square("Stars", 512, Stars)),
    ("8de3a392", square("London", 512, Street)),
    ("ad56fba9", red("Pebbles", 512, Cobbles(0x909090))),
    ("85a6d686", red("Bayer", 8, Bayer)),
    ("0a405623", red("Gray Noise Small", 64, Noise)),
    ("0c7bf5fe", red("Gray Noise Medium", 256, Noise)),
    ("3083c722", square("RGBA Noise Small", 64, Noise)),
    ("f735bee5", square("RGBA Noise Medium", 256, Noise)),
    ("cb49c003", square("Blue Noise", 1024, BlueNoise)),
    ("08b42b43", square("Font 1", 1024, Font)),
    ("cbcbb5a6", oblong("Nyancat", [256, 32], Sprites)),
    ("94284d43", square("Forest", 256, Sky(0x3d5a28))),
    ("0681c014", square("Forest Blurred", 64, Sky(0x3d5a28))),
    ("488bd403", square("St Peter's Basilica", 256, Sky(0x7a5c3c))),
    ("550a8cce", square("St Peter's Basilica Blurred", 64, Sky(0x7a5c3c))),
    ("585f9546", square("Uffizi Gallery", 512, Sky(0x5c5852))),
    ("793a1056", square("Uffizi Gallery Blurred", 64, Sky(0x5c5852))),
    ("27012b4e", square("Grey Noise3D", 32, GreyVolume)),
    ("aea6b99d", square("RGBA Noise3D", 32, NoiseVolume)),
    ("e81e818a", oblong("a green-screen video", [640, 360], GreenScreen)),
    ("35c87bcb", oblong("a green-screen video", [640, 360], GreenScreen)),
    ("c3a071ec", oblong("a video", [320, 240], Street)),
    ("3405e48f", oblong("a video", [320, 240], Street)),
    ("webcam", oblong("the webcam", [640, 480], Street)),
];

/// A file that is not known, or not of the kind that it is used as, gets the usual for that kind.
pub(super) fn find(name: &str, kind: Option<Kind>) -> Asset {
    let usual = match kind {
        Some(Kind::Cube) => square("a cube map", 256, Sky(0x3d5a28)),
        Some(Kind::Volume) => square("a volume", 32, NoiseVolume),
        Some(Kind::Video) => oblong("a video", [640, 360], Street),
        None => square("a picture", 512, Stone(0x857c6c)),
    };
    let mut known = ASSETS.iter().filter(|known| name.starts_with(known.0)).map(|known| known.1);
    known.find(|asset| asset.stand_in.shape() == usual.stand_in.shape()).unwrap_or(usual)
}
