//! A signal or a full disk damages no file, and leaves none behind.

#![cfg(unix)]

use crate::{
    desk::{Desk, MAZURKA, Running, eventually},
    help::furnished,
};

#[test]
fn a_write_that_fails_at_the_start_or_near_the_end_changes_nothing() {
    for arguments in [
        "new -s 1 -o out.txt",
        "new -s 1 -o out.mzk",
        "new -s 1 -o out.png",
        "new -s 1 -o out.svg",
        "new -s 1 -o out.pdf",
        "new -s 1 -o out.tmx",
        "new -s 1 -o out.glb",
        "solve 9x9 -s 1 -o out.frag",
        "convert 2x2 2x2 -s 1 --split -o out.mzk",
        "movie 5x5 -s 1 --tune song.toml -o out.avi",
        "movie 5x5 -s 1 -o out.gif",
        "movie 5x5 -s 1 -o out.apng",
        #[cfg(feature = "mp4")]
        "movie 5x5 -s 1 -o out.mp4",
        "book --worksheet -s 1",
        "dataset 5x5 -s 1 --split 1,9",
        "dataset 5x5 -s 1 --split 1,9 -o out.jsonl",
        "render scene.frag --size 64x64 -o out.jpg",
        "render scene.frag --size 64x64 --frames 0..3 -o out.y4m",
        "render scene.frag --size 2x2 --frames 0..3 -o out%d.png",
        "synth song.toml --duration 1",
        "minify scene.frag --effort 1 -o out.frag",
        "pack game.prg --effort 1 --mode tiny --report out.html --decoder out.asm",
        "pack demo.js --effort 1 --report out.html",
        "link intro.obj --effort 1 --header 1k --report out.html",
        "page 5x5 -s 1 -o out.html",
        "model teapot.obj -o out.glb",
        "cube new -s 1 -o out.svg",
        "completions bash -o out",
        "man -o .",
    ] {
        let desk = furnished();
        let inputs = desk.files();
        desk.ok(arguments);
        let mut largest = 0;
        for name in desk.files().iter().filter(|name| !inputs.contains(name)) {
            largest = desk.read(name).len().max(largest);
            desk.write(name, "precious");
        }
        let before = desk.contents();
        // The shell counts in blocks of 512 bytes, or of 1,024.
        for blocks in [0, (largest - 1) / 1024] {
            let script = format!("ulimit -f {blocks}; '{MAZURKA}' {arguments}");
            let ran = desk.tool("sh", &format!("-c \"{script}\""));
            assert!(ran.code == 2 && ran.err.contains("cannot write"), "{arguments}: {}", ran.err);
            assert!(desk.contents() == before, "{arguments} left {:?}", desk.files());
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_device_is_named() {
    let desk = Desk::new();
    for format in ["avi", "gif", "apng", "y4m"] {
        desk.refuses(&format!("movie -o /dev/full --to {format}"), "No space left on device");
    }
    desk.refuses("new -o /dev/full --to png", "No space left on device");
}

#[test]
fn a_signal_stops_each_long_command_and_changes_nothing() {
    let jobs = [
        "new 9000x9000 --to mzk",
        "solve 9000x9000 --to pbm",
        "convert 9000x9000 --to mzk",
        "movie 300x300 --show carve --to apng",
        "book --count 600",
        "dataset 10x10 --count 100000000 --to npz",
        "render scene.frag --duration 9999 --to gif",
        "synth song.toml --duration 9999 --to wav",
        "minify walk.frag --effort 9",
        "pack large.prg --effort 9 --report other",
        "pack walk.frag --target html --effort 9",
        "link intro.obj --effort 9",
        "intro walk.frag --effort 9 --report other",
        "cube new --box 4x4x4 --unique --to svg",
    ];
    let desk = furnished();
    desk.ok("convert 9x9 -o walk.frag");
    desk.write("large.prg", crate::packing::game(0xc000));
    desk.write("out", "precious");
    let (before, count) = (desk.contents(), desk.files().len());
    for (arguments, signal) in
        jobs.into_iter().zip(["INT", "TERM", "HUP", "QUIT", "XCPU"].into_iter().cycle())
    {
        let mut command = desk.command(MAZURKA, &format!("{arguments} -o out"));
        let mut running = Running(command.stderr(std::process::Stdio::null()).spawn().unwrap());
        eventually(arguments, || desk.files().len() > count);
        desk.judge("sh", &format!("-c 'kill -{signal} {}'", running.0.id()));
        assert_eq!(running.exit_code(), Some(130), "{arguments}");
        assert!(desk.contents() == before, "{arguments} left {:?}", desk.files());
    }
}
