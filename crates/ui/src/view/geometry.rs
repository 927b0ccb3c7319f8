//! Where cells are on screen. Painting and hit-testing both ask here.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};
use llk_core::{Point, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    size: Size,
    origin: Pos2,
    cell: f32,
}

impl Geometry {
    /// How far outside the grid, in cells, a link on the ring is drawn.
    const RING_OFFSET: f32 = 0.25;

    /// Cells are a whole number of pixels and lie on pixels, which keeps tiles crisp at any scale.
    pub fn centred(size: Size, centre: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        let cell = (cell * pixels_per_point + 0.001).floor().max(1.0) / pixels_per_point;
        let origin = (centre - Self::sides(size) * cell / 2.0).round_to_pixels(pixels_per_point);
        Self { size, origin, cell }
    }

    /// The largest view of the grid and its ring that fits in `room`, with cells of at most `largest` points.
    pub fn fit(size: Size, room: Rect, largest: f32, pixels_per_point: f32) -> Self {
        let cell = (room.size() / (Self::sides(size) + Vec2::splat(0.8))).min_elem().min(largest);
        Self::centred(size, room.center(), cell, pixels_per_point)
    }

    fn sides(size: Size) -> Vec2 {
        vec2(size.cols().into(), size.rows().into())
    }

    /// The side of a cell, in points.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, Self::sides(self.size) * self.cell)
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        self.rect_at((pos.row.into(), pos.col.into()))
    }

    /// The rectangle of a row and column, which may lie outside the grid.
    pub fn rect_at(&self, (row, col): (i32, i32)) -> Rect {
        Rect::from_min_size(self.origin + vec2(col as f32, row as f32) * self.cell, Vec2::splat(self.cell))
    }

    /// Where a link passes `point`.
    pub fn link_point(&self, point: Point) -> Pos2 {
        let centre = self.rect_at((point.row.into(), point.col.into())).center();
        self.bounds().expand(Self::RING_OFFSET * self.cell).clamp(centre)
    }

    /// The row and column under `at`, inside the grid or not.
    pub fn coordinates(&self, at: Pos2) -> (i32, i32) {
        let cells = ((at - self.origin) / self.cell).floor();
        (cells.y as i32, cells.x as i32)
    }

    pub fn pos_at(&self, at: Pos2) -> Option<Pos> {
        let (row, col) = self.coordinates(at);
        self.size.pos(row, col)
    }
}
