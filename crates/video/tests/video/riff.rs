//! A strict AVI reader. It panics on any size, count, flag or offset that is not exactly right.

pub fn u16_at(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes(bytes[at..at + 2].try_into().unwrap()).into()
}

pub fn u32_at(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize
}

fn u64_at(bytes: &[u8], at: usize) -> usize {
    u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap()) as usize
}

#[derive(Clone, Debug)]
pub struct Chunk<'a> {
    /// Its id or, for a RIFF chunk or a list, its kind.
    pub name: &'a str,
    /// Where its header starts in the file.
    pub at: usize,
    pub data: &'a [u8],
    pub children: Vec<Chunk<'a>>,
}

impl<'a> Chunk<'a> {
    pub fn all(&self, name: &str) -> Vec<&Chunk<'a>> {
        self.children.iter().filter(|child| child.name == name).collect()
    }

    pub fn one(&self, name: &str) -> &Chunk<'a> {
        let found = self.all(name);
        assert_eq!(found.len(), 1, "{name} chunks in {}", self.name);
        found[0]
    }

    /// Its `n`th 32-bit field.
    pub fn field(&self, n: usize) -> usize {
        u32_at(self.data, 4 * n)
    }
}

/// The chunks that exactly fill `at..end`.
fn chunks(file: &[u8], mut at: usize, end: usize) -> Vec<Chunk<'_>> {
    let name_at = |at: usize| str::from_utf8(&file[at..at + 4]).unwrap();
    let mut found = Vec::new();
    while at < end {
        let size = u32_at(file, at + 4);
        let (name, children) = match name_at(at) {
            "RIFF" | "LIST" => (name_at(at + 8), chunks(file, at + 12, at + 8 + size)),
            id => (id, Vec::new()),
        };
        found.push(Chunk { name, at, data: &file[at + 8..][..size], children });
        at += 8 + size.next_multiple_of(2);
    }
    assert_eq!(at, end, "a chunk overruns its parent");
    found
}

pub struct Avi<'a> {
    pub segments: Vec<Chunk<'a>>,
    /// Each with its key frame flag.
    pub frames: Vec<(&'a [u8], bool)>,
    pub sound: Vec<i16>,
}

impl<'a> Avi<'a> {
    pub fn read(file: &'a [u8]) -> Avi<'a> {
        let segments = chunks(file, 0, file.len());
        for (number, segment) in segments.iter().enumerate() {
            let (kind, expected) = match number {
                0 => ("AVI ", &["hdrl", "JUNK", "movi", "idx1"][..]),
                _ => ("AVIX", &["movi"][..]),
            };
            assert_eq!((&file[segment.at..][..4], segment.name), (&b"RIFF"[..], kind));
            assert_eq!(segment.children.iter().map(|c| c.name).collect::<Vec<_>>(), expected);
        }
        let mut avi = Avi { segments, frames: Vec::new(), sound: Vec::new() };
        avi.frames = avi.stream_chunks(0);
        avi.check_video_headers();
        if avi.main_header().field(6) == 2 {
            let bytes: Vec<u8> = avi.stream_chunks(1).iter().flat_map(|c| c.0).copied().collect();
            avi.sound = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
            avi.check_sound_headers();
        }
        avi
    }

    pub fn main_header(&self) -> &Chunk<'a> {
        self.segments[0].one("hdrl").one("avih")
    }

    pub fn stream(&self, number: usize) -> &Chunk<'a> {
        let streams = self.segments[0].one("hdrl").all("strl");
        assert_eq!(streams.len(), self.main_header().field(6));
        streams[number]
    }

    /// A stream's chunks and key flags, once every index is seen to agree about them.
    fn stream_chunks(&self, number: usize) -> Vec<(&'a [u8], bool)> {
        let classic = self.classic_index(number);
        let found = if self.segments.len() > 1 {
            let extended = self.extended_index(number);
            assert_eq!(classic, extended[..classic.len()]);
            extended
        } else {
            assert!(self.stream(number).all("indx").is_empty());
            classic
        };
        let largest = found.iter().map(|(data, _)| data.len()).max().unwrap_or(0);
        assert_eq!(self.stream(number).one("strh").field(9), largest, "suggested buffer");
        assert!(self.main_header().field(7) >= largest);
        found
    }

    fn classic_index(&self, number: usize) -> Vec<(&'a [u8], bool)> {
        let (movi, index) = (self.segments[0].one("movi"), self.segments[0].one("idx1"));
        let indexed: Vec<_> = movi.children.iter().filter(|c| !c.name.starts_with("ix")).collect();
        assert_eq!(index.data.len(), 16 * indexed.len());
        let mut found = Vec::new();
        for (entry, chunk) in index.data.chunks(16).zip(indexed) {
            assert_eq!(&entry[..4], chunk.name.as_bytes());
            assert_eq!(movi.at + 8 + u32_at(entry, 8), chunk.at, "offsets count from `movi`");
            assert_eq!(u32_at(entry, 12), chunk.data.len());
            if chunk.name.starts_with(&format!("0{number}")) {
                found.push((chunk.data, u32_at(entry, 4) == 0x10));
            }
        }
        found
    }

    fn extended_index(&self, number: usize) -> Vec<(&'a [u8], bool)> {
        let top = self.stream(number).one("indx");
        assert_eq!(top.data[..4], [4, 0, 0, 0]);
        let id = &top.data[8..12];
        let sample_size = self.stream(number).one("strh").field(11);
        let mut places = top.data[24..].chunks(16).take(top.field(1));
        let mut found = Vec::new();
        for movi in self.segments.iter().map(|segment| segment.one("movi")) {
            let indexed = movi.all(str::from_utf8(id).unwrap());
            if indexed.is_empty() {
                continue;
            }
            let (index, place) = (movi.one(&format!("ix0{number}")), places.next().unwrap());
            let units = |chunk: &&Chunk| chunk.data.len().checked_div(sample_size).unwrap_or(1);
            assert_eq!((u64_at(place, 0), u32_at(place, 8)), (index.at, index.data.len() + 8));
            assert_eq!(u32_at(place, 12), indexed.iter().map(units).sum());
            assert_eq!((&index.data[..4], &index.data[8..12]), (&[2, 0, 0, 1][..], id));
            assert_eq!((index.field(1), index.data.len()), (indexed.len(), 24 + 8 * indexed.len()));
            for (entry, chunk) in index.data[24..].chunks(8).zip(indexed) {
                assert_eq!(u64_at(index.data, 12) + u32_at(entry, 0), chunk.at + 8);
                assert_eq!(u32_at(entry, 4) & 0x7FFF_FFFF, chunk.data.len());
                found.push((chunk.data, u32_at(entry, 4) >> 31 == 0));
            }
        }
        assert!(places.next().is_none());
        found
    }

    fn check_video_headers(&self) {
        let (main, header) = (self.main_header(), self.stream(0).one("strh"));
        let bitmap = self.stream(0).one("strf");
        assert_eq!((main.data.len(), header.data.len()), (56, 56));
        assert_eq!(&header.data[..4], b"vids");
        let microseconds = 1e6 * header.field(5) as f64 / header.field(6) as f64;
        assert_eq!(main.field(0), microseconds.round() as usize, "avih and strh rates");
        assert_eq!(main.field(3) & 0x10, 0x10, "the flag that announces idx1");
        assert_eq!(main.field(4), self.classic_index(0).len());
        assert_eq!(header.field(8), self.frames.len());
        let size = (main.field(8), main.field(9));
        assert_eq!((bitmap.field(1), bitmap.field(2)), size);
        assert_eq!((u16_at(header.data, 52), u16_at(header.data, 54)), size);
        assert_eq!(bitmap.data.len(), 40 + 4 * bitmap.field(8));
        if self.segments.len() > 1 {
            let extension = self.segments[0].one("hdrl").one("odml").one("dmlh");
            assert_eq!(extension.field(0), self.frames.len());
        }
    }

    fn check_sound_headers(&self) {
        let (header, wave) = (self.stream(1).one("strh"), self.stream(1).one("strf"));
        let (channels, block) = (u16_at(wave.data, 2), u16_at(wave.data, 12));
        assert_eq!(&header.data[..4], b"auds");
        assert_eq!(wave.data.len(), 18 + u16_at(wave.data, 16));
        assert_eq!((block, header.field(11)), (2 * channels, 2 * channels));
        assert_eq!(wave.field(2), wave.field(1) * block);
        assert_eq!(header.field(6), wave.field(1) * header.field(5));
        assert_eq!(header.field(8) * channels, self.sound.len());
    }
}
