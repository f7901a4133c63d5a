//! A C structure in a .blend file, read by field name. Fields come and go between versions, so a
//! missing one is `None`, zero or an empty list.

use super::dna::{Field, Layout};
use super::file::{Block, File};
use crate::Error;
use crate::error::Result;
use crate::read::binary::Cursor;

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub file: &'a File<'a>,
    pub layout: &'a Layout,
    /// Runs to the end of the block, which may hold an array of these.
    pub data: Cursor<'a>,
    owner: usize,
}

impl<'a> Record<'a> {
    pub fn new(file: &'a File<'a>, block: &Block<'a>) -> Option<Self> {
        let layout = file.dna.layouts.get(block.layout)?;
        Some(Self { file, layout, data: block.data, owner: block.owner })
    }

    /// Tells it from other structures of its type.
    pub fn key(self) -> usize {
        self.data.offset
    }

    pub fn is(self, kind: &str) -> bool {
        *self.layout.name == *kind
    }

    pub fn fault(self, message: &str) -> Error {
        Error::new(message).at_byte(self.data.offset)
    }

    fn field(self, name: &str) -> Option<(&'a Field, Cursor<'a>)> {
        let field = self.layout.fields.get(name)?;
        Some((field, self.data.after(field.offset).ok()?.take(field.size).ok()?))
    }

    pub fn number(self, name: &str) -> Option<f64> {
        let (field, mut data) = self.field(name)?;
        data.number(field.scalar()?).ok()
    }

    pub fn int(self, name: &str) -> i32 {
        self.number(name).unwrap_or(0.0) as i32
    }

    pub fn count(self, name: &str) -> usize {
        self.int(name).max(0) as usize
    }

    pub fn floats<const N: usize>(self, name: &str) -> Option<[f32; N]> {
        self.field(name)?.1.floats().ok()
    }

    /// An array of characters, or a pointer to one.
    pub fn text(self, name: &str) -> String {
        let text = |(field, data): (&Field, _)| {
            if field.is_pointer { self.bytes(name) } else { Some(data) }
        };
        self.field(name).and_then(text).and_then(|mut data| data.string().ok()).unwrap_or_default()
    }

    /// The name that the user sees, which follows two letters for the type.
    pub fn name(self) -> String {
        self.get("id").map(|id| id.text("name")).unwrap_or_default().chars().skip(2).collect()
    }

    fn follow(self, pointer: &mut Cursor) -> Option<&'a Block<'a>> {
        self.file.follow(self.owner, pointer.unsigned(self.file.pointer_size).ok()?)
    }

    /// The block that a field points to.
    pub fn bytes(self, name: &str) -> Option<Cursor<'a>> {
        Some(self.follow(&mut self.field(name)?.1)?.data)
    }

    /// A structure that is in a field, or that it points to.
    pub fn get(self, name: &str) -> Option<Self> {
        let (field, mut data) = self.field(name)?;
        if field.is_pointer {
            return Self::new(self.file, self.follow(&mut data)?);
        }
        Self { data, ..self }.cast(&field.kind)
    }

    /// For blocks that Blender writes without their type.
    pub fn cast(self, kind: &str) -> Option<Self> {
        Some(Self { layout: &self.file.dna.layouts[*self.file.dna.by_name.get(kind)?], ..self })
    }

    /// A later structure of the same array.
    pub fn nth(self, index: usize) -> Option<Self> {
        let data = self.data.after(index.checked_mul(self.layout.size)?).ok()?;
        (!data.rest.is_empty()).then_some(Self { data, ..self })
    }

    /// The array that a field points to, whose length is in another.
    pub fn array(self, name: &str, length: &str) -> Result<Vec<Self>> {
        let first = self.get(name);
        let items = (0..self.count(length)).map_while(|index| first?.nth(index));
        self.bounded(items)
    }

    pub fn list(self, name: &str) -> Result<Vec<Self>> {
        let first = self.get(name).and_then(|list| list.get("first"));
        // Whatever its type, an item starts with the pointer to the next.
        let next = |item: &Self| Self::new(self.file, item.follow(&mut { item.data })?);
        self.bounded(std::iter::successors(first, next))
    }

    fn bounded(self, items: impl Iterator<Item = Self>) -> Result<Vec<Self>> {
        let items: Vec<_> = items.take(crate::limits::OBJECTS.most + 1).collect();
        if items.len() > crate::limits::OBJECTS.most {
            return Err(self.fault("a list loops or is too long"));
        }
        self.file.step(items.len() + 1).map_err(|error| error.at_byte(self.data.offset))?;
        Ok(items)
    }

    /// One of the pointers in a field that is an array of them.
    pub fn slot(self, name: &str, index: usize) -> Option<Self> {
        self.pick(self.field(name)?.1, index)
    }

    /// One of the pointers in an array that belongs to this.
    pub fn pick(self, pointers: Cursor, index: usize) -> Option<Self> {
        let mut pointer = pointers.after(index * self.file.pointer_size).ok()?;
        Self::new(self.file, self.follow(&mut pointer)?)
    }
}
