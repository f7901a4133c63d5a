//! The index of one segment's chunks, written as the classic `idx1` or as OpenDML's `ix##`.

use super::riff::Riff;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Video,
    Sound,
}

/// Four bytes a chunk: two flags above its size. Offsets follow from the sizes.
#[derive(Default)]
pub(super) struct Index(Vec<u32>);

const KEY: u32 = 1 << 31;
const SOUND: u32 = 1 << 30;

struct Entry {
    stream: Stream,
    key: bool,
    /// From the `movi` tag to the chunk's header.
    offset: u32,
    size: u32,
}

impl Index {
    /// The frame size limit keeps `size` below the flags.
    pub fn push(&mut self, stream: Stream, key: bool, size: u32) {
        self.0.push(
            size | if key { KEY } else { 0 } | if stream == Stream::Sound { SOUND } else { 0 },
        );
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The most that both kinds of index can take in the file after one more chunk.
    pub fn room_needed(&self) -> u64 {
        (16 + 8) * (self.0.len() as u64 + 1) + 8 + 2 * 32
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        self.0.iter().scan(4, |next, &packed| {
            let stream = if packed & SOUND == 0 { Stream::Video } else { Stream::Sound };
            let (offset, size) = (*next, packed & !(KEY | SOUND));
            *next += 8 + size;
            Some(Entry { stream, key: packed & KEY != 0, offset, size })
        })
    }

    pub fn classic(&self, chunk_id: impl Fn(Stream) -> &'static [u8; 4]) -> Vec<u8> {
        const AVIIF_KEYFRAME: u32 = 0x10;
        let mut riff = Riff::default();
        riff.chunk(b"idx1", |riff| {
            for Entry { stream, key, offset, size } in self.entries() {
                let flags = if key { AVIIF_KEYFRAME } else { 0 };
                riff.bytes(chunk_id(stream)).u32s(&[flags, offset, size]);
            }
        });
        riff.0
    }

    /// One stream's OpenDML index, for a segment whose `movi` tag is at `movi`.
    pub fn standard(&self, stream: Stream, chunk_id: &[u8; 4], movi: u64) -> Vec<u8> {
        const INDEX_OF_CHUNKS: u8 = 1;
        const NOT_KEY: u32 = 1 << 31;
        let entries = || self.entries().filter(|entry| entry.stream == stream);
        let mut riff = Riff::default();
        riff.chunk(&[b'i', b'x', chunk_id[0], chunk_id[1]], |riff| {
            riff.u16s(&[2]).bytes(&[0, INDEX_OF_CHUNKS]).u32s(&[entries().count() as u32]);
            riff.bytes(chunk_id).u64(movi).zeros(4);
            for Entry { key, offset, size, .. } in entries() {
                // Unlike `idx1`, this points past the chunk's header.
                riff.u32s(&[offset + 8, if key { size } else { size | NOT_KEY }]);
            }
        });
        riff.0
    }
}
