//! Joins a header, a decoder and a stream into a file, and decodes it to check.

use std::ops::Range;

use super::{
    Mixer, Predictor, Scan, Table,
    ans::{self, Decoder, Odds},
    replay,
};
use crate::{Error, Packed};

/// The decoders name 64-bit registers wherever a 64-bit program needs them.
const NARROW: &str = "bits 32\n%define SLOT 4\n%define rax eax\n%define rbx ebx\n%define rcx ecx
%define rdx edx\n%define rsi esi\n%define rdi edi\n%define rbp ebp\n%define rsp esp\n";
const WIDE: &str = "bits 64\n%define SLOT 8\n";

/// What must come before a source that names 64-bit registers.
pub(crate) fn prelude(is_64_bit: bool) -> &'static str {
    if is_64_bit { WIDE } else { NARROW }
}

/// A model, with all that its decoder needs to know.
pub(crate) enum Model {
    Scan(Scan),
    Mixer(Mixer, Table),
}

/// A header with a decoder in it.
pub(crate) struct Stub<'a> {
    /// Strings the decoder's pieces together. The model's masks come straight after.
    pub source: &'a str,
    pub is_64_bit: bool,
    /// Besides the model's, and `IMAGE`, `END`, `STREAM` (an offset) and `FILE_SIZE`.
    pub constants: &'a [(&'a str, i64)],
}

impl Model {
    /// The header and decoder. The arguments' values do not change its length.
    fn code(&self, stub: &Stub, image: Range<u32>, stream: usize, file_size: usize) -> Vec<u8> {
        let (decoder, mut constants) = match self {
            Self::Scan(scan) => (include_str!("scan.asm"), scan.constants().to_vec()),
            Self::Mixer(mixer, table) => {
                (include_str!("mixer.asm"), [&mixer.constants()[..], &table.constants()].concat())
            }
        };
        constants.extend([("IMAGE", image.start.into()), ("END", image.end.into())]);
        constants.extend([("STREAM", stream as i64), ("FILE_SIZE", file_size as i64)]);
        let source = [prelude(stub.is_64_bit), decoder, stub.source].concat();
        let sections = mazurka_x86::assemble(&source, &[&constants, stub.constants].concat());
        sections.expect("our decoders assemble").remove(0).bytes
    }

    /// The whole file, whose stream has been decoded and compared with `image`.
    pub fn pack(&self, stub: &Stub, image: Vec<u8>, address: u32) -> Result<Packed, Error> {
        let (method, memory, seconds) = match self {
            Self::Scan(scan) => ("1k", 0, scan.seconds(&image)),
            Self::Mixer(mixer, table) => ("4k", table.bytes() as usize, mixer.seconds(table)),
        };
        let mismatch = || Error::Mismatch(method.into());
        let mut bits = Vec::with_capacity(8 * image.len());
        let keep = |bit, odds| bits.push((bit, odds));
        match self {
            Self::Scan(scan) => replay(&mut scan.predictor(), &image, keep),
            Self::Mixer(mixer, table) => {
                replay(&mut mixer.predictor(table.empty(mixer.rates)), &image, keep)
            }
        }
        .ok_or_else(mismatch)?;
        let stream = ans::encode(&bits, address).ok_or_else(mismatch)?;
        let cost = |byte: &[(bool, Odds)]| byte.iter().map(|it| -it.1.of(it.0).log2() as f32).sum();
        let costs = bits.chunks(8).map(cost).collect();
        drop(bits);

        let masks = match self {
            Self::Scan(_) => Vec::new(),
            Self::Mixer(mixer, _) => mixer.masks(address),
        };
        let start = self.code(stub, address..address, 0, 0).len() + masks.len();
        let code =
            self.code(stub, address..address + image.len() as u32, start, start + stream.len());
        let bytes = [code, masks, stream].concat();

        let (stream, length) = (&bytes[start..], image.len());
        let decoded = match self {
            Self::Scan(scan) => decode(scan.predictor(), stream, address, length),
            Self::Mixer(mixer, table) => {
                decode(mixer.predictor(table.empty(mixer.rates)), stream, address, length)
            }
        };
        decoded.filter(|decoded| *decoded == image).ok_or_else(mismatch)?;
        let (method, address, memory) = (method.into(), address as usize, memory + image.len());
        Ok(Packed {
            bytes,
            method,
            stub: start,
            image,
            address,
            costs,
            memory,
            seconds,
            ..Packed::default()
        })
    }
}

fn decode(
    mut model: impl Predictor,
    stream: &[u8],
    address: u32,
    length: usize,
) -> Option<Vec<u8>> {
    let (mut decoder, mut image) = (Decoder::new(stream), Vec::with_capacity(length));
    for address in (address..).take(length) {
        let mut partial = 1;
        for _ in 0..8 {
            let bit = decoder.bit(model.odds(&image, partial)?, address)?;
            model.learn(bit);
            partial = partial << 1 | u8::from(bit);
        }
        image.push(partial);
    }
    Some(image)
}
