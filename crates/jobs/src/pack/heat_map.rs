//! A page that colours each byte by its cost.

use std::fmt::Write;

const ROW: usize = 32;

/// The cost that gets the hottest colour.
const MOST_BITS: u32 = 10;

pub(super) fn page(
    name: &str,
    summary: &str,
    address: usize,
    bytes: &[u8],
    costs: &[f32],
) -> String {
    let [name, summary] = [name, summary].map(html_escape::encode_text);
    let styles: String = (0..=MOST_BITS)
        .map(|bits| {
            format!(".c{bits}{{background:hsl({} 85% {}%)}}", 220 - 22 * bits, 88 - 2 * bits)
        })
        .collect();
    let legend: String =
        (0..=MOST_BITS).map(|bits| format!("<i class=c{bits}>{bits:2}</i>")).collect();
    let mut rows = String::new();
    for (row, (bytes, costs)) in bytes.chunks(ROW).zip(costs.chunks(ROW)).enumerate() {
        let first = address + row * ROW;
        let cell = |(at, (byte, bits)): (usize, (&u8, &f32))| {
            format!(
                "<i class=c{} title=\"${at:04X}: {bits:.2} bits\">{byte:02X}</i>",
                (bits.round() as u32).min(MOST_BITS)
            )
        };
        let cells: String = (first..).zip(bytes.iter().zip(costs)).map(cell).collect();
        let text: String = bytes
            .iter()
            .map(|&byte| if byte.is_ascii_graphic() { char::from(byte) } else { '.' })
            .collect();
        let (gap, total) = ("<i>  </i>".repeat(ROW - bytes.len()), costs.iter().sum::<f32>() / 8.0);
        writeln!(rows, "${first:04X} {cells}{gap} {total:4.1} {}", html_escape::encode_text(&text))
            .expect("a string takes any text");
    }
    format!(
        "<!doctype html><meta charset=utf-8><title>{name}: where the bytes went</title>\n\
        <style>body{{font-family:sans-serif;margin:2em}}pre{{line-height:1.5}}i{{font-style:normal;padding:.15em .3em}}{styles}</style>\n\
        <h1>{name}</h1><pre>{summary}</pre>\n<p>Each byte is coloured by its cost in bits; point at one for the figure. \
        After each row come the bytes that it packs to.</p>\n<pre>bits  {legend}\n\n{rows}</pre>\n"
    )
}
