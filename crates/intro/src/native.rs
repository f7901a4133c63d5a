//! Fills in the hosts for Windows and Linux, and packs them.

use mazurka_pack::{Error, Packed, Progress, linux, windows};

use crate::{plan::Plan, shaders::Shaders};

const WAV_HEADER: u32 = 44;

pub(crate) fn windows(
    folders: &dyn windows::Folders,
    shaders: &Shaders,
    plan: &Plan,
    progress: Progress,
) -> Result<Packed, Error> {
    let options = windows::Options::default()
        .effort(plan.options.effort)
        .imports(plan.options.imports)
        .dll_path(plan.options.dll_path.clone());
    let source = with_shaders(include_str!("windows.asm"), shaders);
    let scratch = plan.music.map_or(0, |_| WAV_HEADER + sheet_room(plan));
    windows::link_assembly_in(folders, &source, &constants(plan), scratch, &options, progress)
}

pub(crate) fn linux(shaders: &Shaders, plan: &Plan, progress: Progress) -> Result<Packed, Error> {
    let source = with_shaders(include_str!("linux.asm"), shaders);
    let sections = mazurka_x86::assemble(&source, &constants(plan)).expect("our host assembles");
    let options = linux::Options::default().mode(linux::Mode::Best).effort(plan.options.effort);
    linux::pack(&sections[0].bytes, &options, progress)
}

fn with_shaders(host: &str, shaders: &Shaders) -> String {
    let define = |name: &str, text: &str| {
        let bytes: String = text.bytes().map(|byte| format!("{byte},")).collect();
        format!("%macro {name} 0\n db {bytes}0\n%endmacro\n")
    };
    let music = shaders.music.as_ref().map_or("", |music| &music.text);
    define("picture_text", &shaders.picture.text) + &define("music_text", music) + host
}

fn music_bytes(plan: &Plan) -> u32 {
    plan.music.map_or(0, |sheets| 2 * sheets.pixels() * sheets.count)
}

/// The music, and one more sheet for the picture's first draw.
fn sheet_room(plan: &Plan) -> u32 {
    plan.music.map_or(0, |sheets| 2 * sheets.pixels() * (sheets.count + 1))
}

fn constants(plan: &Plan) -> [(&'static str, i64); 10] {
    let (sheets, [width, height]) = (plan.music.unwrap_or_default(), plan.options.size);
    [
        ("WIDTH", width.into()),
        ("HEIGHT", height.into()),
        ("IS_FULL_SCREEN", plan.options.is_full_screen.into()),
        ("IS_BARE", plan.options.is_bare.into()),
        ("MILLISECONDS", plan.seconds.map_or(0, |seconds| (seconds * 1000.0).ceil() as i64)),
        ("COLUMNS", sheets.columns.into()),
        ("ROWS", sheets.rows.into()),
        ("SHEETS", sheets.count.into()),
        ("MUSIC_BYTES", music_bytes(plan).into()),
        ("SHEET_ROOM", sheet_room(plan).into()),
    ]
}
