//! `pack` runs each file in an emulator, so a result that comes back has unpacked correctly.

use mazurka_pack::{Error, c64::*};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use strum::VariantArray;

fn program(address: usize, bytes: &[u8]) -> Program {
    Program::from_prg(&[&(address as u16).to_le_bytes(), bytes].concat()).unwrap()
}

fn options(mode: Mode, start: Option<u16>) -> Options {
    Options::default().mode(Some(mode)).start(start).effort(2)
}

fn noise(length: usize) -> Vec<u8> {
    let states = std::iter::successors(Some(1u32), |state| {
        Some(state.wrapping_mul(747_796_405).wrapping_add(2_891_336_453))
    });
    states.map(|state| (state >> 24) as u8).take(length).collect()
}

fn basic(line: &[u8]) -> Program {
    program(0x0801, &[&[0x20, 8, 10, 0], line, &[0; 3]].concat())
}

#[test]
fn the_edge_cases_unpack_in_every_mode() {
    for bytes in [vec![], vec![7], vec![0; 3000], noise(256), noise(1500), noise(300).repeat(9)] {
        for (&mode, address) in Mode::VARIANTS.iter().flat_map(|mode| {
            [0x0400, 0x0801, 0x9f80, 0xcf00, 0x1_0000 - bytes.len().max(1)]
                .map(|address| (mode, address))
        }) {
            let packed = pack(&program(address, &bytes), &options(mode, Some(0x080d)));
            let packed = packed
                .unwrap_or_else(|error| panic!("{} bytes at {address:x}: {error}", bytes.len()));
            assert_eq!(packed.stream.costs.len(), bytes.len());
        }
    }
}

#[test]
fn a_long_program_may_end_under_a_rom_or_the_chips() {
    for (&mode, end) in Mode::VARIANTS.iter().flat_map(|mode| {
        [0x9f40, 0x9fb0, 0xb000, 0xc400, 0xd400, 0xe800, 0xfe00, 0xff80].map(|end| (mode, end))
    }) {
        let options = options(mode, Some(0x0801)).effort(1);
        let bytes = &noise(100).repeat(640)[..end - 0x0801];
        assert_eq!(pack(&program(0x0801, bytes), &options).err(), None, "{mode} up to {end:x}");
    }
}

#[test]
fn tiny_adds_at_most_87_bytes() {
    let packed =
        pack(&program(0x0801, &noise(50).repeat(99)), &options(Mode::Tiny, Some(0x080d))).unwrap();
    // The stream's last byte only marks its end.
    assert!(packed.bytes.len() - (packed.stream.bytes.len() - 1) <= 87);
}

#[test]
fn all_of_memory_fits_only_the_mode_with_no_scratch() {
    let whole = program(0x0400, &noise(252).repeat(256));
    assert!(pack(&whole, &options(Mode::Fast, Some(0x0400))).unwrap().bytes.len() < 2000);
    assert!(
        pack(&whole, &options(Mode::Best, Some(0x0400)))
            .unwrap_err()
            .to_string()
            .contains("$0400-$FFFF")
    );
    assert!(
        pack(&program(0x0400, &noise(60_000)), &options(Mode::Fast, Some(0)))
            .unwrap_err()
            .to_string()
            .contains("LOAD stops at $D000")
    );
}

#[test]
fn the_start_comes_from_the_sys_line() {
    let ending = |line: &[u8]| {
        pack(&basic(line), &options(Mode::Tiny, None))
            .map(|packed| packed.bytes[packed.bytes.len() - 3..].to_vec())
    };
    assert_eq!(ending(b"\x9e 49152:\x8f HI"), Ok(vec![0x4c, 0x00, 0xc0]));
    assert_eq!(ending(b"\x9e(2064) ME"), Ok(vec![0x4c, 0x10, 0x08]));
    assert_eq!(ending(b"\x99\"HI\""), Ok(vec![0x4c, 0xae, 0xa7]));
    assert_eq!(ending(b"\x9e8\xac256"), Err(Error::UnclearSys));
    assert_eq!(
        pack(&program(0xc000, &[0x60]), &Options::default()).err(),
        Some(Error::NoStart(0xc000))
    );
}

#[test]
fn the_end_pointers_are_set_for_a_program_that_may_read_them() {
    // It ends at $0905.
    let variables = b"\xa9\x05\x85\x2d\x85\x2f\x85\x31\xa9\x09\x85\x2e\x85\x30\x85\x32";
    let load_end = b"\xa9\x05\x85\xae\xa9\x09\x85\xaf";
    for (code, expected) in [
        (b"\xa5\x2e\x60", [true, false]),
        (b"\xb5\x2b\x60", [true, false]),
        (b"\xad\x31\x00", [true, false]),
        (b"\x20\x59\xa6", [true, false]),
        (b"\xb1\xae\x60", [false, true]),
        (b"\xa9\x2d\x60", [false, false]),
    ] {
        let program = program(0x0801, &[&code[..], &[0; 257]].concat());
        for &mode in Mode::VARIANTS {
            let file = pack(&program, &options(mode, Some(0x0801))).unwrap().bytes;
            let has = |stores: &[u8]| file.windows(stores.len()).any(|bytes| bytes == stores);
            assert_eq!([has(variables), has(load_end)], expected, "{code:x?} in {mode}");
        }
    }
}

#[test]
fn merged_files_are_parted_by_zeros_and_must_agree() {
    let mut merged = program(0x2003, &[3, 4]);
    merged.merge(&program(0x2000, &[1])).unwrap();
    merged.merge(&program(0x2002, &[2, 3])).unwrap();
    assert_eq!((merged.address(), merged.bytes()), (0x2000, &[1, 0, 2, 3, 4][..]));
    assert_eq!(merged.merge(&program(0x2003, &[3, 5])), Err(Error::Overlap(0x2004)));
    assert_eq!(
        Program::from_prg(&[0xff, 0xff, 1, 2]),
        Err(Error::OutOfRange { start: 0xffff, last: 0x1_0000 })
    );
}

#[test]
fn a_mode_past_the_time_cap_gives_way() {
    let text = program(0x0801, &noise(4000).iter().map(|byte| byte % 4 * 9).collect::<Vec<_>>());
    let mut options = options(Mode::Best, Some(0x0801));
    options.max_seconds = 1.0;
    assert!(matches!(pack(&text, &options), Err(Error::TooSlow { .. })));
    options.mode = None;
    assert_eq!(pack(&text, &options).unwrap().stream.mode, Mode::Fast);
}

#[test]
fn a_mode_that_is_a_little_larger_and_far_quicker_is_offered() {
    // Bytes of seven bits save `best` an eighth, and take it a second for each 500.
    let program = program(0x0801, &noise(3000).iter().map(|byte| byte / 2).collect::<Vec<_>>());
    let options = options(Mode::Best, Some(0x0801));
    assert!(pack(&program, &options).unwrap().quicker.is_none());
    let packed = pack(&program, &options.mode(None)).unwrap();
    let quicker = packed.quicker.as_ref().unwrap();
    assert_eq!(packed.stream.mode, Mode::Best);
    assert!(packed.seconds() > 5.0 && quicker.seconds() < 0.5);
    assert!((1..packed.bytes.len() / 7).contains(&(quicker.bytes.len() - packed.bytes.len())));
}

#[test]
fn fast_counts_runs_and_matches_of_any_length_from_near_and_far() {
    for length in [254, 255, 256, 257, 258, 510, 511, 512, 513] {
        // Short copies from far away make it worth giving those a code of their own.
        let noise = noise(4000);
        let copies = noise[1000..].chunks(3).step_by(7).flatten().copied();
        let bytes = [&noise[..length], &[0; 600][..length], &copies.collect::<Vec<_>>(), &noise];
        let bytes = bytes.concat();
        let packed = pack(&program(0x0801, &bytes), &options(Mode::Fast, Some(0x0801))).unwrap();
        assert!(packed.bytes.len() < noise.len() + 650, "{length}: {}", packed.bytes.len());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]
    #[test]
    fn any_bytes_unpack_anywhere(
        pieces in vec((vec(any::<u8>(), 1..300), 1..5usize, 1..=255u8), 0..5),
        address in prop_oneof![0x0400..0x0d00usize, 0x0400..0x1_0000usize, 0xf800..0x1_0000usize],
        mode in prop::sample::select(Mode::VARIANTS), port in 0x34..0x38u8, interrupts: bool, start: u16,
    ) {
        let bytes: Vec<u8> = pieces.iter().flat_map(|(piece, times, mask)| piece.repeat(*times).into_iter().map(move |byte| byte & mask)).collect();
        let options = options(mode, Some(start)).port(port).interrupts(interrupts);
        let packed = pack(&program(address.min(0x1_0000 - bytes.len()), &bytes), &options);
        prop_assert_eq!(packed.map(|packed| packed.stream.mode), Ok(mode));
    }
}
