//! `pack`, for a web game's folder or ZIP.

use crate::{desk::Desk, extracting::figure};

const PAGE: &str = "<!doctype html>\n<meta charset=utf-8>\n<title>Café</title>\n\
    <link rel=stylesheet href=style.css>\n<script defer src=\"js/game.js?v=2\"></script>\n<p id=p>\n";

/// Makes the folder `game`.
pub fn game(desk: &Desk) {
    std::fs::create_dir_all(desk.path("game/js")).unwrap();
    desk.write("game/index.html", PAGE);
    desk.write("game/style.css", "p{width:7px}");
    desk.write("game/js/game.js", "p.append('la')");
    desk.write("game/js/lévels.bin", [0, 255, 13, 10]);
}

/// A comment with few long repeats, on which context mixing wins.
fn filler() -> String {
    let (mut rng, words) =
        (fastrand::Rng::with_seed(1), ["sin(", "ray)", "1.5,", "+", "uv", "[t]"]);
    let text: String = (0..5000).map(|_| words[rng.usize(..words.len())]).collect();
    format!("/*{text}*/")
}

#[test]
fn a_folder_becomes_a_zip_whose_summary_adds_up() {
    let desk = Desk::new();
    game(&desk);
    desk.write("game/.DS_Store", "litter");
    let ran = desk.ok("pack game/ --effort 1 --report bytes.html");
    assert!(ran.out.contains("inlined     style.css, js/game.js\n"), "{}", ran.out);
    assert!(ran.err.contains("left out .DS_Store"), "{}", ran.err);
    let parts = ["index.html", "js/lévels.bin", "headers"].map(|part| figure(&ran.out, part));
    assert_eq!(parts.iter().sum::<usize>(), desk.read("game.packed.zip").len());
    assert!(String::from_utf8(desk.read("bytes.html")).unwrap().contains("p.append("));
    assert_eq!(desk.run("pack game --effort 1 --limit 300 -o over.zip").code, 1);
}

#[test]
fn the_zip_of_an_earlier_run_is_left_out_of_the_next() {
    let desk = Desk::new();
    game(&desk);
    let [first, second] = [(); 2].map(|()| {
        desk.ok("pack game --effort 1 -o game/out.zip");
        desk.read("game/out.zip")
    });
    assert_eq!(first, second);
    desk.refuses("pack game -o game/index.html", "index.html");
    assert_eq!(desk.read("game/index.html"), PAGE.as_bytes());
}

#[test]
fn a_zip_is_known_by_its_content_and_a_script_can_become_one() {
    let desk = Desk::new();
    desk.write("game.js", "alert(13)");
    desk.ok("pack game.js --effort 1 -o game.ZIP");
    desk.write("game.prg", desk.read("game.ZIP"));
    desk.ok("pack game.prg --effort 1 -o again.zip");
    assert_eq!(desk.read("again.zip"), desk.read("game.ZIP"));
    desk.refuses("pack game.prg --target c64", "it is a ZIP");
}

#[test]
fn what_cannot_be_zipped_says_why() {
    let desk = Desk::new();
    game(&desk);
    desk.refuses("pack game/js", "game/js: it has no index.html");
    desk.refuses("pack game --raw", "only for the C64");

    let zip = desk.ok("pack game --effort 1 -o -").bytes;
    desk.write("cut.zip", &zip[..100]);
    desk.refuses("pack cut.zip", "cut.zip: ");
    let mut spoilt = zip.clone();
    spoilt[zip.windows(4).position(|bytes| bytes == [0, 255, 13, 10]).unwrap()] = 1;
    desk.write("spoilt.zip", spoilt);
    desk.refuses("pack spoilt.zip", "spoilt.zip, js/lévels.bin: ");

    std::fs::remove_file(desk.path("game/style.css")).unwrap();
    assert!(desk.ok("pack game --effort 1").err.contains("links style.css, which is not in game"));
    desk.write("game/index.html", b"<p>\n\xe9");
    desk.refuses("pack game", "index.html, line 2: this is not UTF-8");
    std::fs::File::create(desk.path("game/film")).unwrap().set_len(9 << 20).unwrap();
    desk.refuses("pack game", "over 8 MiB");
}

#[test]
#[ignore = "needs Python"]
fn another_programs_zip_of_the_folder_packs_as_the_folder_does() {
    let desk = Desk::new();
    game(&desk);
    desk.judge("python3", "-m zipfile -c whole.zip game");
    let ours = desk.ok("pack game --effort 1 -o -").bytes;
    assert_eq!(desk.ok("pack whole.zip --effort 1 -o -").bytes, ours);
    desk.write("ours.zip", ours);
    desk.judge("python3", "-m zipfile -e ours.zip out");
    assert_eq!(desk.read("out/js/lévels.bin"), [0, 255, 13, 10]);
}

#[test]
#[ignore = "needs Chromium and Python"]
fn a_game_runs_from_disk_and_under_any_charset() {
    let desk = Desk::new();
    game(&desk);
    desk.write("game/index.html", format!("{PAGE}<script src=kept.js></script>"));
    desk.write("game/kept.js", "var kept='é</script>'.length");
    let facts = "document.title,'😀'.length,kept,p.offsetWidth,document.compatMode,\
        document.scripts.length,[...'abcdefghijklmnoqrstuvwxyz'].some(name=>name in window)";
    desk.write("game/js/game.js", format!("{}onload=()=>result=[{facts}]+''", filler()));
    for (mode, method) in [("auto", "context mixing"), ("fast", "deflate")] {
        let summary = desk.ok(&format!("pack game --effort 1 --mode {mode} -o game.zip")).out;
        assert!(summary.contains(method), "{summary}");
        desk.judge("python3", &format!("-m zipfile -e game.zip {mode}"));
        assert_eq!(desk.node("game.js", mode), "Café,2,10,7,CSS1Compat,2,false\n".repeat(7));
    }
}
