//! Which tiles are frozen, and when they thaw.

use super::Board;
use super::open_cells::{OpenCells, Surroundings};
use super::tiles::{Pair, Tile};
use crate::Pos;

impl Board {
    #[inline]
    pub(crate) fn has_ice_at(&self, pos: Pos) -> bool {
        self.ice.get(self.size.index(pos)) == Some(&true)
    }

    #[inline]
    pub(crate) fn is_frozen(&self, tile: Tile) -> bool {
        !self.ice.is_empty() && self.has_ice_at(self.place(tile))
    }

    /// The frozen tiles beside which no tile can ever be removed, in reading order.
    pub(crate) fn ice_that_never_thaws(&self) -> Vec<Pos> {
        if !self.features().has_ice {
            return Vec::new();
        }
        // The cells on which a tile without ice may stand some time.
        let mut may_be_free = vec![false; self.size.area()];
        let mut waiting: Vec<Pos> =
            self.tiles().filter(|&tile| !self.is_frozen(tile)).map(|tile| self.place(tile)).collect();
        while let Some(pos) = waiting.pop() {
            if !std::mem::replace(&mut may_be_free[self.size.index(pos)], true) {
                waiting.extend(self.cells_ahead(pos));
                waiting.extend(self.size.neighbours(pos).filter(|&pos| self.has_ice_at(pos)));
            }
        }
        self.size.positions().filter(|&pos| self.has_ice_at(pos) && !may_be_free[self.size.index(pos)]).collect()
    }
}

/// Where nothing slides, a tile has thawed exactly when the cell of a tile beside it is open.
/// So a search that keeps only the open cells can tell.
#[derive(Clone)]
pub(crate) struct Thaws {
    /// By tile, for those that are frozen. Empty on a board without ice.
    tiles_beside: Vec<Option<Surroundings>>,
}

impl Thaws {
    pub fn new(board: &Board) -> Self {
        let mut tiles_beside = Vec::new();
        if board.features().has_ice {
            tiles_beside.resize(board.tile_numbers(), None);
            for tile in board.tiles().filter(|&tile| board.is_frozen(tile)) {
                let beside = board.size.neighbours(board.place(tile)).filter(|&pos| board.tile_at(pos).is_some());
                tiles_beside[tile.index()] = Some(Surroundings::new(board.place(tile), beside));
            }
        }
        Self { tiles_beside }
    }

    #[inline]
    pub fn is_free(&self, open: &OpenCells, tile: Tile) -> bool {
        match self.tiles_beside.get(tile.index()) {
            Some(Some(beside)) => open.has_any(beside),
            _ => true,
        }
    }

    #[inline]
    pub fn are_free(&self, open: &OpenCells, [a, b]: Pair) -> bool {
        self.tiles_beside.is_empty() || (self.is_free(open, a) && self.is_free(open, b))
    }
}
