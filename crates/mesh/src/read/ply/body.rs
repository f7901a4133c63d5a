//! The rows of a PLY file, alike for ASCII and binary.

use std::str::SplitWhitespace;

use super::header::Element;
use crate::error::{Result, bail};
use crate::read::binary::{Cursor, Scalar};
use crate::read::text;
use crate::{Error, limits};

pub(super) type Lines<'a> = Box<dyn Iterator<Item = (usize, &'a str)> + 'a>;

pub(super) enum Body<'a> {
    Text { lines: Lines<'a>, line: usize, words: SplitWhitespace<'a> },
    Binary { cursor: Cursor<'a> },
}

impl Body<'_> {
    /// Calls `visit` with each row: a list of numbers for each property.
    pub fn rows(
        &mut self,
        element: &Element,
        mut visit: impl FnMut(&[Vec<f64>]) -> Result<()>,
    ) -> Result<()> {
        let mut row = vec![Vec::new(); element.properties.len()];
        // Rows of nothing would take time without taking input.
        for _ in 0..if row.is_empty() { 0 } else { element.count } {
            for (property, values) in element.properties.iter().zip(&mut row) {
                let length = property.length.map_or(Ok(1.0), |scalar| self.number(scalar))?;
                if length.fract() != 0.0 || !(0.0..=limits::VERTICES.most as f64).contains(&length)
                {
                    return Err(self.locate(Error::new(format!("a list cannot be {length} long"))));
                }
                values.clear();
                for _ in 0..length as usize {
                    values.push(self.number(property.scalar)?);
                }
            }
            visit(&row).map_err(|error| self.locate(error))?;
            if let Self::Text { words, .. } = self {
                *words = "".split_whitespace();
            }
        }
        Ok(())
    }

    fn number(&mut self, scalar: Scalar) -> Result<f64> {
        let (lines, line, words) = match self {
            Self::Binary { cursor } => return cursor.number(scalar),
            Self::Text { lines, line, words } => (lines, line, words),
        };
        loop {
            if let Some(word) = words.next() {
                return text::float(word).map_err(|error| error.on_line(*line));
            }
            let Some((number, next)) = lines.next() else {
                bail!("line {line}: the file ends before all that its header counts");
            };
            (*line, *words) = (number, next.split_whitespace());
        }
    }

    fn locate(&self, error: Error) -> Error {
        match self {
            Self::Text { line, .. } => error.on_line(*line),
            Self::Binary { cursor } => error.at_byte(cursor.offset),
        }
    }
}
