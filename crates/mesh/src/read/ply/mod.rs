//! Stanford PLY: tables of vertices and faces, whose columns the header names.

mod body;
mod header;

use super::binary::{Cursor, index};
use super::{Scene, colour, text};
use crate::error::{Result, bail};
use crate::polygons::{Corner, Polygons, Smoothing};
use crate::{Material, limits, space};
use body::Body;
use header::{Element, Header};

pub(crate) fn matches(bytes: &[u8], _is_named: bool) -> bool {
    let opening = text::opening(bytes);
    text::lines(&opening).next().is_some_and(|(_, line)| line.eq_ignore_ascii_case("ply"))
}

pub(super) fn read(bytes: &[u8], scene: &mut Scene) -> Result<()> {
    let header = Header::read(text::lines(&text::opening(bytes)))?;
    if let Some(big_endian) = header.big_endian {
        let cursor = Cursor { big_endian, ..Cursor::new(bytes) }.after(body_start(bytes))?;
        return tables(&header, Body::Binary { cursor }, scene);
    }
    let text = text::decode(bytes);
    let mut lines = text::lines(&text);
    let end = lines.find(|(_, line)| text::statement(line).0 == "end_header");
    let line = end.map_or(1, |(number, _)| number);
    tables(
        &header,
        Body::Text { lines: Box::new(lines), line, words: "".split_whitespace() },
        scene,
    )
}

fn body_start(bytes: &[u8]) -> usize {
    let mut start = 0;
    for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        start += line.len();
        if line.trim_ascii().eq_ignore_ascii_case(b"end_header") {
            break;
        }
    }
    // The body may begin with a line feed's byte, so one is passed over only if the header has others.
    let (header, body) = bytes.split_at(start);
    let returns = body.iter().take_while(|&&byte| byte == b'\r').count();
    let is_unfinished = header.ends_with(b"\r") && header.contains(&b'\n');
    if is_unfinished && body.get(returns) == Some(&b'\n') { start + returns + 1 } else { start }
}

fn tables(header: &Header, mut body: Body, scene: &mut Scene) -> Result<()> {
    let mut material = None;
    if let Some(path) = &header.texture {
        let texture = scene.texture_file(path)?;
        material = Some(scene.material(Material { texture, ..Material::default() })?);
    }
    let (mut vertices, mut polygons) = (Vec::new(), Polygons::default());
    for element in &header.elements {
        match &*element.name {
            "vertex" => vertices = read_vertices(element, &mut body)?,
            "face" | "tristrips" => {
                read_faces(element, &mut body, &vertices, material, &mut polygons)?
            }
            _ => body.rows(element, |_| Ok(()))?,
        }
    }
    if !vertices.iter().all(|vertex| space::is_finite(vertex.position)) {
        scene.warn_of_lost_vertices();
    }
    scene.add("", polygons)
}

fn floats<const N: usize>(columns: [Option<usize>; N], row: &[Vec<f64>]) -> Option<[f32; N]> {
    let mut numbers = [0.0; N];
    for (number, column) in numbers.iter_mut().zip(columns) {
        *number = *row[column?].first()? as f32;
    }
    Some(numbers)
}

/// Makes the function that finds a row's colour.
fn colours(element: &Element) -> impl Fn(&[Vec<f64>]) -> Option<[f32; 4]> {
    let columns = ["red", "green", "blue", "alpha"]
        .map(|name| element.find(&[name, &name[..1], &format!("diffuse_{name}")]));
    move |row| {
        let [red, green, blue, alpha] = columns.map(|column| {
            Some((row[column?].first()? / element.properties[column?].scalar.full()) as f32)
        });
        Some(colour::from_srgb([red?, green?, blue?, alpha.unwrap_or(1.0)]))
    }
}

fn read_vertices(element: &Element, body: &mut Body) -> Result<Vec<Corner>> {
    limits::VERTICES.allows(element.count).map_err(|error| error.within("the header"))?;
    let position = ["x", "y", "z"].map(|name| element.find(&[name]));
    let normal = ["nx", "ny", "nz"].map(|name| element.find(&[name]));
    let uv = [["s", "u", "texture_u", "texture_s"], ["t", "v", "texture_v", "texture_t"]];
    let (uv, colour) = (uv.map(|names| element.find(&names)), colours(element));
    let mut vertices = Vec::new();
    body.rows(element, |row| {
        let Some(position) = floats(position, row) else { bail!("a vertex needs x, y and z") };
        let (normal, uv, colour) = (floats(normal, row), floats(uv, row), colour(row));
        vertices.push(Corner { vertex: vertices.len(), position, normal, uv, colour });
        Ok(())
    })?;
    Ok(vertices)
}

fn read_faces(
    element: &Element,
    body: &mut Body,
    vertices: &[Corner],
    material: Option<usize>,
    polygons: &mut Polygons,
) -> Result<()> {
    let indices = element.find(&["vertex_indices", "vertex_index"]);
    let (uvs, colour) = (element.find(&["texcoord"]), colours(element));
    let vertex = |number| Ok(vertices[index(number, vertices.len(), "vertex")?]);
    body.rows(element, |row| {
        let Some(indices) = indices else { bail!("a face needs `vertex_indices`") };
        if element.name == "tristrips" {
            for strip in row[indices].split(|&number| number == -1.0) {
                for (i, &[a, b, c]) in strip.array_windows().enumerate() {
                    let corners = if i % 2 == 0 { [a, b, c] } else { [b, a, c] };
                    polygons.push(corners.into_iter().map(vertex), material, Smoothing::Flat)?;
                }
            }
            return Ok(());
        }
        let (uvs, colour) = (uvs.map_or(&[][..], |uvs| row[uvs].as_chunks().0), colour(row));
        let corners = row[indices].iter().enumerate().map(|(i, &number)| {
            let corner: Corner = vertex(number)?;
            let uv = uvs.get(i).map(|&[u, v]| [u as f32, v as f32]).or(corner.uv);
            Ok(Corner { uv, colour: corner.colour.or(colour), ..corner })
        });
        polygons.push(corners, material, Smoothing::Flat)
    })
}
