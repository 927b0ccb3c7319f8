//! The tiles that a designer wants left where they are.

use crate::board::Tile;
use crate::{Board, Pos};

/// By tile, so that it still holds in a later position, after tiles have slid.
pub(super) struct Locks(Vec<bool>);

impl Locks {
    /// Cells without a tile are ignored.
    pub fn new(start: &Board, cells: &[Pos]) -> Self {
        let mut locked = vec![false; start.tile_numbers()];
        for tile in cells.iter().filter_map(|&pos| start.tile_at(pos)) {
            locked[tile.index()] = true;
        }
        Self(locked)
    }

    pub fn holds(&self, tile: Tile) -> bool {
        self.0[tile.index()]
    }

    pub fn is_empty(&self) -> bool {
        !self.0.contains(&true)
    }
}
