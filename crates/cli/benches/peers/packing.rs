//! C64 programs from Debian's acme and cc65, beside the sizes recorded for other packers.

use mazurka_pack::c64::{Mode, Options, Program, pack};

use crate::measure::{heading, run as command, sample, seconds};

pub fn run() {
    heading(
        "Commodore 64 programs, in bytes",
        "Program | Size | `tiny` | `fast` (cycles a byte) | `best` (seconds) | dali | exomizer | upkr, with no decoder",
    );
    let (folder, table) =
        (tempfile::tempdir().unwrap(), std::fs::read_to_string(sample("packing/c64.tsv")).unwrap());
    let (mut ours, mut theirs, mut all) = (0, 0, Vec::new());
    for row in table.lines().skip(1) {
        let [name, origin, size, start, exomizer, dali, upkr] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let mut path = format!("/usr/share/doc/acme/examples/{name}.exp").into();
        if origin.contains("cc65") {
            std::fs::copy(
                format!("/usr/share/cc65/samples/{name}.c"),
                folder.path().join("source.c"),
            )
            .unwrap();
            command(folder.path(), "cl65", "-t c64 -O source.c -o in.prg");
            path = folder.path().join("in.prg");
        }
        let program =
            Program::from_prg(&std::fs::read::<std::path::PathBuf>(path).unwrap()).unwrap();
        let [tiny, fast, best] = [Mode::Tiny, Mode::Fast, Mode::Best].map(|mode| {
            let mut options = Options::default();
            (options.mode, options.start) = (Some(mode), u16::from_str_radix(&start[1..], 16).ok());
            pack(&program, &options).unwrap()
        });
        let (sizes, cycles) = (
            [&tiny, &fast, &best].map(|packed| packed.bytes.len()),
            fast.cycles as f64 / program.bytes().len() as f64,
        );
        println!(
            "| {name} | {size} | {} | {} ({cycles:.0}) | {} ({:.1}) | {dali} | {exomizer} | {upkr} |",
            sizes[0],
            sizes[1],
            sizes[2],
            best.seconds()
        );
        (ours, theirs) =
            (ours + sizes.into_iter().min().unwrap(), theirs + dali.parse::<usize>().unwrap());
        all.extend(program.bytes());
    }
    let joined: Vec<u8> =
        [1, 8].into_iter().chain(all.iter().copied().cycle().take(50 << 10)).collect();
    let time = seconds(|| pack(&Program::from_prg(&joined).unwrap(), &Options::default()).unwrap());
    println!(
        "\n`auto` comes to {ours} in all, {:.1}% under dali (target 3%). 50 KB of these, joined, packs in {time:.1} s on all cores (target 10).",
        100.0 - 100.0 * ours as f64 / theirs as f64
    );
}
