//! `pack`, for Linux and the web.

use crate::desk::Desk;

/// A 64-bit program of 132 bytes that exits with 42.
pub fn demo() -> Vec<u8> {
    let source = "bits 64\n org 0x400000\n db 0x7f, \"ELF\", 2, 1, 1\n resb 9\n dw 2, 62\n dd 1
        dq start, 64, 0\n dd 0\n dw 64, 56, 1, 0, 0, 0\n dd 1, 5\n dq 0, $$, $$, end-$$, end-$$, 4096
        start: mov eax, 60\n mov edi, 42\n syscall\n end:";
    mazurka_x86::assemble(source, &[]).unwrap().remove(0).bytes
}

pub fn figure(summary: &str, label: &str) -> usize {
    let line = summary.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    line.split_whitespace().next().unwrap().parse().unwrap()
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod running {
    use super::*;

    const ECHO: &str = r#"
    #include <stdio.h>
    #include <stdlib.h>
    #include <fcntl.h>
    int main(int argc, char **argv) {
        for (int at = 0; at < argc; at++) printf("[%s]", argv[at]);
        printf("%s %d", getenv("WORD"), open("/dev/null", O_RDONLY));
        fputc(getchar(), stderr);
        return 7;
    }"#;

    /// A run that shows the arguments, the environment, all three streams and any leaked descriptor.
    fn check(desk: &Desk, compile: &str, pack: &str) -> String {
        desk.write("echo.c", ECHO);
        desk.judge("cc", &format!("-Os -s echo.c -o echo {compile}"));
        let run = || {
            let ran = desk.tool("sh", "-c 'echo x | WORD=word ./echo \"a b\" \"\"'");
            (ran.code, ran.out, ran.err)
        };
        let before = run();
        assert!(before.0 == 7 && before.1.starts_with("[./echo][a b][]word") && before.2 == "x");
        let summary = desk.ok(&format!("pack echo --effort 1 -o echo {pack}")).out;
        assert_eq!(run(), before, "{compile} {pack}");
        summary
    }

    const SMALL: &str = "-no-pie -Wl,-z,noseparate-code,-z,norelro,--build-id=none";

    #[test]
    fn a_packed_program_behaves_like_the_original() {
        let desk = Desk::new();
        assert!(figure(&check(&desk, "", "--mode fast"), "stub") <= 512);
        assert!(figure(&check(&desk, SMALL, "--mode tiny"), "stub") <= 300);
    }

    #[test]
    #[ignore = "needs xz and gcc-multilib"]
    fn so_does_one_that_xzcat_unpacks() {
        let desk = Desk::new();
        for width in ["-m32", "-m64"] {
            let summary = check(&desk, &format!("{width} {SMALL}"), "");
            assert!(summary.contains("xzcat") && figure(&summary, "stub") < 160, "{summary}");
        }
    }

    #[test]
    #[ignore = "needs gcc-multilib"]
    fn so_do_32_bit_and_static_ones() {
        let desk = Desk::new();
        check(&desk, "-m32", "--mode fast");
        assert!(check(&desk, &format!("-m32 {SMALL}"), "--mode tiny").contains("1k"));
        check(&desk, "-static", "--mode fast");
    }

    #[test]
    fn a_hand_made_program_packs_from_a_pipe_and_is_executable() {
        let desk = Desk::new();
        desk.write("demo", demo());
        let pack = "pack - --target linux --mode tiny -o small";
        let line = format!("-c '{} {pack} < demo'", crate::desk::MAZURKA);
        let ran = desk.tool("sh", &line);
        assert_eq!(ran.err, format!("wrote small: {} bytes\n", desk.read("small").len()));
        assert_eq!(desk.tool("sh", "-c ./small").code, 42);
    }

    #[test]
    #[ignore = "takes most of a minute"]
    fn a_program_with_more_contexts_than_the_table_holds_runs() {
        let (desk, mut state) = (Desk::new(), 1u64);
        let noise = std::iter::repeat_with(|| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
            (state >> 56) as u8
        });
        desk.write("demo", [demo(), noise.take(800_000).collect()].concat());
        assert!(desk.ok("pack demo --effort 1").out.contains("271 MB"));
        assert_eq!(desk.tool("sh", "-c ./demo.packed").code, 42);
    }
}

#[test]
fn the_target_comes_from_the_input() {
    let desk = Desk::new();
    desk.write("demo", demo());
    desk.write("demo.JS", "document.title = '<b>';".repeat(40));
    let summary = desk.ok("pack demo --effort 1").out;
    assert!(desk.read("demo.packed").starts_with(b"\x7fELF"));
    assert_eq!(
        figure(&summary, "stub") + figure(&summary, "payload"),
        desk.read("demo.packed").len()
    );
    let summary = desk.ok("pack demo.JS --effort 1 --report r.html").out;
    assert_eq!(figure(&summary, "output"), desk.read("demo.packed.html").len());
    let report = String::from_utf8(desk.read("r.html")).unwrap();
    assert!(report.contains("'&lt;b&gt;'") && !report.contains("'<b>"));
}

#[test]
fn what_cannot_be_packed_says_why() {
    let desk = Desk::new();
    let with = |at: usize, byte| {
        let mut bytes = demo();
        bytes[at] = byte;
        bytes
    };
    desk.write("demo", demo());
    desk.write("arm", with(18, 183));
    desk.write("object", with(16, 1));
    desk.write("short", b"\x7fELF");
    desk.write("huge", [demo(), vec![0; 4 << 20]].concat());
    desk.write("latin.js", b"a;\nb = '\xe9'");
    for (arguments, cause) in [
        ("arm", "arm: it is not a program for x86 or x86-64"),
        ("object", "link it first"),
        ("short", "not an ELF file"),
        ("huge", "the limit is 4194304"),
        ("latin.js", "latin.js, line 2: this is not UTF-8"),
        ("demo demo", "one file at a time"),
        ("demo --raw", "only for the C64"),
        ("demo --target c64", "is a Linux program"),
    ] {
        desk.refuses(&format!("pack {arguments}"), cause);
    }
}
