//! Runs a program over a picture, on the processor.

mod code;
mod copies;
mod portable;
mod slots;
#[cfg(target_arch = "x86_64")]
mod x86;

use code::Code;
use mazurka_glsl::Span;

use crate::{
    Backend, Error,
    ir::{Id, Memory, Node, Op, Program},
    threads::Pool,
};

/// The most operations that one pixel's loops may take. Past it, a loop is taken to be endless.
pub const MAX_WORK: u64 = 1 << 28;

/// A picture's sides are padded to a multiple of this, so that every packet is whole.
pub(crate) const PADDING: u32 = 16;

/// A cache line of scratch memory.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct Line([u32; 16]);

/// A row of packets. Each has its own x coordinates, and all have the same y.
struct Batch<'a> {
    xs: &'a [u32],
    ys: &'a [u32],
    /// For each packet, each output's lanes.
    out: &'a mut [u32],
    memories: &'a [&'a [u32]],
}

enum Engine {
    Portable(portable::Interpreter),
    #[cfg(target_arch = "x86_64")]
    Generated(x86::Generated),
}

/// A program that is ready to run.
pub(crate) struct Kernel {
    program: Program,
    table: Vec<Id>,
    /// The words that each memory must have.
    lengths: Vec<usize>,
    engine: Engine,
    /// A packet's width and height. It is nearly square, so that its pixels tend to branch alike.
    packet: [usize; 2],
}

impl Backend {
    /// Whether this processor can run it. The GPU is only known once it is opened.
    pub fn is_supported(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if matches!(self, Self::Avx2 | Self::Avx512) {
            return x86::is_supported(self == Self::Avx512);
        }
        matches!(self, Self::Portable | Self::Gpu)
    }

    /// The fastest that this processor has, and that the system allows.
    pub fn best_cpu() -> Self {
        #[cfg(target_arch = "x86_64")]
        if Self::Avx2.is_supported() && x86::may_execute() {
            return if Self::Avx512.is_supported() { Self::Avx512 } else { Self::Avx2 };
        }
        Self::Portable
    }
}

impl Engine {
    /// The engine, the uniform nodes that it reads, and the lanes in its packet.
    fn new(program: &mut Program, backend: Backend) -> Result<(Self, Vec<Id>, usize), Error> {
        if !backend.is_supported() {
            return Err(Error::Unsupported(backend));
        }
        #[cfg(target_arch = "x86_64")]
        if matches!(backend, Backend::Avx2 | Backend::Avx512) {
            let wide = backend == Backend::Avx512;
            let code = x86::prepare(program, wide);
            let generated = x86::Generated::new(&code, wide, program.outputs.len())?;
            let lanes = generated.lanes;
            return Ok((Self::Generated(generated), code.table, lanes));
        }
        crate::optimise::chain(program);
        let code = Code::new(program, 1);
        Ok((Self::Portable(portable::Interpreter::new(&code)), code.table, portable::LANES))
    }
}

impl Kernel {
    pub fn new(mut program: Program, backend: Backend) -> Result<Self, Error> {
        let (engine, table, lanes) = Engine::new(&mut program, backend)?;
        let mut lengths = vec![0; program.memories.len()];
        for node in &program.nodes {
            if let Node::Apply(Op::Gather(memory), [_, last, _]) = *node {
                let Node::Constant(last) = program.nodes[last as usize] else {
                    unreachable!("a length is constant")
                };
                lengths[usize::from(memory)] = lengths[usize::from(memory)].max(last as usize + 1);
            }
        }
        let height = 1 << (lanes.ilog2() / 2);
        Ok(Self { program, table, lengths, engine, packet: [lanes / height, height] })
    }

    /// Fills `pixels`, whose rows are `stride` pixels long and run from the bottom up, with the
    /// outputs. Fails with the place of an endless loop.
    pub fn draw(
        &self,
        pool: &Pool,
        parameters: &[u32],
        channels: &[&[u32]],
        jitter: [f32; 2],
        pixels: &mut [u32],
        stride: usize,
    ) -> Result<(), Span> {
        let bits = self.program.evaluate(parameters, channels);
        let words = |ids: &[Id]| ids.iter().map(|&id| bits[id as usize]).collect::<Vec<u32>>();
        let arrays: Vec<Vec<u32>> = self
            .program
            .memories
            .iter()
            .map(|memory| if let Memory::Array(ids) = memory { words(ids) } else { vec![] })
            .collect();
        let memories: Vec<&[u32]> = self
            .program
            .memories
            .iter()
            .zip(&arrays)
            .map(
                |(memory, array)| {
                    if let Memory::Channel(channel) = memory { channels[*channel] } else { array }
                },
            )
            .collect();
        assert!(memories.iter().zip(&self.lengths).all(|(memory, &length)| memory.len() >= length));

        let ([width, height], outputs, table) =
            (self.packet, self.program.outputs.len(), words(&self.table));
        // Lanes go in 2x2 quads, for derivatives.
        let places: Vec<[usize; 2]> = (0..width * height)
            .map(|lane| {
                [lane / 4 % (width / 2) * 2 + lane % 2, lane / (2 * width) * 2 + lane / 2 % 2]
            })
            .collect();
        let coordinates = |axis: usize, first: usize| {
            places
                .iter()
                .map(move |place| ((first + place[axis]) as f32 + 0.5 + jitter[axis]).to_bits())
        };
        let xs: Vec<u32> =
            (0..stride).step_by(width).flat_map(|left| coordinates(0, left)).collect();
        pool.for_each_band(
            pixels,
            stride * height * outputs,
            || (self.scratch(&table), vec![0; xs.len() * outputs]),
            |(scratch, out), (band, pixels)| {
                let ys: Vec<u32> = coordinates(1, band * height).collect();
                let batch = Batch { xs: &xs, ys: &ys, out, memories: &memories };
                let ran = match &self.engine {
                    Engine::Portable(interpreter) => interpreter.run(scratch, batch),
                    #[cfg(target_arch = "x86_64")]
                    #[allow(unsafe_code, reason = "it calls generated code")]
                    // SAFETY: the scratch has this code's table, and the memories' lengths were checked above.
                    Engine::Generated(generated) => unsafe { generated.run(scratch, batch) },
                };
                ran.map_err(|region| self.program.regions[region].repeats.unwrap_or_default())?;
                scatter(out, &places, width, pixels, stride);
                Ok(())
            },
        )
    }

    fn scratch(&self, table: &[u32]) -> Vec<Line> {
        match &self.engine {
            Engine::Portable(interpreter) => interpreter.scratch(table),
            #[cfg(target_arch = "x86_64")]
            Engine::Generated(generated) => generated.scratch(table),
        }
    }
}

/// Moves a row of packets' outputs to their pixels. `places` says where each lane is in its packet.
fn scatter(out: &[u32], places: &[[usize; 2]], width: usize, pixels: &mut [u32], stride: usize) {
    let lanes = places.len();
    if pixels.len() == stride * lanes / width {
        // With one output, the two pixels along a quad's edge move together.
        let (pairs, rows) = (out.as_chunks::<2>().0, pixels.as_chunks_mut::<2>().0);
        for (pair, [x, y]) in places.iter().step_by(2).enumerate() {
            let targets = rows[(y * stride + x) / 2..].chunks_mut(width / 2);
            targets
                .zip(pairs[pair..].chunks(lanes / 2))
                .for_each(|(target, source)| target[0] = source[0]);
        }
        return;
    }
    let pixels = pixels.as_chunks_mut::<4>().0;
    for (packet, out) in out.chunks(4 * lanes).enumerate() {
        for (lane, [x, y]) in places.iter().enumerate() {
            pixels[y * stride + packet * width + x] =
                [0, 1, 2, 3].map(|channel| out[channel * lanes + lane]);
        }
    }
}
