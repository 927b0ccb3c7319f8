//! Operations that move cells about. New cells are holes.

use llk_core::level::{Direction, Size};
use llk_core::{Cell, Gravity, Grid, Pos};
use strum::EnumIter;

use super::shapes::{Area, Spot, spot};

/// A way to move every cell of a grid. It says where each goes, so a solution can go along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    FlipLeftRight,
    FlipTopBottom,
    RotateRight,
    RotateLeft,
    /// What leaves one side comes in at the other, so nothing is lost.
    Shift(Spot),
    /// The area becomes the whole grid. It may reach outside the old one.
    Frame(Area),
    Rows(Splice),
    Columns(Splice),
}

/// Puts `added` empty rows or columns where the `removed` ones from `first` on were.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splice {
    pub first: i32,
    pub removed: i32,
    pub added: i32,
}

impl Splice {
    fn target(self, line: i32) -> Option<i32> {
        if line < self.first {
            Some(line)
        } else if line < self.first + self.removed {
            None
        } else {
            Some(line - self.removed + self.added)
        }
    }
}

impl Reshape {
    /// `None` if no row or column would be left, or too many.
    fn size(self, old: Size) -> Option<Size> {
        let (rows, cols) = sides(old);
        let (rows, cols) = match self {
            Self::FlipLeftRight | Self::FlipTopBottom | Self::Shift(_) => (rows, cols),
            Self::RotateRight | Self::RotateLeft => (cols, rows),
            Self::Frame(area) => area.sides(),
            Self::Rows(splice) => (rows - splice.removed + splice.added, cols),
            Self::Columns(splice) => (rows, cols - splice.removed + splice.added),
        };
        Size::new(rows.try_into().ok()?, cols.try_into().ok()?)
    }

    /// Where a cell of a grid of size `old` goes; `None` if it is cut off.
    pub fn target(self, old: Size, pos: Pos) -> Option<Pos> {
        let ((rows, cols), (row, col)) = (sides(old), spot(pos));
        let (row, col) = match self {
            Self::FlipLeftRight => (row, cols - 1 - col),
            Self::FlipTopBottom => (rows - 1 - row, col),
            Self::RotateRight => (col, rows - 1 - row),
            Self::RotateLeft => (cols - 1 - col, row),
            Self::Shift((down, right)) => ((row + down).rem_euclid(rows), (col + right).rem_euclid(cols)),
            Self::Frame(area) => (row - area.first.0, col - area.first.1),
            Self::Rows(splice) => (splice.target(row)?, col),
            Self::Columns(splice) => (row, splice.target(col)?),
        };
        self.size(old)?.pos(row, col)
    }

    /// Whether a grid of this size keeps within the limits.
    pub fn fits(self, size: Size) -> bool {
        self.size(size).is_some()
    }

    /// A grid that it does not [fit](Self::fits) stays as it is.
    pub fn apply(self, grid: &Grid) -> Grid {
        let Some(size) = self.size(grid.size()) else { return grid.clone() };
        let mut reshaped = Grid::filled(size, Cell::Hole);
        for (pos, cell) in grid.iter() {
            if let Some(target) = self.target(grid.size(), pos) {
                reshaped.set(target, cell);
            }
        }
        reshaped
    }

    /// The gravity that pulls on the new grid as `old` did on the old one. A shear has no mirror image, and stays.
    pub fn gravity(self, old: Gravity) -> Gravity {
        // A cell in each quarter tells all gravities apart.
        let quarters = Size::clamped(2, 2);
        let pull = |gravity: Gravity, pos| {
            let steps = gravity.pulls(quarters, pos).into_iter().flatten().map(Direction::step);
            steps.fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1))
        };
        let turn: fn(Spot) -> Spot = match self {
            Self::FlipLeftRight => |(down, right)| (down, -right),
            Self::FlipTopBottom => |(down, right)| (-down, right),
            Self::RotateRight => |(down, right)| (right, -down),
            Self::RotateLeft => |(down, right)| (-right, down),
            Self::Shift(_) | Self::Frame(_) | Self::Rows(_) | Self::Columns(_) => return old,
        };
        let agrees = |new, pos| self.target(quarters, pos).is_some_and(|to| pull(new, to) == turn(pull(old, pos)));
        Gravity::ALL.into_iter().find(|&new| quarters.positions().all(|pos| agrees(new, pos))).unwrap_or(old)
    }
}

fn sides(size: Size) -> (i32, i32) {
    (size.rows().into(), size.cols().into())
}

pub fn extract(grid: &Grid, area: Area) -> Grid {
    Reshape::Frame(area).apply(grid)
}

/// `grid` with `piece` on top; what falls outside is left out.
pub fn stamp(grid: &Grid, piece: &Grid, at: Spot) -> Grid {
    let mut stamped = grid.clone();
    for (pos, cell) in piece.iter() {
        let (row, col) = spot(pos);
        if let Some(target) = grid.size().pos(row + at.0, col + at.1) {
            stamped.set(target, cell);
        }
    }
    stamped
}

/// The side that stays put in a resize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// `anchors` are for the rows, then the columns.
pub fn resize(old: Size, new: Size, anchors: (Anchor, Anchor)) -> Reshape {
    let first = |anchor, old: i32, new: u8| match anchor {
        Anchor::Start => 0,
        Anchor::Middle => (old - i32::from(new)) / 2,
        Anchor::End => old - i32::from(new),
    };
    let (rows, cols) = sides(old);
    Reshape::Frame(Area::at((first(anchors.0, rows, new.rows()), first(anchors.1, cols, new.cols())), new))
}

/// The smallest area that holds everything but holes.
pub fn content(grid: &Grid) -> Option<Area> {
    let used = grid.iter().filter(|&(_, cell)| cell != Cell::Hole);
    used.map(|(pos, _)| Area::spanning(spot(pos), spot(pos))).reduce(|a, b| Area {
        first: Area::spanning(a.first, b.first).first,
        last: Area::spanning(a.last, b.last).last,
    })
}
