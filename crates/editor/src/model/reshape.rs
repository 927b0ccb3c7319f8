//! Whole-grid operations. Each gives a new grid, in which new cells are holes.

use llk_core::{Cell, Grid, Pos, Size};

use super::shapes::{Area, Spot, spot};

/// A grid of `size` whose cells come from the places in `grid` that `source` names.
fn sampled(grid: &Grid, size: Size, source: impl Fn(Spot) -> Spot) -> Grid {
    Grid::from_fn(size, |pos| {
        let (row, col) = source(spot(pos));
        grid.size().pos(row, col).map_or(Cell::Hole, |pos| grid[pos])
    })
}

fn sides(grid: &Grid) -> (i32, i32) {
    (grid.size().rows().into(), grid.size().cols().into())
}

pub fn extract(grid: &Grid, area: Area) -> Grid {
    sampled(grid, area.size(), |(row, col)| (row + area.first.0, col + area.first.1))
}

/// `grid` with `piece` on top; what falls outside is left out.
pub fn stamp(grid: &Grid, piece: &Grid, at: Spot) -> Grid {
    Grid::from_fn(grid.size(), |pos| {
        let (row, col) = spot(pos);
        piece.size().pos(row - at.0, col - at.1).map_or(grid[pos], |pos| piece[pos])
    })
}

/// The side that stays put in a resize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    pub const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];
}

/// `anchors` are for the rows, then the columns.
pub fn resize(grid: &Grid, size: Size, anchors: (Anchor, Anchor)) -> Grid {
    let first = |anchor, old: i32, new: u8| match anchor {
        Anchor::Start => 0,
        Anchor::Middle => (old - i32::from(new)) / 2,
        Anchor::End => old - i32::from(new),
    };
    let (rows, cols) = sides(grid);
    extract(grid, Area::at((first(anchors.0, rows, size.rows()), first(anchors.1, cols, size.cols())), size))
}

/// The smallest area that holds every tile and wall.
pub fn content(grid: &Grid) -> Option<Area> {
    let used = grid.iter().filter(|&(_, cell)| cell != Cell::Hole).map(|(pos, _)| Area::spanning(spot(pos), spot(pos)));
    used.reduce(|a, b| Area {
        first: Area::spanning(a.first, b.first).first,
        last: Area::spanning(a.last, b.last).last,
    })
}

/// What leaves one side comes in at the other, so nothing is lost.
pub fn shift(grid: &Grid, (down, right): Spot) -> Grid {
    let (rows, cols) = sides(grid);
    sampled(grid, grid.size(), |(row, col)| ((row - down).rem_euclid(rows), (col - right).rem_euclid(cols)))
}

pub fn flip_left_right(grid: &Grid) -> Grid {
    sampled(grid, grid.size(), |(row, col)| (row, sides(grid).1 - 1 - col))
}

pub fn flip_top_bottom(grid: &Grid) -> Grid {
    sampled(grid, grid.size(), |(row, col)| (sides(grid).0 - 1 - row, col))
}

fn transpose(grid: &Grid) -> Grid {
    let size = Size::clamped(grid.size().cols().into(), grid.size().rows().into());
    Grid::from_fn(size, |pos| grid[Pos::new(pos.col, pos.row)])
}

pub fn rotate_right(grid: &Grid) -> Grid {
    flip_left_right(&transpose(grid))
}

pub fn rotate_left(grid: &Grid) -> Grid {
    flip_top_bottom(&transpose(grid))
}

/// Puts `added` empty rows where the `removed` rows from `first` on were. `None` if no row or too many would be left.
pub fn splice_rows(grid: &Grid, first: i32, removed: i32, added: i32) -> Option<Grid> {
    let size = Size::new((sides(grid).0 - removed + added).try_into().ok()?, grid.size().cols().into())?;
    Some(sampled(grid, size, |(row, col)| match row - first {
        ..0 => (row, col),
        past if past < added => (-1, col),
        _ => (row - added + removed, col),
    }))
}

pub fn splice_cols(grid: &Grid, first: i32, removed: i32, added: i32) -> Option<Grid> {
    splice_rows(&transpose(grid), first, removed, added).as_ref().map(transpose)
}
