//! The cells that each drawing tool covers.

use llk_core::level::Size;
use llk_core::{Cell, Grid, Pos};

/// A row and a column, which may lie outside the grid while dragging.
pub type Spot = (i32, i32);

pub fn spot(pos: Pos) -> Spot {
    (pos.row.into(), pos.col.into())
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Spot,
    pub last: Spot,
}

impl Area {
    pub fn spanning(a: Spot, b: Spot) -> Self {
        Self { first: (a.0.min(b.0), a.1.min(b.1)), last: (a.0.max(b.0), a.1.max(b.1)) }
    }

    pub fn at(first: Spot, size: Size) -> Self {
        Self { first, last: (first.0 + i32::from(size.rows()) - 1, first.1 + i32::from(size.cols()) - 1) }
    }

    pub fn sides(self) -> (i32, i32) {
        (self.last.0 - self.first.0 + 1, self.last.1 - self.first.1 + 1)
    }

    pub fn size(self) -> Size {
        Size::clamped(self.sides().0 as usize, self.sides().1 as usize)
    }

    pub fn contains(self, (row, col): Spot) -> bool {
        (self.first.0..=self.last.0).contains(&row) && (self.first.1..=self.last.1).contains(&col)
    }

    /// Whether the middle of a cell lies in the ellipse that fills this area.
    pub fn ellipse_contains(self, (row, col): Spot) -> bool {
        // Shrinking the radii a little rounds the corners of small ellipses too.
        let along = |at: i32, first: i32, side: i32| {
            (2.0 * f64::from(at - first) + 1.0 - f64::from(side)) / (f64::from(side) - 0.2)
        };
        let (rows, cols) = self.sides();
        let is_thin = rows.min(cols) <= 2;
        self.contains((row, col))
            && (is_thin || along(row, self.first.0, rows).hypot(along(col, self.first.1, cols)) <= 1.0)
    }
}

/// A straight line without gaps, both ends included.
pub fn line(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = move |from: i32, to: i32, step: i32| {
        from + (f64::from(to - from) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

/// The cells of the grid that are `inside` a shape: all of them, or only those on its edge.
pub fn figure(size: Size, filled: bool, inside: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let on_edge =
        |(row, col): Spot| ![(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)].into_iter().all(&inside);
    size.positions().map(spot).filter(|&at| inside(at) && (filled || on_edge(at))).collect()
}

/// The cells joined to `start` whose squares are `alike`, given its own and theirs.
pub fn flood(grid: &Grid, start: Pos, alike: impl Fn(Cell, Cell) -> bool) -> Vec<Spot> {
    let is_alike = |pos| grid.get(start).zip(grid.get(pos)).is_some_and(|(first, next)| alike(first, next));
    let mut found = std::collections::HashSet::from([start]);
    let mut frontier = vec![start];
    while let Some(pos) = frontier.pop() {
        frontier.extend(grid.size().neighbours(pos).filter(|&next| is_alike(next) && found.insert(next)));
    }
    found.into_iter().map(spot).collect()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
    HalfTurn,
}

impl Mirror {
    /// `pos` and its reflections.
    pub fn images(self, size: Size, pos: Pos) -> Vec<Pos> {
        let turned = Pos::new(size.rows() - 1 - pos.row, size.cols() - 1 - pos.col);
        let (across, below) = (Pos::new(pos.row, turned.col), Pos::new(turned.row, pos.col));
        match self {
            Self::Off => vec![pos],
            Self::LeftRight => vec![pos, across],
            Self::TopBottom => vec![pos, below],
            Self::Both => vec![pos, across, below, turned],
            Self::HalfTurn => vec![pos, turned],
        }
    }
}
