//! Windows intros, Linux programs and scripts, beside Crinkler, xz, zopfli and roadroller.

use std::path::{Path, PathBuf};

use crate::measure::{MAZURKA, bytes, heading, median, run, sample, version};

pub const DLLS: &str = "/usr/lib/i386-linux-gnu/wine/i386-windows";
const LIBRARIES: &str = "kernel32.lib user32.lib gdi32.lib opengl32.lib glu32.lib winmm.lib \
    d3d9.lib d3dx9_43.lib dsound.lib -L /usr/i686-w64-mingw32/lib";

/// About the shortest that passes its arguments on.
const DROPPER: &str = "tail -n+2 $0|xzcat>/tmp/a;chmod +x /tmp/a;exec /tmp/a \"$@\"\n";

/// The inputs that the samples' tables say where to get.
fn input(name: &str) -> PathBuf {
    let root = std::env::var_os("MAZURKA_INPUTS").expect("MAZURKA_INPUTS must name a folder");
    std::path::absolute(root).unwrap().join(name)
}

fn rows(table: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(sample(table)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

fn change(ours: u64, theirs: u64) -> String {
    format!(
        "{:+} ({:+.1}%)",
        ours as i64 - theirs as i64,
        100.0 * (ours as f64 / theirs as f64 - 1.0)
    )
}

pub fn windows() {
    heading(
        "Windows intros, in bytes",
        "Intro | Crinkler | Ours | Difference | Seconds | `--effort 9` (seconds) | `fitted` | `hashed` | `safe`",
    );
    let scratch = tempfile::tempdir().unwrap();
    let (folder, out) = (scratch.path(), scratch.path().display());
    run(&sample("packing"), "nasm", &format!("-fwin32 milk.asm -o {out}/milk.obj"));
    let lines = std::fs::read_to_string(input("test/testlist.txt")).unwrap()
        + &format!("\nmilk\t{out}/milk.obj");
    for row in rows("packing/windows.tsv") {
        let words =
            lines.lines().find_map(|line| line.strip_prefix(&format!("{}\t", row[0]))).unwrap();
        let link = |flags: &str| {
            let arguments =
                format!("link {words} {LIBRARIES} --dll-path {DLLS} -o {out}/out.exe {flags}");
            (run(&input("test"), MAZURKA, &arguments), bytes(folder, "out.exe"))
        };
        let ((seconds, ours), best) = (link(""), link("--effort 9"));
        let usual = if row[3] == "1k" { "fitted" } else { "hashed" };
        let [fitted, hashed, safe] = ["fitted", "hashed", "safe"]
            .map(|form| if form == usual { ours } else { link(&format!("--imports {form}")).1 });
        println!(
            "| {} | {} | {ours} | {} | {seconds:.0} | {} ({:.0}) | {fitted} | {hashed} | {safe} |",
            row[0],
            row[4],
            change(ours, row[4].parse().unwrap()),
            best.1,
            best.0
        );
    }
}

pub fn linux() {
    heading(
        "Linux programs, in bytes",
        &format!(
            "Program | Size | xz {} dropper | Ours | Difference | Stub | Seconds to pack | To unpack",
            version("xz")
        ),
    );
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    for name in ["clear", "getent", "true", "mktemp", "gzip", "dash"] {
        let path = Path::new("/usr/bin").join(name);
        std::fs::copy(path, folder.join(name)).unwrap();
        run(folder, "xz", &format!("--format=lzma -9e -k {name}"));
        let theirs = bytes(folder, &format!("{name}.lzma")) + DROPPER.len() as u64;
        let program = std::fs::read(folder.join(name)).unwrap();
        let mut stub = 0;
        let seconds = crate::measure::seconds(|| {
            let packed = mazurka_pack::linux::pack(&program, &Default::default(), &|_| {}).unwrap();
            std::fs::write(folder.join(name), &packed.bytes).unwrap();
            stub = packed.stub;
        });
        let arguments = match name {
            "dash" => "-c true",
            "clear" | "getent" => "-V",
            _ => "--version",
        };
        let unpack = median(
            (0..3).map(|_| run(folder, &folder.join(name).to_string_lossy(), arguments)).collect(),
        );
        let (size, ours) = (program.len(), bytes(folder, name));
        println!(
            "| {name} | {size} | {theirs} | {ours} | {} | {stub} | {seconds:.0} | {unpack:.2} |",
            change(ours, theirs)
        );
    }
}

pub fn html() {
    heading(
        "Scripts, in bytes",
        "Script | Size | zopfli | roadroller | `best` | Difference from the better | Seconds | `auto`, from disk",
    );
    let scratch = tempfile::tempdir().unwrap();
    for row in rows("packing/html.tsv") {
        let file = input(row[1].rsplit(' ').next().unwrap());
        let [(seconds, best), (_, auto)] = ["best", "auto"].map(|mode| {
            let arguments = format!("pack {} --mode {mode} -o out.html", file.display());
            (run(scratch.path(), MAZURKA, &arguments), bytes(scratch.path(), "out.html"))
        });
        let better = row[3..].iter().map(|size| size.parse().unwrap()).min().unwrap();
        println!(
            "| {} | {} | {} | {} | {best} | {} | {seconds:.0} | {auto} |",
            row[0],
            row[2],
            row[3],
            row[4],
            change(best, better)
        );
    }
}
