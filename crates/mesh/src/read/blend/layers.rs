//! A mesh's arrays, in the three ways that Blender has kept them: as arrays of structures, as
//! named layers from 3.5, and as attributes from 5.0.

use super::record::Record;
use crate::error::Result;
use crate::read::binary::{Cursor, Scalar, index};
use crate::read::colour;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Domain {
    Vertex,
    Edge,
    Face,
    Corner,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Uv,
    Colour,
    Normal,
    Other,
}

/// A value, or a few, for each element of a domain.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    data: Cursor<'a>,
    stride: usize,
    scalar: Scalar,
}

struct Layer<'a> {
    name: String,
    domain: Domain,
    kind: Kind,
    /// Whether it is the one of its kind that is rendered.
    is_chosen: bool,
    column: Column<'a>,
}

pub(super) struct Layers<'a> {
    mesh: Record<'a>,
    named: Vec<Layer<'a>>,
    structures: Vec<Record<'a>>,
}

const DOMAINS: [(Domain, &str); 4] = [
    (Domain::Vertex, "vdata"),
    (Domain::Edge, "edata"),
    (Domain::Face, "pdata"),
    (Domain::Corner, "ldata"),
];

/// The number of each type as a layer and as an attribute, and what it holds.
const TYPES: [(i32, i32, Kind, Scalar, usize); 9] = [
    (50, 0, Kind::Other, Scalar::U8, 1),
    (41, 2, Kind::Normal, Scalar::I16, 2),
    (11, 3, Kind::Other, Scalar::I32, 1),
    (46, 4, Kind::Other, Scalar::I32, 2),
    (49, 6, Kind::Uv, Scalar::F32, 2),
    (16, -1, Kind::Uv, Scalar::F32, 3),
    (48, 7, Kind::Other, Scalar::F32, 3),
    (17, 9, Kind::Colour, Scalar::U8, 4),
    (47, 10, Kind::Colour, Scalar::F32, 4),
];

impl<'a> Layers<'a> {
    pub fn read(mesh: Record<'a>) -> Result<Self> {
        let (mut named, mut structures) = (Vec::new(), Vec::new());
        let defaults =
            ["default_color_attribute", "default_uv_map_attribute"].map(|f| mesh.text(f));
        for (domain, field) in DOMAINS {
            let Some(table) = mesh.get(field) else { continue };
            for same in
                table.array("layers", "totlayer")?.chunk_by(|a, b| a.int("type") == b.int("type"))
            {
                structures.extend(same[0].get("data"));
                let Some(&(.., kind, scalar, width)) =
                    TYPES.iter().find(|t| t.0 == same[0].int("type"))
                else {
                    continue;
                };
                for (i, layer) in same.iter().enumerate() {
                    let (name, Some(data)) = (layer.text("name"), layer.bytes("data")) else {
                        continue;
                    };
                    let is_chosen = match kind {
                        Kind::Colour if !defaults[0].is_empty() => name == defaults[0],
                        _ => i == layer.count("active_rnd"),
                    };
                    let column = Column::packed(data, scalar, width);
                    named.push(Layer { name, domain, kind, is_chosen, column });
                }
            }
        }
        if let Some(storage) = mesh.get("attribute_storage") {
            let attributes = storage.array("dna_attributes", "dna_attributes_num")?;
            named.extend(attributes.iter().filter_map(|attribute| {
                let &(.., kind, scalar, width) =
                    TYPES.iter().find(|t| t.1 == attribute.int("data_type"))?;
                let (name, values) = (attribute.text("name"), attribute.get("data")?);
                let is_single = attribute.int("storage_type") == 1;
                let column = Column::packed(
                    values.bytes("data")?,
                    scalar,
                    if is_single { 0 } else { width },
                );
                let domain = DOMAINS.get(attribute.count("domain"))?.0;
                Some(Layer { is_chosen: defaults.contains(&name), name, domain, kind, column })
            }));
        }
        Ok(Self { mesh, named, structures })
    }

    pub fn named(&self, name: &str) -> Option<Column<'a>> {
        Some(self.named.iter().find(|layer| layer.name == name)?.column)
    }

    /// The first of an array of structures, such as `MVert`.
    pub fn structures(&self, kind: &str) -> Option<Record<'a>> {
        let direct = self.mesh.get(&kind.to_lowercase()).and_then(|first| first.cast(kind));
        direct.or_else(|| self.structures.iter().copied().find(|first| first.is(kind)))
    }

    /// One field of such an array.
    pub fn field(&self, kind: &str, name: &str) -> Option<Column<'a>> {
        let first = self.structures(kind)?;
        let field = first.layout.fields.get(name)?;
        let data = first.data.after(field.offset).ok()?;
        Some(Column { data, stride: first.layout.size, scalar: field.scalar()? })
    }

    fn chosen(&self, kind: Kind, domains: &[Domain]) -> Option<(Domain, Column<'a>)> {
        let fits =
            |l: &&Layer| l.kind == kind && domains.contains(&l.domain) && !l.name.starts_with('.');
        let layer = self.named.iter().filter(fits).min_by_key(|layer| !layer.is_chosen)?;
        Some((layer.domain, layer.column))
    }

    pub fn uvs(&self) -> Option<Column<'a>> {
        Some(self.chosen(Kind::Uv, &[Domain::Corner])?.1)
    }

    pub fn colours(&self) -> Option<(Domain, Column<'a>)> {
        self.chosen(Kind::Colour, &[Domain::Vertex, Domain::Corner])
    }

    pub fn has_custom_normals(&self) -> bool {
        self.chosen(Kind::Normal, &[Domain::Corner]).is_some()
            || self.named("custom_normal").is_some()
    }
}

impl<'a> Column<'a> {
    pub fn packed(data: Cursor<'a>, scalar: Scalar, width: usize) -> Self {
        Self { data, stride: width * scalar.size(), scalar }
    }

    /// The same column from a later part of each element.
    pub fn part(self, part: usize) -> Result<Self> {
        Ok(Self { data: self.data.after(part * self.scalar.size())?, ..self })
    }

    fn at(self, row: usize) -> Result<Cursor<'a>> {
        self.data.after(row.saturating_mul(self.stride))
    }

    pub fn int(self, row: usize) -> Result<i32> {
        Ok(self.at(row)?.number(self.scalar)? as i32)
    }

    /// An integer that must be less than `count`.
    pub fn index(self, row: usize, count: usize, of: &str) -> Result<usize> {
        let offset = self.at(row)?.offset;
        index(self.int(row)?.into(), count, of).map_err(|error| error.at_byte(offset))
    }

    pub fn floats<const N: usize>(self, row: usize) -> Result<[f32; N]> {
        self.at(row)?.fractions(self.scalar)
    }

    /// Bytes are sRGB, and floats are linear.
    pub fn colour(self, row: usize) -> Result<[f32; 4]> {
        let stored = self.floats(row)?;
        Ok(if self.scalar == Scalar::U8 { colour::from_srgb(stored) } else { stored })
    }
}
