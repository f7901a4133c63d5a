//! glTF's buffers, and the accessors that give their bytes a type.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::item;
use super::schema::{Root, Slice};
use crate::Error;
use crate::error::{Result, bail};
use crate::read::Scene;
use crate::read::binary::{Cursor, Scalar, index};

pub(super) struct Data<'a> {
    pub root: &'a Root,
    pub buffers: Vec<Cursor<'a>>,
}

/// Elements are read on demand, since many primitives may each use a little of one accessor.
pub(super) struct Accessor<'a> {
    pub count: usize,
    scalar: Scalar,
    width: usize,
    normalized: bool,
    /// The elements and their stride. Without them all are zero.
    dense: Option<(Cursor<'a>, usize)>,
    /// Rising indices, their size, and the elements that replace those.
    sparse: Option<(Cursor<'a>, usize, Cursor<'a>)>,
}

/// The content of a `data:` URI, or of the file that any other names.
pub(super) fn fetch(uri: &str, scene: &mut Scene) -> Result<Option<Arc<[u8]>>> {
    let Some((kind, data)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(',')) else {
        return scene.file(&percent_decode_str(uri).decode_utf8_lossy());
    };
    let mut bytes: Vec<u8> = percent_decode_str(data.trim_end_matches('=')).collect();
    if kind.ends_with("base64") {
        bytes = BASE64_STANDARD_NO_PAD.decode(bytes).map_err(|e| Error::new(e).within("base64"))?;
    }
    scene.loaded.spend(bytes.len())?;
    Ok(Some(bytes.into()))
}

impl<'a> Data<'a> {
    /// A buffer view's bytes and stride.
    pub fn view(&self, number: usize) -> Result<(Cursor<'a>, usize)> {
        let view = item(&self.root.buffer_views, number, "buffer view")?;
        let buffer = item(&self.buffers, view.buffer, "buffer")?;
        Ok((buffer.after(view.byte_offset)?.take(view.byte_length)?, view.byte_stride))
    }

    pub fn accessor(&self, number: usize) -> Result<Accessor<'a>> {
        let json = item(&self.root.accessors, number, "accessor")?;
        let scalar = component(json.component_type)?;
        let Some(kind) = ["SCALAR", "VEC2", "VEC3", "VEC4"].iter().position(|&t| t == json.r#type)
        else {
            bail!("accessor {number} has the type `{}`", json.r#type);
        };
        let (width, count, normalized) = (kind + 1, json.count, json.normalized);
        let size = width * scalar.size();
        let mut accessor = Accessor { count, scalar, width, normalized, dense: None, sparse: None };
        if let Some(view) = json.buffer_view {
            let (view, stride) = self.view(view)?;
            let stride = stride.max(size);
            let length = count.saturating_sub(1).saturating_mul(stride).saturating_add(size);
            accessor.dense = Some((view.after(json.byte_offset)?.take(length)?, stride));
        }
        if let Some(sparse) = &json.sparse {
            let slice = |slice: &Slice, size: usize| {
                let (view, _) = self.view(slice.buffer_view)?;
                view.after(slice.byte_offset)?.take(sparse.count.saturating_mul(size))
            };
            let step = component(sparse.indices.component_type)?.size();
            accessor.sparse =
                Some((slice(&sparse.indices, step)?, step, slice(&sparse.values, size)?));
        }
        Ok(accessor)
    }
}

impl Accessor<'_> {
    fn element(&self, number: usize) -> Result<Cursor<'_>> {
        index(number as f64, self.count, "vertex")?;
        if let Some((indices, step, values)) = self.sparse {
            let (mut low, mut high) = (0, indices.rest.len() / step);
            while low < high {
                let middle = low.midpoint(high);
                match indices.after(middle * step)?.count(step)?.cmp(&number) {
                    std::cmp::Ordering::Less => low = middle + 1,
                    std::cmp::Ordering::Greater => high = middle,
                    _ => return values.after(middle * self.width * self.scalar.size()),
                }
            }
        }
        self.dense.map_or(Ok(Cursor::new(&[0; 16])), |(dense, stride)| dense.after(number * stride))
    }

    pub fn index(&self, number: usize) -> Result<usize> {
        self.element(number)?.count(self.scalar.size())
    }

    /// Missing parts are 1, which is what RGB needs to become RGBA.
    pub fn floats<const N: usize>(&self, number: usize) -> Result<[f32; N]> {
        let (mut element, mut floats) = (self.element(number)?, [1.0; N]);
        let full = if self.normalized { self.scalar.full() } else { 1.0 };
        for float in floats.iter_mut().take(self.width) {
            *float = (element.number(self.scalar)? / full) as f32;
        }
        Ok(floats)
    }
}

fn component(code: u32) -> Result<Scalar> {
    Ok(match code {
        5120 => Scalar::I8,
        5121 => Scalar::U8,
        5122 => Scalar::I16,
        5123 => Scalar::U16,
        5125 => Scalar::U32,
        5126 => Scalar::F32,
        _ => bail!("{code} is not a component type"),
    })
}
