//! Tunes as people mistype and save them.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::ear::{read, stereo};

const SONG: &str = r#"tempo = 120
[instruments.bass]
wave = "saw"
pan = 0.5
[patterns]
riff = """
C2 . Bb2 - |
C2 x G2+D3 . """
[order]
bass = "riff riff+5*2 ."
"#;

#[test]
fn an_error_names_its_line_and_column() {
    for (old, new, place, cause) in [
        ("120", "0", (1, 9), "from 20 to 400"),
        ("120", "nan", (1, 9), "from 20 to 400"),
        ("120", "'fast'", (1, 9), "expected a number"),
        ("120", "120\nsteps = 0", (2, 9), "from 1 to 192"),
        ("tempo = 120", "", (1, 1), "needs a tempo"),
        ("\"saw\"", "\"harp\"", (3, 8), "`triangle`"),
        ("pan", "span", (4, 1), "unknown field `span`"),
        ("0.5", "2", (4, 7), "from -1 to 1"),
        ("0.5", "", (4, 7), ""),
        ("Bb2", "H2", (7, 6), "`H2` is not a note"),
        ("G2+D3", "G2+D9", (8, 6), "A0 to B8"),
        ("C2 x", "C2", (8, 1), "3 notes and rests"),
        ("riff+5", "rift+5", (10, 14), "no pattern named `rift`"),
        ("+5", "-50", (10, 14), "A0 to B8"),
        ("*2", "*0", (10, 14), "count of repeats"),
        ("*2", "*9999999999999", (10, 14), "past the limits"),
        ("bass =", "base =", (10, 8), "no instrument named `base`"),
        ("riff riff+5*2", "", (9, 1), "plays no note"),
        ("pan = 0.5", "slide = 48\nnote = 'C8'", (11, 8), "slides from above"),
        ("0.5", "'left'", (4, 7), "a number, or keys"),
        ("0.5", "[]", (4, 7), "1 to 64 keys"),
        ("0.5", "[[0, 0], [4, 2]]", (4, 16), "from -1 to 1"),
        ("0.5", "[[4, 0], [2, 1]]", (4, 16), "order of their beats"),
        ("0.5", "[[4, 0, 1]]", (4, 8), "a beat and a value"),
        ("pan", "resonance", (4, 13), "add a `cutoff`"),
        ("pan", "detune", (4, 10), "add `unison"),
        ("pan", "duck", (4, 8), "`kick`, which plays no note"),
        ("pan", "duck_by = 'bass'\nduck", (5, 8), "may not duck too"),
        ("pan", "cutoff = 90\nbrightness", (4, 10), "takes the place"),
        ("\"saw\"", "'sine'\ncutoff = 900", (4, 10), "a saw, a square or noise"),
        ("pan", "cutoff = 20\nsweep = -8\nresonance", (12, 8), "edges that ring"),
        (
            "120\n[instruments.bass]",
            "400\n[instruments.bass]\nrelease = 30\necho = 0.8",
            (12, 8),
            "sound at once",
        ),
    ] {
        for ending in ["\n", "\r\n"] {
            let error = read(&SONG.replacen(old, new, 1).replace('\n', ending)).unwrap_err();
            assert!(
                (error.line(), error.column()) == place && error.message().contains(cause),
                "{error}"
            );
        }
    }
}

#[test]
fn an_error_in_a_shader_names_its_line() {
    assert_eq!(read("vec2 mainSound(float t) {\n  return tone(t);\n}").unwrap_err().line(), 2);
}

#[test]
fn line_endings_a_byte_order_mark_and_the_case_of_notes_change_nothing() {
    let lower = SONG.replace("C2", "c2").replace("Bb2", "BB2").replace(" x ", " X ");
    for text in [SONG.replace('\n', "\r\n"), format!("\u{feff}{SONG}"), lower] {
        assert_eq!(read(&text), Ok(read(SONG).unwrap()));
    }
}

#[test]
fn a_name_stays_in_its_comment() {
    let tune = read(&SONG.replace("bass", r#""a\n#error */ é\\""#)).unwrap();
    assert!(tune.shader().text.is_ascii());
    assert_eq!(stereo(&tune, 0.0, 0.1), stereo(&read(SONG).unwrap(), 0.0, 0.1));
}

const PIECES: [&str; 20] = [
    "",
    "-",
    "|",
    "+",
    "*",
    "x",
    ".",
    "\"",
    "\n",
    "é",
    "\\u0043",
    "0",
    "9",
    " ",
    "+2147483647",
    "e99",
    "#",
    "A0",
    "riff",
    "=",
];

const SETTINGS: [&str; 22] = [
    "volume = 0",
    "pan = -1",
    "attack = 0",
    "decay = 0",
    "sustain = 1",
    "release = 0",
    "brightness = 0",
    "mellow = 1",
    "noise = 1",
    "fm = 16",
    "fm_ratio = 16",
    "slide = -48",
    "slide_time = 30",
    "echo = 0.8",
    "echo_beats = 0.01",
    "note = 'B8'",
    "drive = 3",
    "vibrato = 2",
    "tremolo = 1",
    "reverb = [[0, 0], [1, 1]]",
    "unison = 3",
    "cutoff = [[0, 900], [2, 12000]]\nresonance = 0.5\nsweep = 2\nwobble = 1",
];

fn instrument() -> impl Strategy<Value = String> {
    let wave = select(&["sine", "saw", "square", "triangle", "noise"][..]);
    (wave, proptest::sample::subsequence(&SETTINGS[..], 0..8))
        .prop_map(|(wave, settings)| format!("wave = '{wave}'\n{}", settings.join("\n")))
        .prop_filter("some settings do not go together", |settings| {
            let start = "tempo = 397\nreflections = 3\npatterns.p = 'x C3'\norder.a = 'p'";
            let refusal = read(&format!("{start}\n[instruments.a]\n{settings}")).err();
            refusal
                .is_none_or(|it| !["`cutoff`", "`unison`"].iter().any(|s| it.message().contains(s)))
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_damaged_tune_compiles_or_is_refused_at_one_of_its_lines(
        edits in prop::collection::vec((0..SONG.len(), 0..3usize, select(&PIECES[..])), 1..3),
    ) {
        let mut text = SONG.to_owned();
        for (at, length, piece) in edits {
            text.replace_range(text.floor_char_boundary(at)..text.floor_char_boundary(at + length), piece);
        }
        match read(&text) {
            Ok(tune) => drop(stereo(&tune, 0.0, 0.01)),
            Err(error) => prop_assert!(error.line() <= text.lines().count() + 1),
        }
    }

    /// Features are shared and constants are folded across tracks, which must not change any of them.
    #[test]
    fn two_instruments_together_are_the_sum_of_each_alone(a in instrument(), b in instrument()) {
        let play = |order: &str| {
            let text = format!(
                "tempo = 397\nvolume = 0.2\nreflections = 3\n[instruments.a]\n{a}\n[instruments.b]\n{b}\n\
                 [patterns]\np = 'C3 - x . E3 E3 . .'\nq = 'G2 x . x'\n[order]\n{order}"
            );
            stereo(&read(&text).unwrap(), 0.0, 0.25)
        };
        let (first, second, both) = (play("a = 'p'"), play("b = 'q'"), play("a = 'p'\nb = 'q'"));
        let error = |index: usize| f64::from(first[index][1] + second[index][1] - both[index][1]).powi(2);
        let error = ((0..both.len()).map(error).sum::<f64>() / both.len() as f64).sqrt();
        // Each tune rounds its lowest frequency in its own way.
        prop_assert!(error < 100.0, "{error}");
    }
}
