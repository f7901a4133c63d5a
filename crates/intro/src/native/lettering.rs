//! Draws text in a native host with a font of the system's. Its rows run from the bottom up.

use mazurka_shader::Lettering;

use super::calls::{Listing, System, operands, string};
use crate::staging::steps::RGBA;

const RED: i64 = 0x1903;

/// Gives the operand of the texels, and their format, whose red is the ink. `room` is a place in the scratch.
pub(super) fn draw(
    listing: &mut Listing,
    text: &Lettering,
    size: [u32; 2],
    room: &str,
) -> (String, i64) {
    match listing.system {
        System::Windows => with_gdi(listing, text, size),
        System::Linux => with_cairo(listing, text, size, room),
    }
}

/// The bytes of scratch that it takes.
pub(super) fn room(system: System, [width, height]: [u32; 2]) -> u32 {
    if system == System::Linux { stride(width) * height } else { 0 }
}

/// Cairo and OpenGL both begin each row at a multiple of four bytes.
fn stride(width: u32) -> u32 {
    width.next_multiple_of(4)
}

fn with_gdi(listing: &mut Listing, text: &Lettering, [width, height]: [u32; 2]) -> (String, i64) {
    // The address of the texels goes over this BITMAPINFOHEADER's last field, once that has been read.
    let header = listing.data(format!("dd 40, {width}, {height}, 0x200001, 0, 0, 0, 0, 0, 0"));
    let (face, texels) = (listing.data(string("Verdana")), format!("{header}+36"));
    listing.call("gdi32.CreateCompatibleDC", &operands![0]);
    listing.line("xchg esi, eax");
    listing.call("gdi32.CreateDIBSection", &operands!["esi", &header, 0, &texels, 0, 0]);
    listing.call("gdi32.SelectObject", &operands!["esi", "eax"]);
    // It is bold, and smoothed with greys and not with colours.
    let height = -i64::from(text.em);
    listing
        .call("gdi32.CreateFontA", &operands![height, 0, 0, 0, 700, 0, 0, 0, 0, 0, 0, 4, 0, face]);
    listing.call("gdi32.SelectObject", &operands!["esi", "eax"]);
    // The background is transparent, the ink is white, and a line is placed by the middle of its baseline.
    for (function, value) in [("SetBkMode", 1), ("SetTextColor", 0xff_ffff), ("SetTextAlign", 30)] {
        listing.call(&format!("gdi32.{function}"), &operands!["esi", value]);
    }
    for line in &text.lines {
        let (function, letters, count) = if line.text.is_ascii() {
            ("gdi32.TextOutA", string(&line.text), line.text.len())
        } else {
            let units: Vec<String> =
                line.text.encode_utf16().map(|unit| unit.to_string()).collect();
            ("gdi32.TextOutW", format!("dw {}", units.join(",")), units.len())
        };
        let letters = listing.data(letters);
        listing.call(function, &operands!["esi", width / 2, line.baseline, letters, count]);
    }
    (format!("dword [{texels}]"), RGBA)
}

fn with_cairo(
    listing: &mut Listing,
    text: &Lettering,
    [width, height]: [u32; 2],
    room: &str,
) -> (String, i64) {
    let face = listing.data(string("DejaVu Sans"));
    for line in &text.lines {
        // Format 2 is eight bits of alpha.
        listing.call(
            "cairo_image_surface_create_for_data",
            &operands![room, 2, width, height, stride(width)],
        );
        listing.call("cairo_create", &operands!["rax"]);
        listing.line("xchg rbx, rax");
        listing.call("cairo_select_font_face", &operands!["rbx", &face, 0, 1]);
        // One matrix sizes the line, turns it over and places it.
        let (em, [left, up]) =
            (f64::from(text.em), [line.left, height - line.baseline].map(f64::from));
        let words =
            [em, 0.0, 0.0, -em, left, up].map(|number| format!("0, {}", number.to_bits() >> 32));
        let matrix = listing.data(format!("dd {}", words.join(", ")));
        listing.call("cairo_set_font_matrix", &operands!["rbx", matrix]);
        let letters = listing.data(string(&line.text));
        listing.call("cairo_show_text", &operands!["rbx", letters]);
    }
    (room.into(), RED)
}
