//! Packs scripts and pages, and opens them in headless Chromium, from disk and from a server.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use mazurka_pack::html::{Mode, Options, Source, pack};
use mazurka_pack::{Error, Packed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const MODES: [Mode; 4] = [Mode::Auto, Mode::Tiny, Mode::Fast, Mode::Best];

/// What HTML, URLs, templates or UTF-16 treat specially. A comment can hold it.
const AWKWARD: &str =
    "é€😀\0\r\r\n\t</script></STYLE><!--<script>-->`${x}\\'\"\u{2028}\u{feff}%41&lt;#";

fn packed(text: &str, mode: Mode) -> Packed {
    let options = Options::default().mode(mode).effort(1);
    pack(text, Source::of(text), &options, &|_| {}).unwrap()
}

/// Code-like text with few long repeats, on which context mixing wins from about 5,000 bytes.
fn filler(size: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut pick = |words: &[&'static str]| words[rng.u32(..words.len() as u32) as usize];
    let mut text = String::new();
    while text.len() < size {
        text += pick(&["sin", "floor", "length", "mix", "step", "dot", "cross"]);
        text += pick(&["(", "[", "{"]);
        text += pick(&["p", "q", "ray", "time", "uv", "1.5", "20"]);
        text += pick(&[")+", "]-", "};", ","]);
    }
    text
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(8))]

    /// `pack` decodes each page that it builds, so a fault in any coder is an error here.
    #[test]
    fn any_text_survives(pieces in prop::collection::vec((any::<String>(), 1..30usize), 0..24)) {
        let text: String = pieces.iter().map(|(piece, times)| piece.repeat(*times)).collect();
        let page = format!("<p>{text}");
        for mode in [Mode::Fast, Mode::Best] {
            let packed = packed(&page, mode);
            prop_assert_eq!(&packed.image, page.as_bytes());
            prop_assert_eq!(packed.costs.len(), page.len());
        }
    }
}

#[test]
fn the_method_follows_the_size_and_the_mode() {
    for (size, mode, method, needs) in [
        (0, Mode::Best, "stored", None),
        (50, Mode::Auto, "stored", None),
        (1000, Mode::Auto, "deflate", Some("no charset")),
        (1000, Mode::Best, "deflate, served", Some("needs a web server")),
        (9000, Mode::Auto, "context mixing", Some("no charset")),
        (9000, Mode::Best, "context mixing, served", Some("needs a web server")),
        (9000, Mode::Tiny, "deflate", Some("no charset")),
        (9000, Mode::Fast, "deflate in base 64", None),
    ] {
        let packed = packed(&filler(size), mode);
        assert_eq!(packed.method, method);
        assert_eq!(packed.notes.len(), usize::from(needs.is_some()));
        assert!(needs.is_none_or(|needs| packed.notes[0].contains(needs)));

        // What is left over is the block's header, escapes and rounding.
        let costs = packed.costs.iter().sum::<f32>() / 8.0;
        let rest = (packed.bytes.len() - packed.stub) as f32 - costs;
        assert!((-1.0..80.0).contains(&rest), "{method}: {rest}");
    }
}

#[test]
fn the_bootstrap_from_disk_is_167_bytes() {
    assert_eq!(packed(&filler(1000), Mode::Auto).stub, 167);
}

#[test]
fn deflate_beats_miniz_over_one_block_and_several() {
    for size in [1000, 110_000] {
        let text = filler(size);
        let ours = packed(&text, Mode::Tiny);
        let theirs = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 10);
        assert!(ours.bytes.len() - ours.stub < theirs.len(), "{size}");
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| packed(&filler(6000), Mode::Auto))
    });
    assert_eq!(one, three);
}

#[test]
fn progress_climbs_to_one() {
    let seen = Mutex::new(Vec::new());
    let options = Options::default().mode(Mode::Best).effort(1);
    pack(&filler(6000), Source::Script, &options, &|done| seen.lock().unwrap().push(done)).unwrap();
    let seen = seen.into_inner().unwrap();
    assert!(seen.len() > 10 && seen.is_sorted() && seen.last() == Some(&1.0), "{seen:?}");
}

#[test]
fn a_text_past_the_limit_is_refused() {
    let limit = 8 << 20;
    let result = pack(&" ".repeat(limit + 1), Source::Script, &Options::default(), &|_| {});
    assert_eq!(result, Err(Error::TooLarge { size: limit + 1, limit }));
}

#[test]
fn a_page_begins_with_a_tag() {
    assert_eq!(Source::of("\u{feff}\n <!doctype html>"), Source::Page);
    assert_eq!(Source::of("a<b"), Source::Script);
    assert_eq!(Source::of(""), Source::Script);
}

#[test]
fn only_outermost_keywords_make_a_module() {
    for (script, is_module) in [
        ("import a from './a.js'", true),
        ("a=/[/'(]/;export{a}", true),
        ("a=`${{b:`}`}.b}(`;b=c++/2;export default a/2", true),
        ("await fetch(a)", true),
        ("async function f(){}await f()", true),
        ("let r=await(await fetch(a)).text()", true),
        ("f=async a=>await a", false),
        ("f=async()=>await[1]", false),
        ("import('./a.js')", false),
        ("a.export=1;b={import:2}", false),
        ("'export a';/* export a */ // export a\n`${1}export a`", false),
    ] {
        let image = packed(script, Mode::Fast).image;
        assert_eq!(image.starts_with(b"<body><script type=module>"), is_module, "{script}");
    }
}

#[test]
fn sections_and_symbols_name_the_parts_of_a_page() {
    let page = "<style>p{}</style><script>let a=1;function b(){var c}</script>";
    let packed = packed(page, Mode::Tiny);
    let list = |spans: &[mazurka_pack::Span]| -> Vec<String> {
        spans.iter().map(|span| format!("{} {}", span.name, &page[span.range.clone()])).collect()
    };
    assert_eq!(list(&packed.symbols), ["a let a=1;", "b function b(){var c}"]);
    assert_eq!(
        list(&packed.sections),
        [
            "markup <style>",
            "style p{}",
            "markup </style><script>",
            "script let a=1;function b(){var c}",
            "markup </script>"
        ]
    );
}

/// Serves `page` on this machine until the tests end, and returns its address.
fn serve(page: &[u8], content_type: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/a,b.html", listener.local_addr().unwrap());
    let head = format!("HTTP/1.0 200 OK\r\nContent-Type: {content_type}\r\n\r\n");
    let response = [head.as_bytes(), page].concat();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request = BufReader::new(&stream).lines().map_while(Result::ok);
            request.take_while(|line| !line.is_empty()).for_each(drop);
            // The browser may have hung up on a connection that it opened in case.
            _ = stream.write_all(&response);
        }
    });
    address
}

/// The first thing that the page at `address` logs between `[[` and `]]`.
fn open(address: &str) -> String {
    let profile = tempfile::tempdir().unwrap();
    let is_root = Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()))
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(["--enable-logging=stderr", address])
        .args(is_root.then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .expect("chromium");

    let log = BufReader::new(browser.stderr.take().unwrap());
    let (send, receive) = mpsc::channel();
    let reader = std::thread::spawn(move || {
        for line in log.lines().map_while(Result::ok) {
            if let Some((report, _)) = line.split_once("[[").and_then(|(_, s)| s.split_once("]]")) {
                send.send(report.to_owned()).unwrap();
            } else if line.contains("Uncaught") {
                send.send(line).unwrap();
            }
        }
    });
    let report = receive.recv_timeout(Duration::from_secs(60));
    browser.kill().unwrap();
    browser.wait().unwrap();
    // The log closes when the last of its processes has gone, and with it their use of the profile.
    reader.join().unwrap();
    report.unwrap_or("nothing was logged".into())
}

/// Opens `packed` in each way that its notes allow.
fn check(packed: &Packed, expected: &str) {
    let needs = |what| packed.notes.iter().any(|note| note.contains(what));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a,b.html");
    std::fs::write(&file, &packed.bytes).unwrap();
    let addresses = [
        (!needs("needs a web server")).then(|| format!("file://{}", file.display())),
        (!packed.notes.is_empty()).then(|| serve(&packed.bytes, "text/html")),
        (!needs("no charset")).then(|| serve(&packed.bytes, "text/html; charset=utf-8")),
    ];
    for address in addresses.into_iter().flatten() {
        assert_eq!(open(&address), expected, "{} at {address}", packed.method);
    }
}

/// A function whose source holds `text`, an expression that hashes that source, and the hash.
fn witness(text: &str) -> (String, u32) {
    let function = format!("()=>{{/*{text}*/}}");
    let hash = function.chars().fold(0, |hash, letter| (hash * 31 + u32::from(letter)) % 9_999_991);
    (format!("[...''+({function})].reduce((h,c)=>(h*31+c.codePointAt())%9999991,0)"), hash)
}

/// Checks every method: the longer text calls for context mixing.
fn check_methods(case: impl Fn(&str) -> (String, String)) {
    let mut methods = Vec::new();
    for (size, modes) in [(1500, &MODES[1..]), (12_000, &[Mode::Auto, Mode::Best])] {
        let (text, expected) = case(&filler(size));
        for &mode in modes {
            let packed = packed(&text, mode);
            check(&packed, &expected);
            methods.push(packed.method);
        }
    }
    methods.dedup();
    assert_eq!(methods.len(), 5, "{methods:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_script_runs_once_in_the_global_scope_of_a_blank_page() {
    check_methods(|filler| {
        let (hash, expected) = witness(&format!("{AWKWARD}{filler}"));
        let script = format!(
            "'use strict';let hash={hash};var runs=(window.runs|0)+1;
            const strict=(function(){{return!this}})();
            const strays=[...'abcdefghijklmnopqrstuvwxyz'].filter(name=>name in window).length;
            document.body.innerHTML+='<p>x';
            const top_=document.querySelector('p').offsetTop,seen=document.body.innerText.trim();
            setTimeout('console.log(`[[${{[hash,runs,strict,strays,seen,top_]}}]]`)',300)"
        );
        (script, format!("{expected},1,true,0,x,8"))
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_script_with_no_lexical_names_still_declares_globals() {
    check_methods(|filler| {
        let (hash, expected) = witness(filler);
        let script = format!("function f(){{return {hash}}}console.log(`[[${{window.f()}}]]`)");
        (script, expected.to_string())
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_keeps_its_mode_title_styles_and_events() {
    check_methods(|filler| {
        let (hash, expected) = witness(filler);
        let page = format!(
            "<!doctype html><title>é😀</title><style>p{{width:7px}}</style><script>
            let ready=0;addEventListener('DOMContentLoaded',()=>ready++);
            onload=()=>console.log(`[[${{[{hash},document.compatMode,escape(document.title),
            p.offsetWidth,ready,document.body.innerText]}}]]`)</script><p id=p>x"
        );
        (page, format!("{expected},CSS1Compat,%E9%uD83D%uDE00,7,1,x"))
    });
}

#[test]
#[ignore = "needs Chromium"]
fn modules_and_scripts_that_wait_for_the_load_event_run() {
    for text in ["é", AWKWARD] {
        let (hash, expected) = witness(text);
        let log = format!("console.log(`[[${{{hash}}}]]`)");
        for script in [format!("export let a;{log}"), format!("onload=()=>{log}")] {
            for mode in [Mode::Auto, Mode::Tiny] {
                check(&packed(&script, mode), &expected.to_string());
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_carries_more_than_the_two_megabytes_that_a_browser_will_navigate_to() {
    let mut rng = fastrand::Rng::with_seed(2);
    let (hash, expected) = witness(&(0..1_500_000).map(|_| rng.alphanumeric()).collect::<String>());
    check(&packed(&format!("console.log(`[[${{{hash}}}]]`)"), Mode::Auto), &expected.to_string());
}
