//! The assembler, against known encodings, NASM and random text.

use std::process::Command;

use mazurka_x86::assemble;
use proptest::{prelude::*, test_runner::RngSeed};

fn bytes(source: &str) -> Vec<u8> {
    assemble(source, &[]).unwrap().remove(0).bytes
}

#[test]
fn the_shortest_form_is_taken() {
    assert_eq!(bytes("xchg ebp, eax\n push 1\n add eax, 200"), [0x95, 0x6a, 1, 5, 200, 0, 0, 0]);
    assert_eq!(bytes("push strict dword 1"), [0x68, 1, 0, 0, 0]);
    assert_eq!(bytes("cmpxchg [ebx], ecx"), [0x0f, 0xb1, 0x0b]);
    assert_eq!(bytes("a: jmp b\n resb 127\n b: jmp a")[..2], [0xeb, 127]);
    assert_eq!(bytes("a: jmp b\n resb 128\n b: jmp a")[..2], [0xe9, 128]);
}

#[test]
fn macros_and_defines_are_expanded_outside_strings() {
    let source = "%define two 2\n%macro pair 0\n db two, \"two\"\n%endmacro\n pair\n pair";
    assert_eq!(bytes(source), b"\x02two\x02two");
    assert_eq!(bytes("%define a 2\n db 'a', '\"', a"), b"a\"\x02");
}

#[test]
fn a_string_in_either_quotes_is_padded_to_whole_units() {
    assert_eq!(bytes("db 'abc', 'b'-'a'\n dw \"abc\"\n dd 'a'"), b"abc\x01abc\0a\0\0\0");
}

#[test]
fn an_immediate_may_give_the_memory_its_size() {
    assert_eq!(bytes("mov [eax], dword 1"), [0xc7, 0, 1, 0, 0, 0]);
    assert_eq!(bytes("add dword [eax], byte 1"), [0x83, 0, 1]);
}

#[test]
fn no_constant_moves_the_start_of_the_section() {
    assert_eq!(assemble("nop\n db $-$$", &[("$$", 9)]).unwrap()[0].bytes, [0x90, 1]);
}

#[test]
fn a_mistake_names_its_line() {
    for (source, message) in [
        ("nop\n frob eax", "line 2: there is no instruction frob eax"),
        ("a: nop\na: nop", "line 2: a is defined twice"),
        ("nop\n times 0-1 nop", "line 2: cannot repeat -1 times"),
        ("inc [eax]", "line 1: give the memory a size in inc [eax]"),
        ("mov eax, [4+ebx]", "line 1: ebx must be added, before the displacement"),
        ("mov eax, [sf:4]", "line 1: sf is not a segment"),
        ("db -128, 255\n db 256", "line 2: 256 is too large"),
        ("org 0x80000000", "line 1: the origin must be below 2 GiB"),
        ("%if 0\n nop", "line 2: there is no %endif"),
        ("%macro a 0\n nop", "line 2: a has no %endmacro"),
    ] {
        assert_eq!(assemble(source, &[]).unwrap_err().to_string(), message);
    }
    let doubled = |level| format!("%macro m{} 0\n m{level}\n m{level}\n%endmacro\n", level + 1);
    let bomb =
        "%macro m0 0\n nop\n%endmacro\n".to_owned() + &(0..40).map(doubled).collect::<String>();
    assert!(assemble(&bomb, &[]).unwrap_err().to_string().contains("too long"));
}

#[test]
#[ignore = "needs nasm"]
fn nasm_makes_the_same_instructions() {
    let common = "start: mov eax, 5\n add ebx, 300\n imul ecx, edx, 48\n shld ebx, ecx, 20\n bswap ecx
        cmpxchg [A+8], ecx\n movzx eax, byte [A+B*4-2]\n cvttss2si eax, dword [A+4]\n rcl byte [A], 1
        lodsb\n scasd\n rep stosd\n cdq\n cmove ebx, esi\n dec si\n loopne start\n call start
        fld dword [A]\n fmulp st1, st0\n fistp word [B]\n test al, al\n shl dh, 5\n jmp [A]\n push -15
        times 140 nop\n jnz start\n ret\n dd start+3\n db 'abc'\n dd \"abcde\"\n mov [A], dword 1\n";
    for (bits, a, b, own) in [
        (32, "ebx", "esi", "pushad\n int 0x80\n mov eax, [fs:0x30]\n push dword [esp+4]"),
        (64, "rbx", "r9", "syscall\n lea r10, [rdx+rcx*8+8]\n sbb rbp, rbp\n push r12"),
    ] {
        let source =
            format!("bits {bits}\norg 0x400000\n%define A {a}\n%define B {b}\n{common}{own}\n");
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("in.asm"), &source).unwrap();
        let mut nasm = Command::new("nasm");
        assert!(
            nasm.current_dir(folder.path())
                .args(["in.asm", "-o", "out"])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(
            bytes(&source),
            std::fs::read(folder.path().join("out")).unwrap(),
            "{bits} bits"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_words_give_an_error_or_references_within_their_section(words in prop::collection::vec(prop::sample::select(vec![
        "mov ", "jmp ", "push ", "dd ", "db ", "times ", "resb ", "section ", "org ", "bits ", "%if ", "%else", "%endif",
        "%macro a 0", "%endmacro", "%define ", " equ ", "eax", "rax", "a", ".b", ":", ",", "[", "]", "(", ")", "+", "-", "*",
        "/", "<<", "$", "\"", "'", "0", "64", "0x7fffffffffffffff", "dword ", "strict ", "\n", "\n", "\n", "é",
    ]), 0..12)) {
        for section in assemble(&words.concat(), &[]).unwrap_or_default() {
            prop_assert!(section.references.iter().all(|it| it.offset + 4 <= section.bytes.len()));
        }
    }
}
