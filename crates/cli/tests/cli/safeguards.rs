//! No command harms its own input, starts work that it cannot finish, or writes to another name than it was given.

use crate::{desk::Desk, help::furnished};

#[test]
fn no_input_of_any_command_is_written_over() {
    let desk = furnished();
    for name in ["a.png", "a.txt", "a-0.txt", "m-tiles.png", "f0.png"] {
        desk.ok(&format!("new 6x6 -s 1 --openings -o {name}"));
    }
    desk.write("wired.frag", format!("// iChannel0: a.png\n{}", crate::intros::SCENE));
    desk.write("pyramid.mtl", "newmtl stone");
    desk.write("set.txt", "4 12 4 10");
    desk.write("book.toml", "count = 1");
    let before = desk.contents();
    for arguments in [
        "new --mask a.png -o a.png",
        "new --mask m-tiles.png --invert-mask --bridge -o m.tmx",
        "solve a.png -o ./a.png",
        "solve a.txt -o a.txt",
        "convert a.txt -o a.txt",
        "convert 3x3 a-0.txt --split -o a.txt",
        "movie a.png -o a.png",
        "movie --tune song.toml --to avi -o song.toml",
        "dataset 9x9 --mask a.png --to jsonl -o a.png",
        "book book.toml -o book.toml",
        "render scene.frag --channel0 a.png -o a.png",
        "render wired.frag -o a.png",
        "render scene.frag --channel0 f0.png --frames 0..1 --size 8x8 -o f%d.png",
        "render scene.frag --to gif -o scene.frag",
        "synth song.toml --to wav -o song.toml",
        "minify scene.frag -o scene.frag",
        "page wired.frag -o a.png",
        "page 9x9 --mask a.png -o a.png",
        "intro 5x5 --mask a.png --effort 1 -o a.png",
        "pack game.prg --report game.prg",
        "pack game.prg --decoder game.prg",
        "pack game.prg --raw -o game.prg",
        "pack demo.js --report demo.js",
        "link intro.obj -o intro.obj",
        "model teapot.obj --to stl -o teapot.obj",
        "model teapot.obj --to stl -o pyramid.mtl",
        "piece set.txt -o set.txt",
    ] {
        desk.refuses(arguments, "would be overwritten");
        assert!(desk.contents() == before, "{arguments}");
    }
}

/// Making any of these mazes would take more memory than they are given.
#[test]
#[cfg(target_os = "linux")]
fn what_is_too_large_is_refused_before_memory_is_taken_for_it() {
    let desk = furnished();
    let buffers = ["a", "b", "c", "d"].map(|it| format!("--buffer-{it} scene.frag")).join(" ");
    let render = format!("render scene.frag --size 8000x8000 --device cpu {buffers}");
    for (arguments, cause) in [
        ("movie 15000x15000", "for a film"),
        ("movie 9000x9000 --grid hex --mask heart", "for a film"),
        ("movie 1000000x20", "in a frame"),
        #[cfg(feature = "mp4")]
        ("movie 4900x4900 -o a.mp4", "too large for MP4"),
        ("watch 15000x15000", "for a film"),
        ("play 15000x15000", "for a film"),
        ("page 15000x15000", "for a page"),
        ("intro 15000x15000", "for a walk"),
        ("new 15000x15000 -o a.svg", "for a picture"),
        ("solve 15000x15000 -o a.pdf", "for a picture"),
        ("new 1000000x20 -o a.png", "in a PNG"),
        ("convert 15000x15000 -o a.stl", "for a 3D level"),
        ("new 15000x15000 -o a.tmx", "for a map"),
        ("new 15000x15000 -o a.frag", "for a walk"),
        ("new 15000x15000 -o a.maz", "for 'maz'"),
        (&render, "more memory than the system gives"),
    ] {
        let (kilobytes, kruskal) =
            if arguments == render { (2_000_000, "") } else { (100_000, "-a kruskal") };
        let script =
            format!("ulimit -d {kilobytes}; '{}' {arguments} {kruskal}", crate::desk::MAZURKA);
        let ran = desk.tool("sh", &format!("-c \"{script}\""));
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_loss_is_warned_of_when_the_text_goes_to_a_pipe() {
    let desk = Desk::new();
    assert!(desk.ok("new 5x5 -s 1 --grid torus").err.contains("loses the passages that wrap"));
    assert!(desk.ok("convert 9x9 -s 1 --weave 1 --to box").err.contains("loses the weave"));
    assert_eq!(desk.ok("new 5x5 -s 1").err, "");
    assert_eq!(desk.json("solve 5x5 -o a.mzk")["warnings"][0], "'mzk' loses the path");
    let masked = desk.ok("new 5x12 -s 911 -a growing-tree --word O -o a.pbm").err;
    assert!(masked.contains("loses the start and goals"));
}

#[test]
#[cfg(feature = "mp4")]
fn a_video_that_a_common_player_cannot_open_gets_a_note() {
    let desk = furnished();
    assert!(desk.ok("movie 5x5 -s 1").err.contains("note: the players that come with Windows"));
    for arguments in ["movie 2x2 -o a.mp4", "render scene.frag --size 32x32 --frames 0..1"] {
        assert!(desk.ok(arguments).err.contains("a side under 48 pixels"), "{arguments}");
    }
    assert!(!desk.ok("movie 5x5 -o a.mp4").err.contains("note"));
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_even_if_it_dangles() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("second.txt", desk.path("first.txt")).unwrap();
    std::os::unix::fs::symlink("real.txt", desk.path("second.txt")).unwrap();
    std::os::unix::fs::symlink("loop.txt", desk.path("loop.txt")).unwrap();
    desk.ok("new 2x2 -o first.txt");
    assert!(desk.path("first.txt").is_symlink() && desk.read("real.txt").starts_with(b"+---+"));
    desk.refuses("solve real.txt -o first.txt", "would be overwritten");
    desk.refuses("new 2x2 -o loop.txt", "cannot write loop.txt");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf_8_is_written_as_given() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let desk = furnished();
    for (arguments, given, written) in [
        ("new 2x2", &b"caf\xe9.png"[..], &b"caf\xe9.png"[..]),
        ("new 2x2", b"caf\xe9.tmx", b"caf\xe9.tmx"),
        ("convert 2x2 --split", b"\xe9.mzk", b"\xe9-0.mzk"),
        ("render scene.frag --size 8x8 --frames 0..1", b"\xe9%02d\xe9.png", b"\xe900\xe9.png"),
    ] {
        let mut command = desk.command(crate::desk::MAZURKA, &format!("{arguments} -o"));
        assert!(command.arg(OsStr::from_bytes(given)).output().unwrap().status.success());
        assert!(desk.path("").join(OsStr::from_bytes(written)).is_file(), "{arguments}");
    }
}
