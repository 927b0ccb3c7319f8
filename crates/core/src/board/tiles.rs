//! Tiles as things with an identity, which they keep when they slide or are shuffled.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Grid, Kind, Pos};

/// Stones slide in the same way, and take the numbers after the last tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tile(pub u16);

impl Tile {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A move, named by its tiles. Unlike a `Move` it means the same at any time.
pub(crate) type Pair = [Tile; 2];

/// The tiles of one kind. They have consecutive numbers.
#[derive(Clone, Debug)]
pub(crate) struct Family {
    /// `None` for the tiles that are still to be dealt, which come last.
    pub kind: Option<Kind>,
    numbers: Range<u16>,
}

impl Family {
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        self.numbers.clone().map(Tile)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.numbers.len()
    }
}

/// Numbers the tiles of `grid` kind by kind. Returns the families, and each tile's family and place.
pub(super) fn number_tiles(grid: &Grid) -> (Vec<Family>, Vec<u16>, Vec<Pos>) {
    let mut tiles: Vec<(u16, Pos)> = Vec::with_capacity(grid.size().area());
    let order = |kind: Option<Kind>| kind.map_or(u16::MAX, Kind::number);
    tiles.extend(grid.iter().filter(|(_, cell)| cell.is_tile()).map(|(pos, cell)| (order(cell.kind()), pos)));
    tiles.sort_by_key(|&(number, _)| number);
    let mut families = Vec::new();
    let mut family_of = Vec::with_capacity(tiles.len());
    for members in tiles.chunk_by(|a, b| a.0 == b.0) {
        let start = family_of.len();
        family_of.resize(start + members.len(), families.len() as u16);
        families.push(Family { kind: Kind::new(members[0].0), numbers: start as u16..family_of.len() as u16 });
    }
    (families, family_of, tiles.into_iter().map(|(_, pos)| pos).collect())
}
