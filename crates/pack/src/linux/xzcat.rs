//! Packs a program as LZMA behind a stub that has the system's xzcat unpack it. That compresses worse
//! than our models do, but the file holds no decoder, which wins when it packs to about 2 KB or less.

use super::lzma::{self, Lzma};
use crate::{Error, Packed};

/// A program that our own decoders pack to more than this is never smaller as LZMA.
const MOST_TO_BEAT: usize = 8 << 10;

/// The beam's width in the first search, which only ranks the properties.
const FIRST_WIDTH: usize = 2;

/// The widest beam at the default effort. Doubling it gains about a byte.
const USUAL_WIDTH: f64 = 128.0;

/// Wider beams have gained up to 2%, so a first search that is this far behind is given up.
const CATCH_UP: f64 = 1.04;

const NOTE: &str = "it needs /usr/bin/xzcat, and a kernel that runs 32-bit programs";

/// The packed program, if it has fewer bytes than `to_beat`.
pub(super) fn pack(program: &[u8], patience: f64, to_beat: usize) -> Result<Option<Packed>, Error> {
    if program.len() > lzma::DICTIONARY as usize || to_beat > MOST_TO_BEAT {
        return Ok(None);
    }
    let (mut lzma, mut width) = (Lzma::new(program), FIRST_WIDTH);
    lzma.search(width);
    // The stub gives the stream's length in 16 bits.
    if lzma.file().0.len() > 2 * MOST_TO_BEAT {
        return Ok(None);
    }
    let mut best = join(&lzma, program)?;
    // More effort only adds wider searches after the same narrow ones, so it never does worse.
    while best.bytes.len() as f64 <= to_beat as f64 * CATCH_UP
        && 2.0 * width as f64 <= USUAL_WIDTH * patience
    {
        width *= 2;
        lzma.search(width);
        best = best.or_smaller(join(&lzma, program)?);
    }
    Ok((best.bytes.len() < to_beat).then_some(best))
}

/// The stub and the stream, which has been decoded and compared with `program`.
fn join(lzma: &Lzma, program: &[u8]) -> Result<Packed, Error> {
    let (file, costs) = lzma.file();
    if lzma::decode(&file).as_deref() != Some(program) {
        return Err(Error::Mismatch("xzcat".into()));
    }
    let constants = [("LENGTH", file.len() as i64), ("FIRST_BYTE", file[0].into())];
    let sections = mazurka_x86::assemble(include_str!("xzcat.asm"), &constants);
    let stub = sections.expect("our stub assembles").remove(0).bytes;
    Ok(Packed {
        stub: stub.len() + lzma::HEADER_BYTES,
        bytes: [stub, file].concat(),
        method: "xzcat".into(),
        image: program.into(),
        costs,
        notes: vec![NOTE.into()],
        ..Packed::default()
    })
}
