//! Both models, on any bytes after an ELF's first twenty.

use mazurka_pack::linux::{Mode, Options, pack};
use proptest::{prelude::*, test_runner::RngSeed};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    /// `pack` decodes its stream, so a fault in a model or the coder is an error here.
    #[test]
    fn any_program_decodes_and_its_costs_add_up(
        pieces in prop::collection::vec((prop::collection::vec(any::<u8>(), 1..9), 1..12usize), 0..16),
        is_64_bit: bool,
    ) {
        let mut program = b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0\x02\0\x03\0".to_vec();
        if is_64_bit {
            (program[4], program[18]) = (2, 62);
        }
        program.extend(pieces.iter().flat_map(|(piece, times)| piece.repeat(*times)));
        for mode in [Mode::Tiny, Mode::Fast] {
            let options = Options::default().mode(mode).effort(1);
            let packed = pack(&program, &options, &|_| {}).unwrap();
            prop_assert_eq!(&packed.image, &program);
            let payload = (packed.bytes.len() - packed.stub) as f32;
            prop_assert!((payload - packed.costs.iter().sum::<f32>() / 8.0).abs() < 5.0);
        }
    }
}
