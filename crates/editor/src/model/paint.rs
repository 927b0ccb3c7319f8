//! What the drawing tools put on a cell.

use llk_core::{Grid, Kind, Pos, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Takes the place of all that is there.
    Square(Square),
    /// Freezes the tile that is there, and leaves any other cell alone.
    Ice,
    /// Takes the ice off.
    Thaw,
}

impl Paint {
    pub const HOLE: Self = Self::Square(Square::Hole);

    /// What `square` becomes.
    pub fn over(self, square: Square) -> Square {
        match self {
            Self::Square(new) => new,
            Self::Ice => square.with_ice(true),
            Self::Thaw => square.with_ice(false),
        }
    }

    pub fn apply(self, grid: &mut Grid, pos: Pos) {
        if let Some(square) = grid.square(pos) {
            grid.set(pos, self.over(square));
        }
    }

    /// What the other mouse button paints.
    pub fn erasing(self) -> Self {
        if self == Self::Ice { Self::Thaw } else { Self::HOLE }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Square(square) => square.kind(),
            Self::Ice | Self::Thaw => None,
        }
    }

    /// Whether a fill that began on `start` spreads over `next`. Ice spreads over tiles of any kind.
    pub fn spreads(self, start: Square, next: Square) -> bool {
        match self {
            Self::Square(_) => next == start,
            Self::Ice | Self::Thaw => start.is_tile() && next.is_tile() && next.is_frozen() == start.is_frozen(),
        }
    }
}

/// Puts `tile` on a cell, which keeps the ice that it has or lacks.
pub fn replace_tile(grid: &mut Grid, pos: Pos, tile: Square) {
    grid.set(pos, tile.with_ice(grid.square(pos).is_some_and(Square::is_frozen)));
}

/// How many cells hold exactly `square`.
pub fn count(grid: &Grid, square: Square) -> usize {
    grid.squares().filter(|&(_, found)| found == square).count()
}
