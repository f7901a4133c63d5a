//! The most that a file may ask for. They bound the time and memory that reading it takes.

use crate::error::{Result, bail};

/// A quantity that runs out.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    pub most: usize,
    spent: usize,
    of: &'static str,
}

pub(crate) const TRIANGLES: Budget = Budget::new(1 << 23, "triangles");
pub(crate) const VERTICES: Budget = Budget::new(3 << 23, "vertices");
pub(crate) const PLACED: Budget = Budget::new(1 << 25, "triangles in all instances");
pub(crate) const OBJECTS: Budget = Budget::new(1 << 18, "objects");
pub(crate) const MESHES: Budget = Budget::new(1 << 18, "meshes");
pub(crate) const MATERIALS: Budget = Budget::new(1 << 16, "materials");
pub(crate) const COMPANIONS: Budget = Budget::new(1 << 10, "companion files");
pub(crate) const LOADED: Budget = Budget::new(1 << 30, "bytes of buffers and textures");
pub(crate) const UNPACKED: Budget = Budget::new(1 << 30, "bytes when decompressed");
pub(crate) const CLIPPING: Budget = Budget::new(1 << 29, "steps to triangulate concave faces");
pub(crate) const BLOCKS: Budget = Budget::new(1 << 23, "blocks");
pub(crate) const LINKS: Budget = Budget::new(1 << 25, "steps through the scene");

/// Levels of parents, or of collections within collections.
pub(crate) const DEPTH: usize = 256;

pub(crate) const WARNINGS: usize = 100;

impl Budget {
    const fn new(most: usize, of: &'static str) -> Self {
        Self { most, spent: 0, of }
    }

    /// Fails unless `count` more would fit.
    pub fn allows(&self, count: usize) -> Result<()> {
        if count > self.most - self.spent {
            bail!("over the limit of {} {}", self.most, self.of);
        }
        Ok(())
    }

    pub fn spend(&mut self, count: usize) -> Result<()> {
        self.allows(count)?;
        self.spent += count;
        Ok(())
    }
}
