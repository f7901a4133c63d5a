//! Packs an x86 or x86-64 ELF program into a self-extracting one.
//!
//! The stub runs the whole original file from `memfd_create`, so it needs Linux 3.19. The program
//! keeps its arguments, environment, streams and process ID, but `/proc/self/exe` names no file.

mod elf;

use elf::Elf;

use crate::{
    Error, Packed, Progress, Span,
    climb::{climb, patience},
    mixing::{MOST_MODELS, Mixer, Model, Scan, Stub, calls, prelude, scan},
    progress::stage,
};

const LIMIT: usize = 4 << 20;

/// Below this, `auto` takes the smaller stub.
const SMALL: usize = 4 << 10;

/// Bytes times models: what unpacks in about a second.
const QUICK_WORK: usize = 1_200_000;

/// The file, the image, the mixer's weights and its table lie in this order.
const BASE: u32 = 0x10_0000;
const IMAGE: u32 = 0x80_0000;
const WEIGHT_SPREAD: u32 = 127;
const TABLE_FLOOR: u32 = 0x100_0000;

/// Which decoder to use. It parses from, and displays as, its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    /// `Tiny` under 4 KiB, and otherwise as many models as unpack in about a second.
    #[default]
    Auto,
    /// The smallest stub, for programs of up to 8 KiB.
    Tiny,
    /// Few models.
    Fast,
    /// The smallest file, however long it takes to unpack.
    Best,
}

/// How to pack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Which decoder to use.
    pub mode: Mode,
    /// How hard to search, from 1 to 9.
    pub effort: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self { mode: Mode::Auto, effort: 5 }
    }
}

impl Options {
    /// Sets [`mode`](field@Self::mode).
    #[must_use]
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets [`effort`](field@Self::effort).
    #[must_use]
    pub fn effort(self, effort: u8) -> Self {
        Self { effort, ..self }
    }
}

/// A program that unpacks `program` in memory and becomes it. Its stream has been decoded and compared.
pub fn pack(program: &[u8], options: &Options, progress: Progress) -> Result<Packed, Error> {
    let size = program.len();
    if size > LIMIT {
        return Err(Error::TooLarge { size, limit: LIMIT });
    }
    if size > scan::LIMIT && options.mode == Mode::Tiny {
        return Err(Error::TooLargeForTiny { size, limit: scan::LIMIT });
    }
    let packer = Packer { program, elf: Elf::read(program)?, patience: patience(options.effort) };
    let packed = match options.mode {
        Mode::Tiny => packer.scanned(progress)?,
        Mode::Auto if size < SMALL => packer.scanned(progress)?,
        Mode::Auto => packer.mixed((QUICK_WORK / size).clamp(6, 24), progress)?,
        Mode::Fast => packer.mixed(5, progress)?,
        Mode::Best if size <= scan::LIMIT => {
            let scanned = packer.scanned(&stage(progress, 0.0, 0.5))?;
            scanned.or_smaller(packer.mixed(MOST_MODELS, &stage(progress, 0.5, 1.0))?)
        }
        Mode::Best => packer.mixed((12 * QUICK_WORK / size).clamp(10, MOST_MODELS), progress)?,
    };
    progress(1.0);
    Ok(packer.described(packed))
}

struct Packer<'a> {
    program: &'a [u8],
    elf: Elf,
    patience: f64,
}

impl Packer<'_> {
    /// The launcher, and then the program.
    fn image(&self, has_calls: bool) -> Vec<u8> {
        let code = self.elf.code.start..self.elf.code.end.saturating_sub(4);
        let has_calls = has_calls && !code.is_empty();
        let constants = [
            ("IMAGE", IMAGE as usize),
            ("LENGTH", self.program.len()),
            ("HAS_CALLS", has_calls.into()),
            ("IS_NEAR", 0),
            ("CODE", code.start),
            ("CODE_END", code.end),
        ];
        let source = [prelude(self.elf.is_64_bit), calls::SOURCE, include_str!("launch.asm")];
        let launcher =
            mazurka_x86::assemble(&source.concat(), &constants.map(|it| (it.0, it.1 as i64)));
        let mut image = launcher.expect("our launcher assembles").remove(0).bytes;
        let start = image.len() + code.start;
        image.extend(self.program);
        if has_calls {
            calls::transform(&mut image[start..], code.len(), IMAGE + start as u32, false);
        }
        image
    }

    /// With the call transform, if that makes it smaller.
    fn better_image(&self, size: impl Fn(&[u8]) -> f64 + Sync) -> Vec<u8> {
        let [plain, transformed] = [false, true].map(|has_calls| self.image(has_calls));
        let sizes = rayon::join(|| size(&plain), || size(&transformed));
        if sizes.1 < sizes.0 { transformed } else { plain }
    }

    fn scanned(&self, progress: Progress) -> Result<Packed, Error> {
        let mut scan = Scan::default();
        let image = self.better_image(|image| scan.size(image));
        let tries = (self.patience * 8e8 / (image.len() as f64).powi(2)).min(self.patience * 300.0);
        climb(&mut scan, tries as usize, Scan::change, |scan| scan.size(&image), progress);
        self.finish(&Model::Scan(scan), image, IMAGE + (1 << 16))
    }

    fn mixed(&self, most_models: usize, progress: Progress) -> Result<Packed, Error> {
        let image = self.better_image(|image| Mixer::new(&[image.len()], most_models).size(image));
        let start = image.len() - self.program.len();
        let ends = [start + self.elf.code.start, start + self.elf.code.end, image.len()];
        let whole = Mixer::new(&[image.len()], most_models);
        let split = Mixer::new(&ends, most_models).with_ends(&ends);
        let mut mixers = match image.len() {
            _ if self.elf.code.is_empty() => vec![whole],
            // Tables are much of a small program, and too little of a large one to spare models for.
            0..0x1_0000 if most_models > 12 => vec![whole.strided(), split.strided()],
            _ => vec![split],
        };
        let share = 1.0 / mixers.len() as f64;
        let tries = self.patience * share * (1.6e7 / image.len() as f64).clamp(400.0, 2000.0);
        for (index, mixer) in mixers.iter_mut().enumerate() {
            let progress =
                stage(progress, 0.9 * share * index as f64, 0.9 * share * (index + 1) as f64);
            mixer.tune(&image, most_models, tries as usize, &progress);
        }
        let finish = |mixer: Mixer| {
            let table = mixer.table(&image, TABLE_FLOOR, WEIGHT_SPREAD);
            self.finish(&Model::Mixer(mixer, table), image.clone(), table.end())
        };
        let packed = mixers.into_iter().map(finish).collect::<Result<Vec<_>, _>>()?;
        Ok(packed.into_iter().reduce(Packed::or_smaller).expect("there is a mixer"))
    }

    fn finish(&self, model: &Model, image: Vec<u8>, memory_end: u32) -> Result<Packed, Error> {
        let is_scan = matches!(model, Model::Scan(_));
        let constants = [("BASE", BASE), ("MEMORY_END", memory_end), ("IS_SCAN", is_scan.into())];
        let constants = &constants.map(|(name, value)| (name, value.into()));
        let (source, is_64_bit) = (include_str!("elf.asm"), self.elf.is_64_bit);
        model.pack(&Stub { source, is_64_bit, constants }, image, IMAGE)
    }

    /// Counts the launcher as stub, so that the image is the program and its offsets are the file's.
    fn described(self, mut packed: Packed) -> Packed {
        let launcher = 0..packed.image.len() - self.program.len();
        packed.stub += packed.cost(&Span::new("", launcher.clone())).ceil() as usize;
        packed.costs.drain(launcher);
        (packed.image, packed.address) = (self.program.into(), 0);
        (packed.sections, packed.symbols) = (self.elf.sections, self.elf.symbols);
        packed.memory += self.program.len();
        if self.elf.is_unstripped {
            packed.notes.push(
                "it has symbols, which running does not need; strip it first for a smaller file"
                    .into(),
            );
        }
        if self.program.windows(7).any(|word| word == b"$ORIGIN") {
            packed.notes.push(
                "it mentions $ORIGIN, which no longer names its folder once it runs from memory"
                    .into(),
            );
        }
        packed
    }
}
