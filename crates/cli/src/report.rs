//! How commands talk: results on standard output, everything else on standard error.

use std::{fmt::Display, io::Write, path::Path, sync::Mutex};

use indicatif::{ProgressBar, ProgressStyle};
use mazurka_jobs::Output;
use mazurka_maze::Solver;

/// A message for the user. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn note(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}

/// Something that the user may want to know.
pub fn remark(message: impl Display) {
    note(format_args!("note: {message}"));
}

/// Something that was lost, or may be wrong.
pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// For a command with one format, which a name cannot change.
pub fn warn_of_name(path: &Path, extension: &str) {
    let given = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !extension.starts_with(&given) {
        warn(format_args!("{} will be a .{extension} file, whatever its name", path.display()));
    }
}

/// A result.
pub fn print(result: impl Display) -> anyhow::Result<()> {
    let mut out = Output::create(Path::new("-"))?;
    writeln!(out, "{result}").map_err(|cause| out.error(cause))?;
    Ok(out.commit()?)
}

/// A result, as JSON or as it displays.
pub fn print_as(json: bool, result: &(impl Display + serde::Serialize)) -> anyhow::Result<()> {
    if json { print(serde_json::to_string(result)?) } else { print(result) }
}

/// Refuses `--json` when a file is going to standard output too.
pub fn check_json_is_alone(json: bool, output: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(
        !json || output != Path::new("-"),
        "--json needs standard output to itself; write a file with -o"
    );
    Ok(())
}

/// A result, or a message if one of `outputs` has taken standard output.
pub fn sum_up<'a>(
    summary: impl Display,
    outputs: impl IntoIterator<Item = Option<&'a Path>>,
) -> anyhow::Result<()> {
    if outputs.into_iter().flatten().any(|path| path == Path::new("-")) {
        note(summary);
        return Ok(());
    }
    print(summary)
}

/// Finishes a file that was made in memory, and says how large it is.
pub fn write_text(out: Output, text: &str) -> anyhow::Result<()> {
    let name = out.name().to_owned();
    out.filled(text.as_bytes())?.commit()?;
    note(format_args!("wrote {name}: {}", counted(text.len(), "byte")));
    Ok(())
}

/// `count` with its noun, such as `1 move` or `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Why a search came back without a path.
pub fn why_no_path(solver: Solver, gave_up: bool) -> String {
    if gave_up {
        format!(
            "{solver} went round in a circle and cannot finish; there is a path, which --solver tremaux finds"
        )
    } else {
        "no path leads from the start to a goal that finishes the maze".to_owned()
    }
}

/// A bar with the time left. It shows only on a terminal, and clears itself.
pub fn progress(unit: &str) -> impl FnMut(u64, u64) {
    let style =
        ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left"));
    let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
    move |done, total| {
        if bar.length() != Some(total) {
            bar.set_length(total);
        }
        bar.set_position(done);
    }
}

/// A bar that any thread can tell the share that is done, from 0 to 1.
pub fn percent() -> impl Fn(f64) + Sync {
    let bar = Mutex::new(progress("percent"));
    move |done| bar.lock().into_iter().for_each(|mut bar| bar((done * 100.0) as u64, 100))
}
