//! What the drawing tools put on a cell.

use llk_core::{Cell, Grid, Kind, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Takes the place of all that is there.
    Cell(Cell),
    /// Freezes the tile that is there, and leaves any other cell alone.
    Ice,
    /// Takes the ice off.
    Thaw,
}

impl Paint {
    pub const HOLE: Self = Self::Cell(Cell::Hole);

    /// What `cell` becomes.
    pub fn over(self, cell: Cell) -> Cell {
        match self {
            Self::Cell(new) => new,
            Self::Ice => cell.with_ice(true),
            Self::Thaw => cell.with_ice(false),
        }
    }

    pub fn apply(self, grid: &mut Grid, pos: Pos) {
        if let Some(cell) = grid.get(pos) {
            grid.set(pos, self.over(cell));
        }
    }

    /// What the other mouse button paints.
    pub fn erasing(self) -> Self {
        if self == Self::Ice { Self::Thaw } else { Self::HOLE }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Cell(cell) => cell.kind(),
            Self::Ice | Self::Thaw => None,
        }
    }

    /// Whether a fill that began on `start` spreads over `next`. Ice spreads over tiles of any kind.
    pub fn spreads(self, start: Cell, next: Cell) -> bool {
        match self {
            Self::Cell(_) => next == start,
            Self::Ice | Self::Thaw => start.is_tile() && next.is_tile() && next.is_frozen() == start.is_frozen(),
        }
    }
}

/// Puts a tile of `kind` on a cell, which keeps the marks that it has.
pub fn replace_tile(grid: &mut Grid, pos: Pos, kind: Option<Kind>) {
    let marks = grid.get(pos).map(Cell::marks).unwrap_or_default();
    grid.set(pos, Cell::Tile { kind, marks });
}
