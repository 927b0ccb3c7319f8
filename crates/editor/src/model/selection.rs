//! A selected rectangle. Once moved or pasted it floats: what it covers comes back when it moves on.

use llk_core::level::Size;
use llk_core::{Cell, Grid, Pos};

use super::reshape::{self, Reshape};
use super::shapes::{Area, Spot, spot};

#[derive(Clone, Debug)]
pub struct Selection {
    area: Area,
    floating: Option<Layers>,
}

#[derive(Clone, Debug)]
struct Layers {
    under: Grid,
    piece: Grid,
    /// What is under the piece shows through its holes.
    is_sheer: bool,
}

impl Layers {
    fn merged(&self, at: Spot) -> Grid {
        let below = reshape::extract(&self.under, Area::at(at, self.piece.size()));
        let piece = Grid::from_fn(self.piece.size(), |pos| {
            let own = self.piece.get(pos).filter(|&cell| !self.is_sheer || cell != Cell::Hole);
            own.or(below.get(pos)).unwrap_or(Cell::Hole)
        });
        reshape::stamp(&self.under, &piece, at)
    }
}

impl Selection {
    pub fn new(area: Area) -> Self {
        Self { area, floating: None }
    }

    pub fn all(grid: &Grid) -> Self {
        Self::new(Area::at((0, 0), grid.size()))
    }

    /// Floats `piece` over `grid`, as near to `at` as it fits. The grid grows if the piece is larger.
    pub fn paste(grid: &Grid, piece: Grid, at: Spot) -> (Self, Grid) {
        Self::place(Layers { under: grid.clone(), piece, is_sheer: false }, at)
    }

    /// The same, but the holes of `piece` cover nothing.
    pub fn stamp(grid: &Grid, piece: Grid, at: Spot) -> (Self, Grid) {
        Self::place(Layers { under: grid.clone(), piece, is_sheer: true }, at)
    }

    fn place(layers: Layers, at: Spot) -> (Self, Grid) {
        let (old, new) = (layers.under.size(), layers.piece.size());
        let size = Size::clamped(old.rows().max(new.rows()).into(), old.cols().max(new.cols()).into());
        let fitting = |at: i32, room: u8, side: u8| at.clamp(0, (room - side).into());
        let at = (fitting(at.0, size.rows(), new.rows()), fitting(at.1, size.cols(), new.cols()));
        Self::float(Layers { under: reshape::extract(&layers.under, Area::at((0, 0), size)), ..layers }, at)
    }

    fn float(layers: Layers, at: Spot) -> (Self, Grid) {
        let grid = layers.merged(at);
        (Self { area: Area::at(at, layers.piece.size()), floating: Some(layers) }, grid)
    }

    pub fn area(&self) -> Area {
        self.area
    }

    fn layers(&self, grid: &Grid) -> Layers {
        // Any other edit since it was floated has set it down.
        let current = |layers: &&Layers| layers.merged(self.area.first) == *grid;
        self.floating.as_ref().filter(current).cloned().unwrap_or_else(|| Layers {
            under: reshape::stamp(grid, &Grid::filled(self.area.size(), Cell::Hole), self.area.first),
            piece: reshape::extract(grid, self.area),
            is_sheer: false,
        })
    }

    pub fn contents(&self, grid: &Grid) -> Grid {
        self.layers(grid).piece
    }

    /// The grid without the selected cells.
    pub fn deleted(&self, grid: &Grid) -> Grid {
        self.layers(grid).under
    }

    /// It stops at the edges of the grid, so that no cell is lost over them.
    pub fn moved(&self, grid: &Grid, (down, right): Spot) -> (Self, Grid) {
        Self::place(self.layers(grid), (self.area.first.0 + down, self.area.first.1 + right))
    }

    /// Where the cell at `pos` is once this selection has become `later`, by a move and perhaps a `turn`.
    pub fn follow(&self, later: &Self, turn: Option<Reshape>, pos: Pos) -> Option<Pos> {
        let (size, (row, col)) = (self.area.size(), spot(pos));
        let Some(mut within) = size.pos(row - self.area.first.0, col - self.area.first.1) else { return Some(pos) };
        if let Some(turn) = turn {
            within = turn.target(size, within)?;
        }
        let ((row, col), (top, left)) = (spot(within), later.area.first);
        Some(Pos::new((top + row).try_into().ok()?, (left + col).try_into().ok()?))
    }

    /// Flips or rotates the selected cells about their middle.
    pub fn transformed(&self, grid: &Grid, turn: Reshape) -> (Self, Grid) {
        let layers = self.layers(grid);
        let piece = turn.apply(&layers.piece);
        let (old, new) = (self.area.sides(), Area::at((0, 0), piece.size()).sides());
        Self::place(
            Layers { piece, ..layers },
            (self.area.first.0 + (old.0 - new.0) / 2, self.area.first.1 + (old.1 - new.1) / 2),
        )
    }
}
