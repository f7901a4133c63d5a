//! The text at the start of a PLY file, which lays out the rest.

use crate::Error;
use crate::error::{Result, bail};
use crate::read::binary::Scalar;
use crate::read::text;

#[derive(Default)]
pub(super) struct Header {
    /// None for ASCII.
    pub big_endian: Option<bool>,
    pub elements: Vec<Element>,
    pub texture: Option<String>,
}

pub(super) struct Element {
    pub name: String,
    pub count: usize,
    pub properties: Vec<Property>,
}

pub(super) struct Property {
    pub name: String,
    pub scalar: Scalar,
    /// The type of a list's length.
    pub length: Option<Scalar>,
}

impl Header {
    /// Takes lines up to and including `end_header`.
    pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self> {
        let (mut header, mut last) = (Self::default(), 1);
        for (number, line) in lines {
            if text::statement(line).0 == "end_header" {
                return Ok(header);
            }
            header.line(line).map_err(|error| error.on_line(number))?;
            last = number;
        }
        Err(Error::new("the header has no `end_header`").on_line(last))
    }

    fn line(&mut self, line: &str) -> Result<()> {
        let lower = line.to_ascii_lowercase();
        let (length, kind, name) = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["property", "list", length, kind, name] => (Some(scalar(length)?), kind, name),
            ["property", kind, name] => (None, kind, name),
            ref words => return self.other(words, line),
        };
        let Some(element) = self.elements.last_mut() else { bail!("a property has no element") };
        element.properties.push(Property { name: name.into(), scalar: scalar(kind)?, length });
        Ok(())
    }

    fn other(&mut self, words: &[&str], line: &str) -> Result<()> {
        match *words {
            ["format", "ascii", ..] => self.big_endian = None,
            ["format", "binary_little_endian", ..] => self.big_endian = Some(false),
            ["format", "binary_big_endian", ..] => self.big_endian = Some(true),
            ["element", name, count] => {
                let count = text::number(count)?;
                self.elements.push(Element { name: name.into(), count, properties: Vec::new() });
            }
            ["comment", "texturefile", ..] => {
                self.texture.get_or_insert(text::statement(text::statement(line).1).1.into());
            }
            ["format" | "element" | "property", ..] => bail!("cannot understand `{line}`"),
            _ => {}
        }
        Ok(())
    }
}

impl Element {
    /// The place of the first property that has one of these names.
    pub fn find(&self, names: &[&str]) -> Option<usize> {
        self.properties.iter().position(|property| names.contains(&&*property.name))
    }
}

fn scalar(name: &str) -> Result<Scalar> {
    Ok(match name {
        "char" | "int8" => Scalar::I8,
        "uchar" | "uint8" => Scalar::U8,
        "short" | "int16" => Scalar::I16,
        "ushort" | "uint16" => Scalar::U16,
        "int" | "int32" => Scalar::I32,
        "uint" | "uint32" => Scalar::U32,
        "float" | "float32" => Scalar::F32,
        "double" | "float64" => Scalar::F64,
        _ => bail!("`{name}` is not a type of PLY"),
    })
}
