//! The tree of nodes in a .3ds file, posed by the first key of each track.

use std::collections::HashMap;

use glam::{Mat4, Quat, Vec3};

use super::chunk;
use crate::error::Result;
use crate::read::binary::Cursor;
use crate::{Error, limits};

const FIRST_NODE: usize = 0xb001;
const OBJECT_NODE: usize = 0xb002;
const LAST_NODE: usize = 0xb007;
const HEADER: usize = 0xb010;
const PIVOT: usize = 0xb013;
const POSITION: usize = 0xb020;
const ROTATION: usize = 0xb021;
const SCALE: usize = 0xb022;
const ID: usize = 0xb030;
const NO_PARENT: usize = 0xffff;

#[derive(Default)]
struct Node {
    offset: usize,
    id: usize,
    /// The mesh that it shows.
    object: Option<String>,
    parent: Option<usize>,
    pivot: Vec3,
    matrix: Mat4,
}

/// The name of each object that is placed, with the matrix from its own space to the world's.
pub(super) fn nodes(content: Cursor) -> Result<Vec<(String, Mat4)>> {
    let mut nodes = Vec::new();
    chunk::each(content, |tag, content| {
        if (FIRST_NODE..=LAST_NODE).contains(&tag) {
            limits::OBJECTS
                .allows(nodes.len() + 1)
                .map_err(|error| error.at_byte(content.offset))?;
            nodes.push(node(content, nodes.len(), tag == OBJECT_NODE)?);
        }
        Ok(())
    })?;
    let by_id: HashMap<_, _> = nodes.iter().map(|node| (node.id, node)).collect();
    let mut placed = Vec::new();
    for node in &nodes {
        let Some(name) = &node.object else { continue };
        let mut line = std::iter::successors(Some(node), |node| by_id.get(&node.parent?).copied());
        let pivot = Mat4::from_translation(-node.pivot);
        let matrix = line.by_ref().take(limits::DEPTH).fold(pivot, |m, node| node.matrix * m);
        if line.next().is_some() {
            return Err(Error::new("a node's parents loop or go too deep").at_byte(node.offset));
        }
        placed.push((name.clone(), matrix));
    }
    Ok(placed)
}

fn node(content: Cursor, id: usize, is_object: bool) -> Result<Node> {
    let mut node = Node { offset: content.offset, id, ..Node::default() };
    let (mut position, mut rotation, mut scale) = (None, None, None);
    chunk::each(content, |tag, mut content| {
        match tag {
            ID => node.id = content.count(2)?,
            HEADER => {
                node.object = Some(content.string()?).filter(|_| is_object);
                node.parent = Some(content.after(4)?.count(2)?).filter(|&id| id != NO_PARENT);
            }
            PIVOT => node.pivot = content.floats()?.into(),
            POSITION => position = first_key(content)?.map(Vec3::from_array),
            SCALE => scale = first_key(content)?.map(Vec3::from_array),
            ROTATION => {
                // Angles run clockwise.
                rotation = first_key(content)?.and_then(|[angle, x, y, z]| {
                    Some(Quat::from_axis_angle(Vec3::new(x, y, z).try_normalize()?, -angle))
                });
            }
            _ => {}
        }
        Ok(())
    })?;
    node.object = node.object.filter(|_| position.is_some());
    node.matrix = Mat4::from_scale_rotation_translation(
        scale.unwrap_or(Vec3::ONE),
        rotation.unwrap_or_default(),
        position.unwrap_or_default(),
    );
    Ok(node)
}

fn first_key<const N: usize>(track: Cursor) -> Result<Option<[f32; N]>> {
    let mut keys = track.after(10)?;
    if keys.count(4)? == 0 {
        return Ok(None);
    }
    // After the frame number, a bit announces each of five spline settings.
    let mut key = keys.after(4)?;
    let settings = (key.count(2)? & 31).count_ones() as usize;
    key.after(4 * settings)?.floats().map(Some)
}
