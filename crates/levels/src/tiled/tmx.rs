//! Tiled's XML.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{TiledMap, Tileset, VERSION, tileset};

impl TiledMap {
    /// Writes a `.tmx` file. `image` is the path from it to the [tileset's picture](Tileset::picture).
    pub fn write_tmx(&self, tiles: &Tileset, image: &str, out: &mut dyn Write) -> io::Result<()> {
        let (width, height, side, next) =
            (self.width, self.height, tiles.pixels, self.marks.len() + 1);
        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(
            out,
            r#"<map version="{VERSION}" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" nextlayerid="4" nextobjectid="{next}">"#
        )?;
        describe(tiles, image, out)?;
        for (id, (name, data)) in (1..).zip(&self.layers) {
            writeln!(out, r#" <layer id="{id}" name="{name}" width="{width}" height="{height}">"#)?;
            write!(out, r#"  <data encoding="csv">"#)?;
            for (index, row) in data.chunks(width).enumerate() {
                write!(out, "{}\n{}", if index > 0 { "," } else { "" }, listed(row))?;
            }
            writeln!(out, "\n</data>\n </layer>")?;
        }
        writeln!(out, r#" <objectgroup id="3" name="marks">"#)?;
        for (id, (name, area)) in (1..).zip(&self.marks) {
            let [x, y, width, height] = area.map(|tiles| u64::from(tiles) * u64::from(side));
            writeln!(
                out,
                r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
            )?;
        }
        writeln!(out, " </objectgroup>\n</map>")
    }
}

fn listed(numbers: &[u8]) -> String {
    numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
}

fn describe(tiles: &Tileset, image: &str, out: &mut dyn Write) -> io::Result<()> {
    let (side, count, columns) = (tiles.pixels, tileset::COUNT, tileset::COLUMNS);
    writeln!(
        out,
        r#" <tileset firstgid="1" name="maze" tilewidth="{side}" tileheight="{side}" tilecount="{count}" columns="{columns}">"#
    )?;
    writeln!(
        out,
        r#"  <image source="{}" width="{whole}" height="{whole}"/>"#,
        escape(image),
        whole = tiles.picture_side()
    )?;
    for (id, _) in tileset::walls() {
        let property = r#"<property name="collides" type="bool" value="true"/>"#;
        writeln!(
            out,
            r#"  <tile id="{id}" type="wall"><properties>{property}</properties></tile>"#
        )?;
    }
    writeln!(out, "  <wangsets>\n   <wangset name=\"walls\" type=\"mixed\" tile=\"-1\">")?;
    writeln!(
        out,
        r#"    <wangcolor name="wall" color="{}" tile="-1" probability="1"/>"#,
        tiles.wall
    )?;
    for (id, around) in tileset::walls() {
        writeln!(out, r#"    <wangtile tileid="{id}" wangid="{}"/>"#, listed(&around))?;
    }
    writeln!(out, "   </wangset>\n  </wangsets>\n </tileset>")
}
