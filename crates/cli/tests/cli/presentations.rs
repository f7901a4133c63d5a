//! Films for an audience: their size, words, captions and quality.

use image::AnimationDecoder;

use crate::desk::Desk;

const RACE: &str =
    "movie 12x9 --algorithm field --terrain 0.3 --seed 2 --solver bfs,dijkstra,astar --explain";
const BRIEF: &str = "--size 640x360 --duration 4 --fps 2";

fn text(desk: &Desk, name: &str) -> String {
    String::from_utf8(desk.read(name)).unwrap()
}

#[test]
fn a_film_has_exactly_the_size_that_is_asked_for() {
    let desk = Desk::new();
    for size @ (width, height) in [(640, 360), (361, 641), (500, 500)] {
        desk.ok(&format!("{RACE} --size {width}x{height} --duration 2 --fps 2 -o a.gif"));
        assert_eq!(image::image_dimensions(desk.path("a.gif")).unwrap(), size);
    }
    desk.refuses(&format!("{RACE} --size 361x641 -o a.mp4"), "even");
    desk.refuses(&format!("{RACE} --size 64x36 -o a.gif"), "64x36");
    desk.refuses("movie 400x400 --size 320x180 -o a.gif", "--follow");
    desk.ok("movie 400x400 --size 320x180 --follow --duration 1 --fps 4 -o a.gif");
}

#[test]
fn all_words_can_be_replaced_from_a_file_saved_any_way() {
    let desk = Desk::new();
    desk.ok("words -o all.toml");
    assert!(!desk.ok(&format!("{RACE} {BRIEF} --words all.toml -o a.gif")).err.contains("English"));
    desk.write(
        "de.toml",
        "\u{feff}[BFS]\r\nIdea = \"Die Breitensuche <b>prüft</b> & --> alles.\"\r\n",
    );
    assert!(
        desk.ok(&format!("{RACE} {BRIEF} --words de.toml -o b.gif"))
            .err
            .contains("the rest stay in English")
    );
    assert!(
        text(&desk, "b.vtt")
            .contains("\nDie Breitensuche &lt;b&gt;prüft&lt;/b&gt; &amp; --&gt; alles.\n")
    );
    assert_ne!(desk.read("a.gif"), desk.read("b.gif"));
}

#[test]
fn a_fault_in_the_words_is_named_with_its_line() {
    let desk = Desk::new();
    for (words, cause) in [
        ("[bfs]\n\nnmae = 'x'", "line 3: there is no entry named bfs.nmae"),
        ("[bfs]\ncode = 'x'", "line 2: bfs.code has 1 lines; it must have 5"),
        ("[legend]\nmud = 'Schlamm'", "line 2: legend.mud must keep {cost}"),
        ("[bfs]\nname = 幅", "line 2"),
        ("[bfs]\nname = '幅優先探索'", "font"),
    ] {
        desk.write("w.toml", words);
        desk.refuses(&format!("{RACE} {BRIEF} --words w.toml -o a.gif"), cause);
    }
    assert_eq!(desk.files(), ["w.toml"]);
}

#[test]
fn a_walk_ends_the_film_or_is_refused_before_any_work() {
    let desk = Desk::new();
    desk.ok("movie 4x4 --seed 1 --show path,walk --size 160x90 --duration 6 --fps 1 -o a.gif");
    let gif =
        image::codecs::gif::GifDecoder::new(std::io::Cursor::new(desk.read("a.gif"))).unwrap();
    let frames = gif.into_frames().collect_frames().unwrap();
    let corner = |index: usize| frames[index].buffer()[(0, 89)].0;
    assert!(corner(0) == [255; 4] && corner(frames.len() - 1) != [255; 4]);
    desk.refuses("movie 4x4 --grid hex --show walk -o b.gif", "a walk needs a square maze");
    desk.refuses("watch 4x4 --show flood", "movie");
}

#[test]
fn a_lower_quality_makes_a_smaller_mp4_and_other_formats_say_that_it_does_nothing() {
    let desk = Desk::new();
    desk.write(
        "a.frag",
        "void mainImage(out vec4 c, vec2 p) { c = sin(p.xyyx * p.yxxx * .01 + iTime); }",
    );
    for command in [&format!("{RACE} {BRIEF}"), "render a.frag --size 128x72 --duration 0.2"] {
        let sizes = [1, 5, 10].map(|quality| {
            desk.ok(&format!("{command} --quality {quality} -o a.mp4"));
            desk.read("a.mp4").len()
        });
        assert!(sizes[0] < sizes[1] && sizes[1] < sizes[2], "{sizes:?}");
        assert!(desk.ok(&format!("{command} --quality 3 -o a.gif")).err.contains("MP4 only"));
        desk.refuses(&format!("{command} --quality 11"), "--quality");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn ffmpeg_reads_the_captions_and_sees_the_same_film_in_every_format() {
    let desk = Desk::new();
    let film = |name: &str| {
        desk.ok(&format!("{RACE} --smooth --size 640x360 --duration 6 --fps 10 -o {name}"));
        desk.judge("ffmpeg", &format!("-v error -i {name} -r 10 -f rawvideo -pix_fmt gray -")).bytes
    };
    let exact = film("a.y4m");
    assert_eq!(exact.len(), 60 * 640 * 360);
    for name in ["a.mp4", "a.avi"] {
        let frames = film(name);
        assert_eq!(frames.len(), exact.len());
        for (frame, wanted) in frames.chunks(640 * 360).zip(exact.chunks(640 * 360)) {
            let wrong = frame.iter().zip(wanted).filter(|(a, b)| a.abs_diff(**b) > 24).count();
            assert!(wrong < 200, "{name} has a frame with {wrong} wrong pixels");
        }
    }
    let captions = desk.judge("ffmpeg", "-v error -i a.vtt -f srt -").out;
    assert_eq!(captions.matches(" --> ").count(), 5);
    assert!(captions.contains("Dijkstra's algorithm tries cheap ground first"));
}
