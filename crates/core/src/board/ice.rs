//! Which tiles are frozen, and when they thaw.

use super::Board;
use super::open_cells::{OpenCells, Surroundings, bits};
use super::tiles::{Pair, Tile};
use crate::level::Size;
use crate::{Grid, Pos};

/// The frozen cells: by row, with a bit for each column. A board that never had any has no rows.
#[derive(Debug, Default)]
pub(super) struct Ice(Vec<u64>);

impl Ice {
    pub fn of(grid: &Grid) -> Self {
        Self(grid.row_masks(|square| square.is_frozen()))
    }

    #[inline]
    pub fn has_rows(&self) -> bool {
        !self.0.is_empty()
    }

    #[inline]
    pub fn covers(&self, pos: Pos) -> bool {
        self.0.get(usize::from(pos.row)).is_some_and(|row| row >> (pos.col & 63) & 1 == 1)
    }

    /// Returns whether there was ice.
    #[inline]
    pub fn thaw(&mut self, pos: Pos) -> bool {
        let is_frozen = self.covers(pos);
        if is_frozen {
            self.0[usize::from(pos.row)] ^= 1 << pos.col;
        }
        is_frozen
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        (0..).zip(&self.0).flat_map(|(row, &cols)| bits(cols).map(move |col| Pos::new(row, col)))
    }
}

impl Clone for Ice {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.has_rows() || source.has_rows() {
            self.0.clone_from(&source.0);
        }
    }
}

/// By row, from 1, with an empty row above and below.
type Rows = [u64; Size::MAX_SIDE as usize + 2];

impl Board {
    #[inline]
    pub(crate) fn has_ice_at(&self, pos: Pos) -> bool {
        self.ice.covers(pos)
    }

    #[inline]
    pub(crate) fn is_frozen(&self, tile: Tile) -> bool {
        self.ice.has_rows() && self.ice.covers(self.place(tile))
    }

    /// The frozen tiles beside which no tile can ever be removed, in reading order.
    pub(crate) fn ice_that_never_thaws(&self) -> Vec<Pos> {
        let Some(may_be_free) = self.cells_short_of_some_ice() else { return Vec::new() };
        self.ice.cells().filter(|pos| may_be_free[usize::from(pos.row) + 1] >> pos.col & 1 == 0).collect()
    }

    #[inline]
    pub(crate) fn has_ice_that_never_thaws(&self) -> bool {
        self.ice.has_rows() && self.cells_short_of_some_ice().is_some()
    }

    /// The cells on which a tile without ice may stand some time. `None` if every frozen cell is among them.
    fn cells_short_of_some_ice(&self) -> Option<Rows> {
        let (ice, lanes) = (&self.ice.0, &self.setting.lanes);
        let mut free: Rows = [0; _];
        for (row, frozen) in ice.iter().enumerate() {
            free[row + 1] = lanes.cells_by_row[row] & !self.open.row(row as u8) & !frozen;
        }
        for stone in self.stones() {
            free[usize::from(stone.row) + 1] &= !(1 << stone.col);
        }
        loop {
            let (mut has_grown, mut is_ice_left) = (false, false);
            for (row, &frozen) in ice.iter().enumerate() {
                let (above, here, below) = (free[row], free[row + 1], free[row + 2]);
                let entries = lanes.entries[row];
                let grown = here
                    | above & (frozen | entries.from_above)
                    | below & (frozen | entries.from_below)
                    | here << 1 & (frozen | entries.from_left)
                    | here >> 1 & (frozen | entries.from_right);
                has_grown |= grown != here;
                is_ice_left |= frozen & !grown != 0;
                free[row + 1] = grown;
            }
            if !is_ice_left || !has_grown {
                return is_ice_left.then_some(free);
            }
        }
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
        if board.features().marks.is_frozen {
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
