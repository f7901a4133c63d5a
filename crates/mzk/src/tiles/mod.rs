//! Tile maps. Repeated rows and columns are taken out, and what is left is a maze or a picture.

mod lattice;
mod raster;
mod repeats;

use lattice::{Lattice, LatticeModel};
use mazurka_maze::{Size, TileMap};
pub(crate) use raster::RasterModel;
use repeats::{RepeatModel, Repeats};

use crate::{
    Error,
    coding::{Coder, Counter},
    square::SquareModel,
};

#[derive(Default)]
pub(crate) struct TileModel {
    has_repeats: Counter,
    repeats: RepeatModel,
    is_lattice: Counter,
    lattice: LatticeModel,
    raster: RasterModel,
}

impl TileModel {
    /// `size` must be within the limits.
    pub fn code(
        &mut self,
        coder: &mut impl Coder,
        squares: &mut SquareModel,
        size: Size,
        given: Option<&TileMap>,
    ) -> Result<TileMap, Error> {
        let shrunk = given.map(shrink_if_it_pays).transpose()?.flatten();
        if !self.has_repeats.code(coder, shrunk.is_some()) {
            return self.code_tiles(coder, squares, size, given);
        }
        let (repeats, small) = shrunk.unzip();
        let repeats = self.repeats.code(coder, size, repeats.as_ref())?;
        repeats.expand(&self.code_tiles(coder, squares, repeats.shrunk_size(), small.as_ref())?)
    }

    fn code_tiles(
        &mut self,
        coder: &mut impl Coder,
        squares: &mut SquareModel,
        size: Size,
        given: Option<&TileMap>,
    ) -> Result<TileMap, Error> {
        let lattice = given.and_then(Lattice::find);
        if self.is_lattice.code(coder, lattice.is_some()) {
            return self.lattice.code(coder, squares, size, lattice.zip(given));
        }
        let mut map = TileMap::new(size.width, size.height)?;
        let mut scan = self.raster.scan(size.width, size.height);
        for y in 0..size.height {
            for x in 0..size.width {
                let tile = map.grid().cell(x, y);
                map.set_floor(
                    tile,
                    scan.code(coder, x, given.is_some_and(|map| map.is_floor(tile))),
                );
            }
            coder.check()?;
        }
        Ok(map)
    }
}

/// A few chance repeats are cheaper left in: taking them out bends the shapes that cross them.
fn shrink_if_it_pays(map: &TileMap) -> Result<Option<(Repeats, TileMap)>, Error> {
    if Lattice::find(map).is_some() {
        return Ok(None);
    }
    let repeats = Repeats::find(map);
    let small = repeats.shrink(map)?;
    let area = |map: &TileMap| map.width() * map.height();
    let pays = area(&small) <= area(map) / 2 || Lattice::find(&small).is_some();
    Ok(pays.then_some((repeats, small)))
}
