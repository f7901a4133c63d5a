//! Lays chunks out in RIFF segments. A file with one segment is a classic AVI; with more, it is
//! OpenDML, whose first segment an old reader can still play.

use super::header::{Header, IndexPlace, MAX_SEGMENTS};
use super::index::{Index, Stream};
use super::riff::Riff;
use crate::Error;
use crate::sink::Sink;

pub(super) struct Muxer {
    header: Header,
    segment_limit: u64,
    segment: Segment,
}

#[derive(Default)]
struct Segment {
    number: usize,
    /// Where its RIFF chunk and its `movi` list begin.
    start: u64,
    list: u64,
    index: Index,
    /// For each stream.
    durations: [u32; 2],
}

impl Muxer {
    pub fn new(header: Header, segment_limit: u64, sink: &mut Sink) -> Result<Muxer, Error> {
        let mut riff = Riff::default();
        sink.write(&riff.open(b"RIFF", b"AVI ").bytes(&header.bytes()).open(b"LIST", b"movi").0)?;
        let segment = Segment { list: sink.position() - 12, ..Segment::default() };
        Ok(Muxer { header, segment_limit, segment })
    }

    pub fn write(
        &mut self,
        stream: Stream,
        key: bool,
        data: &[u8],
        sink: &mut Sink,
    ) -> Result<(), Error> {
        let size = data.len() as u32;
        let end = sink.position() + 8 + u64::from(size);
        let segment_size = end + self.segment.index.room_needed() - self.segment.start;
        if segment_size > self.segment_limit && !self.segment.index.is_empty() {
            self.next_segment(sink)?;
        }

        let duration = self.header.duration(stream, size);
        let totals = self.header.totals(stream);
        totals.length = (totals.length.checked_add(duration))
            .ok_or(Error::TooLong("4294967295 frames or samples in an AVI"))?;
        totals.largest_chunk = totals.largest_chunk.max(size);
        self.segment.durations[stream as usize] += duration;
        self.segment.index.push(stream, key, size);

        // No padding is needed: bitmap rows, RLE8 codes and samples all have even lengths.
        debug_assert!(size.is_multiple_of(2));
        sink.write(self.header.chunk_id(stream))?;
        sink.write(&size.to_le_bytes())?;
        Ok(sink.write(data)?)
    }

    pub fn finish(mut self, sink: &mut Sink) -> Result<(), Error> {
        if self.segment.number > 0 {
            self.write_standard_indexes(sink)?;
        }
        self.close_segment(sink)?;
        Ok(sink.amend(12, &self.header.bytes())?)
    }

    fn next_segment(&mut self, sink: &mut Sink) -> Result<(), Error> {
        let number = self.segment.number + 1;
        if number == MAX_SEGMENTS {
            return Err(Error::TooLong("256 AVI segments of 1 GiB"));
        }
        self.write_standard_indexes(sink)?;
        self.close_segment(sink)?;
        let start = sink.position();
        self.segment = Segment { number, start, list: start + 12, ..Segment::default() };
        Ok(sink.write(&Riff::default().open(b"RIFF", b"AVIX").open(b"LIST", b"movi").0)?)
    }

    fn write_standard_indexes(&mut self, sink: &mut Sink) -> Result<(), Error> {
        for stream in [Stream::Video, Stream::Sound] {
            let duration = self.segment.durations[stream as usize];
            if duration > 0 {
                let movi = self.segment.list + 8;
                let index = self.segment.index.standard(stream, self.header.chunk_id(stream), movi);
                let (position, size) = (sink.position(), index.len() as u32);
                self.header.totals(stream).indexes.push(IndexPlace { position, size, duration });
                sink.write(&index)?;
            }
        }
        Ok(())
    }

    fn close_segment(&mut self, sink: &mut Sink) -> Result<(), Error> {
        end_chunk(self.segment.list, sink)?;
        if self.segment.number == 0 {
            self.header.first_segment_frames = self.segment.durations[Stream::Video as usize];
            sink.write(&self.segment.index.classic(|stream| self.header.chunk_id(stream)))?;
        }
        end_chunk(self.segment.start, sink)
    }
}

/// Fills in the size of the chunk that runs from `start` to here.
fn end_chunk(start: u64, sink: &mut Sink) -> Result<(), Error> {
    let size = (sink.position() - start - 8) as u32;
    Ok(sink.amend(start + 4, &size.to_le_bytes())?)
}
