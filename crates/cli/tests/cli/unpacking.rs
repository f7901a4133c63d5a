//! The x86 decoders in an emulator, which sees what Wine and an AMD processor forgive.

use serde_json::{Value, json};

use crate::{desk::Desk, extracting};

/// What the emulator reports, and the unpacked bytes.
fn emulate(desk: &Desk, arguments: &str) -> (Value, Vec<u8>) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/unpacking.py");
    let printed = desk.judge("/usr/bin/python3", &format!("{script:?} {arguments}")).out;
    (serde_json::from_str(&printed).unwrap(), desk.read("image.bin"))
}

fn sound_windows_program() -> Value {
    json!({ "stores_into_file": 0, "directories": 0, "import_entry": vec![0; 20], "debug_size": 0 })
}

#[test]
#[ignore = "needs Unicorn"]
fn a_walk_s_import_table_is_empty_after_unpacking() {
    let desk = Desk::new();
    for seed in 1..=3 {
        let budget = desk.ok(&format!("intro 32x32 --seed {seed} --effort 1 -o walk.exe")).out;
        assert!(budget.contains("4k header"), "{budget}");
        let (report, image) = emulate(&desk, "walk.exe");
        assert_eq!(report, sound_windows_program(), "seed {seed}");
        assert!(String::from_utf8_lossy(&image).contains("glCreateShaderProgramv"));
    }
}

#[test]
#[ignore = "needs nasm and Unicorn"]
fn a_program_that_fills_its_memory_leaves_its_import_table_empty() {
    let desk = Desk::new();
    // The table lies 4 MiB past the image, which one large array or the second of two would cover.
    for sizes in [[64, 5 << 20], [3 << 20, 2 << 20]] {
        let mut source = String::from("section .text\nstart: or eax, -1\n");
        for (index, size) in sizes.into_iter().enumerate() {
            source += &format!(
                "mov edi, array{index}\n mov ecx, {size}/4\n rep stosd
                section .bss${index} bss\n array{index}: resb {size}\n section .text\n"
            );
        }
        desk.write("a.asm", source + "and eax, 42\n ret\n");
        desk.judge("nasm", "-fwin32 a.asm");
        for header in ["1k", "4k"] {
            // With a folder of DLLs, a program that has no imports gets no importer.
            desk.ok(&format!("link a.obj --dll-path . --header {header} --effort 1"));
            let mut wanted = sound_windows_program();
            wanted["result"] = 42.into();
            assert_eq!(emulate(&desk, "a.exe --to-end").0, wanted, "{header} {sizes:?}");
        }
    }
}

#[test]
#[ignore = "needs Unicorn"]
fn a_linux_decoder_stores_nothing_in_the_pages_that_it_runs_from() {
    let desk = Desk::new();
    let wide = extracting::demo();
    // The packer tells the width from this field, and the program is never run.
    let mut narrow = wide.clone();
    narrow[18] = 3;
    for program in [wide, narrow] {
        desk.write("demo", &program);
        for mode in ["tiny", "fast"] {
            desk.ok(&format!("pack demo --mode {mode} --effort 1"));
            let (report, image) = emulate(&desk, "demo.packed");
            assert_eq!(report, json!({ "stores_into_file": 0 }), "{mode}");
            assert!(image.ends_with(&program), "{mode}");
        }
    }
}
