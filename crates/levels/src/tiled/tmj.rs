//! Tiled's JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{TiledMap, Tileset, VERSION, tileset};

impl TiledMap {
    /// Writes a `.tmj` file. `image` is the path from it to the [tileset's picture](Tileset::picture).
    pub fn write_tmj(&self, tiles: &Tileset, image: &str, out: &mut dyn Write) -> io::Result<()> {
        let (width, height, side) = (self.width, self.height, tiles.pixels);
        let head = json!({
            "type": "map", "version": VERSION, "orientation": "orthogonal", "renderorder": "right-down",
            "width": width, "height": height, "tilewidth": side, "tileheight": side, "infinite": false,
            "nextlayerid": 4, "nextobjectid": self.marks.len() + 1, "tilesets": [described(tiles, image)],
        });
        // The tiles go straight out, since as JSON values they would take 32 bytes each.
        write!(out, "{},\"layers\":[", unclosed(&head))?;
        for (id, (name, data)) in (1..).zip(&self.layers) {
            let layer = json!({
                "type": "tilelayer", "id": id, "name": name, "x": 0, "y": 0, "width": width, "height": height,
                "opacity": 1, "visible": true,
            });
            write!(out, "{},\"data\":", unclosed(&layer))?;
            serde_json::to_writer(&mut *out, data)?;
            out.write_all(b"},")?;
        }
        let objects = (1..).zip(&self.marks).map(|(id, (name, area))| {
            let [x, y, width, height] = area.map(|tiles| u64::from(tiles) * u64::from(side));
            json!({
                "id": id, "name": name, "type": name, "x": x, "y": y, "width": width, "height": height,
                "rotation": 0, "visible": true,
            })
        });
        let marks = json!({
            "type": "objectgroup", "id": 3, "name": "marks", "x": 0, "y": 0, "opacity": 1, "visible": true,
            "draworder": "topdown", "objects": Vec::from_iter(objects),
        });
        writeln!(out, "{marks}]}}")
    }
}

fn unclosed(object: &Value) -> String {
    let mut text = object.to_string();
    text.pop();
    text
}

fn described(tiles: &Tileset, image: &str) -> Value {
    let (side, whole) = (tiles.pixels, tiles.picture_side());
    let solid = |(id, _)| json!({ "id": id, "type": "wall", "properties": [{ "name": "collides", "type": "bool", "value": true }] });
    let joined = |(id, around)| json!({ "tileid": id, "wangid": around });
    json!({
        "firstgid": 1, "name": "maze", "tilewidth": side, "tileheight": side, "margin": 0, "spacing": 0,
        "tilecount": tileset::COUNT, "columns": tileset::COLUMNS,
        "image": image, "imagewidth": whole, "imageheight": whole,
        "tiles": Vec::from_iter(tileset::walls().map(solid)),
        "wangsets": [{
            "name": "walls", "type": "mixed", "tile": -1,
            "colors": [{ "name": "wall", "color": tiles.wall.to_string(), "tile": -1, "probability": 1 }],
            "wangtiles": Vec::from_iter(tileset::walls().map(joined)),
        }],
    })
}
