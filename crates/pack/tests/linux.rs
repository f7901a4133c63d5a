//! Both models and LZMA, on any bytes after an ELF's first twenty.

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
        for mode in [Mode::Tiny, Mode::Fast, Mode::Auto] {
            let options = Options::default().mode(mode).effort(1);
            let packed = pack(&program, &options, &|_| {}).unwrap();
            prop_assert_eq!(&packed.image, &program);
            let payload = (packed.bytes.len() - packed.stub) as f32;
            prop_assert!((payload - packed.costs.iter().sum::<f32>() / 8.0).abs() < 5.0);
        }
    }
}

#[test]
fn a_small_program_is_left_to_xzcat_with_a_note_unless_it_must_stand_alone() {
    let program = [&b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0\x02\0\x03\0"[..], &[7; 200]].concat();
    let packed = |options: Options| pack(&program, &options.effort(1), &|_| {}).unwrap();
    let needs_xzcat = |bytes: &[u8]| bytes.windows(5).any(|word| word == b"xzcat");
    for mode in [Mode::Auto, Mode::Best] {
        let options = Options::default().mode(mode);
        let (small, alone) = (packed(options.clone()), packed(options.standalone(true)));
        assert!(small.bytes.len() < alone.bytes.len());
        assert!(needs_xzcat(&small.bytes) && small.notes[0].contains("/usr/bin/xzcat"));
        assert!(!needs_xzcat(&alone.bytes) && alone.notes.is_empty());
    }
    for mode in [Mode::Tiny, Mode::Fast] {
        assert!(!needs_xzcat(&packed(Options::default().mode(mode)).bytes));
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn the_4k_decoder_restores_text_tables_and_noise_on_a_real_processor() {
    use std::process::Command;

    // The program prints itself, and then the bytes that follow it.
    let source = "bits 64\n org 0x400000\n db 0x7f, \"ELF\", 2, 1, 1\n resb 9\n dw 2, 62\n dd 1
        dq start, 64, 0\n dd 0\n dw 64, 56, 1, 0, 0, 0\n dd 1, 5\n dq 0, $$, $$, end-$$+MORE, end-$$+MORE, 4096
        start: mov eax, 1\n mov edi, eax\n mov esi, $$\n mov edx, end-$$+MORE\n syscall
        mov eax, 60\n xor edi, edi\n syscall\n end:";
    let mut rng = fastrand::Rng::with_seed(7);
    let text = [include_bytes!("../src/mixing/scan.asm"), &include_bytes!("linux.rs")[..]].concat();
    let table = (0..800u64).flat_map(|row| (row * 0x0100_0000_0018).to_le_bytes()).collect();
    // This has so many contexts that the table's slots are checked.
    let noise = std::iter::repeat_with(|| rng.u8(..)).take(150_000).collect();
    let folder = tempfile::tempdir().unwrap();
    for (more, mode) in [(text, Mode::Auto), (table, Mode::Auto), (noise, Mode::Fast)] {
        let code = mazurka_x86::assemble(source, &[("MORE", more.len() as i64)]).unwrap();
        let program = [&code[0].bytes[..], &more].concat();
        let packed =
            pack(&program, &Options::default().mode(mode).standalone(true).effort(1), &|_| {})
                .unwrap();
        assert_eq!(packed.method, "4k");
        std::fs::write(folder.path().join("packed"), packed.bytes).unwrap();
        // Another thread's child may still hold the file that we wrote, which Linux would refuse to run.
        let script = "cp packed copy && chmod +x copy && ./copy";
        let ran = Command::new("sh").args(["-c", script]).current_dir(&folder).output().unwrap();
        assert!(ran.status.success() && ran.stdout == program, "{}", ran.status);
    }
}
