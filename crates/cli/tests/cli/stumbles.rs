//! What a new user is likely to try.

use crate::help::furnished;

#[test]
fn a_natural_guess_is_told_what_to_do() {
    let desk = furnished();
    desk.ok("synth song.toml --duration 0.1 --to wav --threads 1 -o sound");
    desk.write("round.pdf", "%PDF-1.7");
    desk.write("photo.avif", b"\0\0\0\x1cftypavif\0\0\0\0");
    for (arguments, advice) in [
        ("book --size a4", "'--trim'"),
        ("new --size 1280x720", "'--cell'"),
        ("intro scene.frag --music song.toml", "'--tune'"),
        ("movie -a astar", "use --solver astar"),
        ("render scene.frag --size 720p", "such as 1280x720"),
        ("book --difficulty easy", "such as 10,40"),
        ("intro scene.frag --tune sound", "it is a recording (WAV)"),
        ("solve round.pdf", "the PDF is damaged"),
        ("solve photo.avif", "save it as a PNG"),
        ("pack scene.frag", "mazurka intro"),
        ("intro scene.frag --mode fast", "only for a page"),
        ("minify scene.frag -o scene.frag", "would be overwritten"),
    ] {
        desk.refuses(arguments, advice);
    }
    assert!(!desk.run("book --grid hex").err.contains("-- --grid"));
}

#[test]
fn a_likely_mistake_is_warned_of() {
    let desk = furnished();
    let pack = "pack game.prg --mode tiny --effort 1";
    for (arguments, mistake, warning) in [
        (pack, "--start 0801", "is $0321, outside the program"),
        (pack, "-o game.d64", "game.d64 will be a .prg file"),
        ("book --worksheet --trim a5", "--difficulty 900", "the hardest that fits"),
        ("book --worksheet --difficulty 30", "-o a.png", "a.png will be a .pdf file"),
    ] {
        assert!(!desk.ok(arguments).err.contains("warning"), "{arguments}");
        assert!(desk.ok(&format!("{arguments} {mistake}")).err.contains(warning), "{mistake}");
    }
}

#[test]
fn each_packer_writes_nothing_past_its_limit() {
    let desk = furnished();
    for job in ["pack game.prg --mode tiny", "pack demo.js", "link intro.obj --header 1k"] {
        let limited = |limit: &str| desk.run(&format!("{job} --effort 1 --limit {limit} -o -"));
        let size = limited("1k").bytes.len();
        assert_eq!(limited(&size.to_string()).code, 0, "{job}");
        let over = limited(&(size - 1).to_string());
        assert!(over.code == 1 && over.bytes.is_empty() && over.err.contains("1 byte over"));
    }
}

#[test]
fn a_flag_means_the_same_in_each_command() {
    let desk = furnished();
    let printed = |arguments: &str| desk.ok(arguments).bytes;
    desk.write("a.frag", "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / 9.); }");
    let render = "render a.frag --size 8x8 --frames 0..1 -o -";
    assert_eq!(
        printed(&format!("{render} --texture noise")),
        printed(&format!("{render} --channel0 noise"))
    );
    let page = |texture| printed(&format!("page a.frag --channel0 {texture} -o -"));
    assert_ne!(page("noise"), page("black"));
    assert_eq!(printed("new -s 1 --to txt"), printed("new -s 1 --to text"));
    assert!(printed("intro scene.frag --target html --mode fast --effort 1 -o -").is_ascii());
}
