//! What the drawing tools put on a cell.

use llk_core::level::{Fuse, Marks};
use llk_core::{Cell, Grid, Kind, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// Takes the place of all that is there.
    Cell(Cell),
    /// Marks the tile that is there, and leaves any other cell alone.
    Mark(Mark),
    /// Takes the mark off. A fuse goes whatever its length.
    Unmark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Ice,
    Target,
    Fuse(Fuse),
    FaceDown,
}

impl Mark {
    fn set(self, cell: Cell, is_on: bool) -> Cell {
        let Marks { mut is_frozen, mut is_target, mut fuse, mut is_face_down } = cell.marks();
        match self {
            Self::Ice => is_frozen = is_on,
            Self::Target => is_target = is_on,
            Self::Fuse(length) => fuse = is_on.then_some(length),
            Self::FaceDown => is_face_down = is_on,
        }
        cell.with_marks(Marks { is_frozen, is_target, fuse, is_face_down })
    }

    fn is_on(self, cell: Cell) -> bool {
        self.set(cell, false) != cell
    }
}

impl Paint {
    pub const HOLE: Self = Self::Cell(Cell::Hole);

    /// What `cell` becomes.
    pub fn over(self, cell: Cell) -> Cell {
        match self {
            Self::Cell(new) => new,
            Self::Mark(mark) => mark.set(cell, true),
            Self::Unmark(mark) => mark.set(cell, false),
        }
    }

    pub fn apply(self, grid: &mut Grid, pos: Pos) {
        if let Some(cell) = grid.get(pos) {
            grid.set(pos, self.over(cell));
        }
    }

    /// What the other mouse button paints.
    pub fn erasing(self) -> Self {
        if let Self::Mark(mark) = self { Self::Unmark(mark) } else { Self::HOLE }
    }

    pub fn kind(self) -> Option<Kind> {
        if let Self::Cell(cell) = self { cell.kind() } else { None }
    }

    /// Whether a fill that began on `start` spreads over `next`. A mark spreads over tiles of any kind.
    pub fn spreads(self, start: Cell, next: Cell) -> bool {
        match self {
            Self::Cell(_) => next == start,
            Self::Mark(mark) | Self::Unmark(mark) => {
                start.is_tile() && next.is_tile() && mark.is_on(next) == mark.is_on(start)
            }
        }
    }
}

/// Puts a tile of `kind` on a cell, which keeps the marks that it has.
pub fn replace_tile(grid: &mut Grid, pos: Pos, kind: Option<Kind>) {
    let marks = grid.get(pos).map(Cell::marks).unwrap_or_default();
    grid.set(pos, Cell::Tile { kind, marks });
}
