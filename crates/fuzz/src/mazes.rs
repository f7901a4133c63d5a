//! The readers of mazes.

use mazurka_formats::{Format, Options, read, read_mask, read_scenarios, write_sequence};
use mazurka_maze::{Sequence, Solver};
use mazurka_scan::Layout;

/// A few bytes can claim a huge maze, which is within the limits but too slow to follow up.
const MOST_CELLS: u64 = 10_000;

pub(crate) fn lines(bytes: &[u8]) -> bool {
    let is_taken = |format| read(bytes, Some(format)).map(|it| exercise(&it.sequence)).is_ok();
    is_taken(Format::Lines) | is_taken(Format::Lines64)
}

/// The checksum is mended, so that changes reach the decoder.
pub(crate) fn mzk(bytes: &[u8]) -> bool {
    let covered = &bytes[..bytes.len().saturating_sub(4)];
    let sealed = [covered, &crc32fast::hash(covered).to_le_bytes()].concat();
    mazurka_mzk::decode(&sealed).map(|sequence| exercise(&sequence)).is_ok()
}

/// Any format that its content shows, a mask, or scenarios.
pub(crate) fn text(bytes: &[u8]) -> bool {
    let is_mask = read_mask(bytes).is_ok();
    let map = read(b"#####\n#   #\n# # #\n#####\n", Some(Format::Blocks)).expect("it is a map");
    let are_scenarios = read_scenarios(bytes, map.puzzle().board()).is_ok();
    read(bytes, None).map(|it| exercise(&it.sequence)).is_ok() || is_mask || are_scenarios
}

/// A layout, a width, then a byte a pixel as `rrrgggbb`: a change to a PNG would only fail its checksum.
pub(crate) fn picture(bytes: &[u8]) -> bool {
    let [layout, width @ 1..=255, pixels @ ..] = bytes else { return false };
    let layouts = [None, Some(Layout::Tiles), Some(Layout::Lattice), Some(Layout::Freeform)];
    let rows = pixels.chunks_exact(usize::from(*width));
    let height = rows.len() as u32;
    let colour = |it: &u8| [(it >> 5) * 36, (it >> 2 & 7) * 36, (it & 3) * 85, 255];
    let mut rgba: Vec<u8> = rows.flatten().flat_map(colour).collect();
    let layout = layouts[usize::from(*layout) % layouts.len()];
    let Ok(scan) = mazurka_scan::scan(u32::from(*width), height, &rgba, layout) else {
        return false;
    };
    let corners = scan.between((0, 0), &[(u32::from(*width) - 1, height - 1)]);
    for puzzle in corners.iter().chain([scan.puzzle()]) {
        if let Ok(outcome) = puzzle.solve(Solver::Bfs, &mut ()) {
            scan.draw_path(&mut rgba, outcome.path().unwrap_or_default(), [255, 0, 0]);
        }
    }
    true
}

/// Whatever was read can be solved, and comes back whole from the formats that lose nothing.
fn exercise(sequence: &Sequence) {
    let cells = sequence.puzzles().iter().map(|puzzle| puzzle.board().size());
    let cells = cells.map(|it| u64::from(it.width) * u64::from(it.height) * u64::from(it.depth));
    if cells.sum::<u64>() > MOST_CELLS {
        return;
    }
    sequence.route().ok();
    for format in [Format::Mzk, Format::Json, Format::Lines64, Format::Text] {
        let mut bytes = Vec::new();
        let is_written = write_sequence(sequence, format, &Options::default(), &mut bytes).is_ok();
        if is_written && mazurka_formats::losses(sequence, format).is_empty() {
            let again = read(&bytes, Some(format)).unwrap_or_else(|why| panic!("{format}: {why}"));
            assert!(format != Format::Mzk || again.sequence == *sequence);
        }
    }
}
