//! Packs games' files into ZIPs, and reads those back with the `zip` crate.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use mazurka_pack::Error;
use mazurka_pack::html::{Mode, Options, Zip, zip};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

type Files = BTreeMap<String, Vec<u8>>;

fn files(page: &str, others: &[(&str, &str)]) -> Files {
    let all = others.iter().copied().chain([("index.html", page)]);
    all.map(|(name, text)| (name.into(), text.into())).collect()
}

fn packed(files: &Files) -> Result<Zip, Error> {
    zip(files, &Options::default().effort(1), &|_| {})
}

fn unzipped(zip: &Zip) -> Files {
    let mut archive = zip::ZipArchive::new(Cursor::new(&zip.bytes)).unwrap();
    let read = |index| {
        let (mut file, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..zip.members.len()).map(read).collect()
}

/// The page that comes out of a small game, after its byte order mark.
fn page(page: &str, others: &[(&str, &str)]) -> String {
    let bytes = unzipped(&packed(&files(page, others)).unwrap()).remove("index.html").unwrap();
    String::from_utf8(bytes).unwrap().strip_prefix('\u{feff}').unwrap().into()
}

#[test]
fn scripts_and_style_sheets_move_into_the_page() {
    let others = [("a.js", "A"), ("my lib/b.js", "B"), ("c.css", "C")];
    for (before, after) in [
        ("<SCRIPT type='text/javascript' SRC = ./a.js?1></SCRIPT >", "<script>A</script>"),
        ("<script src=\"/x/../my%20lib/b.js\"></script>", "<script>B</script>"),
        ("<script type=module crossorigin src=a.js></script>", "<script type=module>A</script>"),
        ("<link href='c.css' rel=stylesheet /><p>", "<style>C</style><p>"),
        ("<script defer src=a.js></script><p>", "<p><body><script>A</script>"),
        ("<meta charset=UTF-8><body>x</body>\n</html>\n", "<body>x"),
    ] {
        assert_eq!(page(before, &others), after);
    }
}

#[test]
fn what_only_looks_like_a_link_is_left_alone() {
    for text in [
        "<!-- <script src=a.js></script> -->",
        "<script>'<script src=a.js>'</script>",
        "<p title='<script src=a.js></script>'>",
        "<script type=x-shader src=a.js></script>",
        "<script src=https://example.com/a.js></script>",
        "<script src=a.js>",
    ] {
        assert_eq!(page(text, &[("a.js", "A")]), text);
    }
}

#[test]
fn a_file_that_would_behave_differently_in_the_page_stays_and_says_why() {
    let (script, style) = ("<script src=d/a></script>", "<link rel=stylesheet href=d/a>");
    for (page, text, worker, reason) in [
        (script, "'</SCRIPT>'", "", "it holds </script"),
        (script, "'<!--<script>'", "", "it holds <!--"),
        (script, "document.currentScript.src", "", "it holds currentScript"),
        (script, "import('./b.js')", "", "it holds import"),
        (script, "", "cache.add('d/a')", "named again in worker.js"),
        (style, "p{cursor:url(b.png)}", "", "it holds url("),
        ("<script src=d/a onload=go()></script>", "", "", "the attribute onload"),
        ("<base href=d/><script src=d/a></script>", "", "", "<base>"),
        ("<script defer src=d/a></script><script type=module></script>", "", "", "deferred"),
    ] {
        let zip = packed(&files(page, &[("d/a", text), ("worker.js", worker)])).unwrap();
        assert!(zip.page.notes[0].contains(reason), "{:?}", zip.page.notes);
        assert_eq!((&zip.page.image, &unzipped(&zip)["d/a"]), (&page.into(), &text.into()));
    }
}

#[test]
fn line_endings_and_byte_order_marks_change_nothing() {
    let [unix, windows] = [("", "\n"), ("\u{feff}", "\r\n")].map(|(mark, end)| {
        let (page, script) =
            (format!("{mark}<p>{end}<script src=a></script>"), format!("{mark}a{end}b"));
        packed(&files(&page, &[("a", &script)])).unwrap()
    });
    assert_eq!(unix, windows);
}

#[test]
fn a_long_page_unpacks_itself_from_ascii_after_its_doctype() {
    let (mut rng, words) =
        (fastrand::Rng::with_seed(1), ["sin(", "ray)", "1.5,", "é", "uv", "[t]"]);
    let text: String = (0..5000).map(|_| words[rng.usize(..words.len())]).collect();
    let files = files(&format!("<!DOCTYPE html><p>{text}"), &[]);
    let mixed = packed(&files).unwrap();
    let page = String::from_utf8(unzipped(&mixed).remove("index.html").unwrap()).unwrap();
    assert!(page.strip_prefix("\u{feff}<!DOCTYPE html><script>").unwrap().is_ascii());
    // Deflate takes back what the ASCII wastes.
    let costs = mixed.page.costs.iter().sum::<f32>() as usize / 8;
    assert!((costs + 400..costs + 600).contains(&mixed.members[0].size));
    let plain = zip(&files, &Options::default().mode(Mode::Fast).effort(1), &|_| {}).unwrap();
    assert!(plain.page.method == "deflate" && plain.bytes.len() > mixed.bytes.len());
}

#[test]
fn a_file_of_two_kinds_of_content_gets_a_block_for_each() {
    let (mut rng, mut files) = (fastrand::Rng::with_seed(1), files("", &[]));
    let halves =
        [0, 16].map(|first| (0..3000).map(|_| rng.u8(first..first + 16)).collect::<Vec<_>>());
    files.insert("data".into(), halves.concat());
    // One code for both would take five bits a byte, and not four.
    assert!(packed(&files).unwrap().members[1].size < 3300);
}

#[test]
fn names_and_limits_are_checked() {
    assert_eq!(packed(&Files::new()), Err(Error::NoIndex));
    for name in ["../a", "/a", "a/", "a\\b"] {
        assert_eq!(packed(&files("", &[(name, "")])), Err(Error::BadName(name.into())));
    }
    let many = (0..1001).map(|name| (name.to_string(), Vec::new())).collect();
    assert_eq!(packed(&many), Err(Error::TooManyFiles { count: 1001, limit: 1000 }));
}

const MARKUP: [&str; 18] = [
    "<",
    ">",
    "/",
    "=",
    "\"",
    "'",
    " ",
    "é",
    "<!--",
    "-->",
    "<!doctype",
    "<script",
    "</script",
    " src=a",
    " defer",
    "<link rel=stylesheet href=a",
    "<meta charset",
    "<script src=a></script>",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]
    #[test]
    fn no_markup_loses_a_file(
        markup in vec(select(&MARKUP[..]), 0..16),
        pieces in vec((vec(any::<u8>(), 0..40), 1..4usize), 0..4),
    ) {
        let mut files = files(&markup.concat(), &[("a", "WITNESS")]);
        files.insert("d/é".into(), pieces.iter().flat_map(|(piece, times)| piece.repeat(*times)).collect());
        let out = unzipped(&packed(&files).unwrap());
        let is_inlined = String::from_utf8_lossy(&out["index.html"]).contains(">WITNESS</");
        prop_assert_eq!(out.get("a"), files.get("a").filter(|_| !is_inlined));
        prop_assert_eq!(&out["d/é"], &files["d/é"]);
    }
}
