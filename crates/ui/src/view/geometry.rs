//! Where cells are on screen. Painting and hit-testing both ask here.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};
use llk_core::Pos;
use llk_core::board::Point;
use llk_core::level::Size;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    size: Size,
    /// The corners of the part that is shown. Only holes lie beyond it.
    first: Pos,
    last: Pos,
    /// The room on each side of that part, in cells, for links and arrows.
    margin: f32,
    origin: Pos2,
    /// The height of a cell.
    cell: f32,
    /// The width of a cell in its heights. Only a lesson has wide ones.
    stretch: f32,
    /// That width in points.
    width: f32,
    /// Shown a quarter turn clockwise. The tiles themselves stay upright.
    is_turned: bool,
    /// The height at which tile art is drawn, before it is scaled to the cell.
    art_side: f32,
}

impl Geometry {
    const USUAL_MARGIN: f32 = 0.4;
    /// How far out in the margin a link on the ring is drawn.
    const RING_SHARE: f32 = 0.625;

    /// Cells are a whole number of pixels and lie on pixels, which keeps tiles crisp at any scale.
    pub fn centred(size: Size, centre: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        Self::upright(size).placed(centre, cell, pixels_per_point)
    }

    /// It has yet to be fitted or placed, as do the results of the next three.
    pub(super) fn upright(size: Size) -> Self {
        let (first, last) = (Pos::new(0, 0), Pos::new(size.rows() - 1, size.cols() - 1));
        let margin = Self::USUAL_MARGIN;
        Self {
            size,
            first,
            last,
            margin,
            origin: Pos2::ZERO,
            cell: 1.0,
            stretch: 1.0,
            width: 1.0,
            is_turned: false,
            art_side: 1.0,
        }
    }

    pub(super) fn turned(self) -> Self {
        Self { is_turned: true, ..self }
    }

    pub(super) fn cropped(self, first: Pos, last: Pos) -> Self {
        Self { first, last, ..self }
    }

    pub(super) fn with_margin(self, margin: f32) -> Self {
        Self { margin, ..self }
    }

    /// The same way up, around another middle and with other cells.
    pub(super) fn placed(self, centre: Pos2, cell: f32, pixels_per_point: f32) -> Self {
        let cell = (cell * pixels_per_point + 0.001).floor().max(1.0) / pixels_per_point;
        let width = (cell * self.stretch * pixels_per_point).round() / pixels_per_point;
        let origin = (centre - self.sides() * vec2(width, cell) / 2.0).round_to_pixels(pixels_per_point);
        Self { origin, cell, width, art_side: cell, ..self }
    }

    /// The largest view of the grid and its ring that fits in `room`, with cells of at most `largest` points.
    pub fn fit(size: Size, room: Rect, largest: f32, pixels_per_point: f32) -> Self {
        Self::upright(size).fitted(room, largest, pixels_per_point)
    }

    pub(super) fn fitted(self, room: Rect, largest: f32, pixels_per_point: f32) -> Self {
        let cell = (room.size() / (self.sides() + Vec2::splat(2.0 * self.margin))).min_elem().min(largest);
        self.placed(room.center(), cell, pixels_per_point)
    }

    /// [`Self::fitted`], with cells up to `most` times as wide as they are high, as far as the room has width to spare.
    /// A low cell gets the width of an ample one, so that its words can stand on one line.
    pub(super) fn stretched(self, most: f32, room: Rect, largest: f32, pixels_per_point: f32) -> Self {
        const AMPLE_HEIGHT: f32 = 60.0;
        let square = self.fitted(room, largest, pixels_per_point);
        let most = if most > 1.0 { most * (AMPLE_HEIGHT / square.cell).clamp(1.0, 1.6) } else { 1.0 };
        let widest = (room.width() - 2.0 * self.margin * square.cell) / self.sides().x - 0.5;
        let stretch = (widest / square.cell).min(most).max(1.0);
        Self { stretch, ..square }.placed(room.center(), square.cell, pixels_per_point)
    }

    pub(super) fn with_art_side(self, art_side: f32) -> Self {
        Self { art_side, ..self }
    }

    /// The cells across the screen, and down it.
    fn sides(&self) -> Vec2 {
        let sides = vec2((self.last.col - self.first.col + 1).into(), (self.last.row - self.first.row + 1).into());
        if self.is_turned { sides.yx() } else { sides }
    }

    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    /// The size of a cell, except in the middle of a zoom.
    pub fn art_size(&self) -> Vec2 {
        vec2(self.art_side * self.stretch, self.art_side)
    }

    /// Which way a step of rows and columns goes on the screen.
    pub fn way_of(&self, (rows, cols): (i32, i32)) -> Vec2 {
        if self.is_turned { vec2(-rows as f32, cols as f32) } else { vec2(cols as f32, rows as f32) }
    }

    /// The rows and columns of a step that goes so far down and right on the screen.
    pub fn step_of(&self, (down, right): (i32, i32)) -> (i32, i32) {
        if self.is_turned { (-right, down) } else { (down, right) }
    }

    /// The height of a cell, in points. Unless it is wide, that is also its width.
    pub fn cell(&self) -> f32 {
        self.cell
    }

    pub fn cell_size(&self) -> Vec2 {
        vec2(self.width, self.cell)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The first and the last cell of the part that is shown.
    pub fn corners(&self) -> (Pos, Pos) {
        (self.first, self.last)
    }

    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.origin, self.sides() * self.cell_size())
    }

    pub(super) fn bounds_with_margin(&self) -> Rect {
        self.bounds().expand(self.margin * self.cell)
    }

    pub fn rect(&self, pos: Pos) -> Rect {
        self.rect_at((pos.row.into(), pos.col.into()))
    }

    /// The rectangle of a row and column, which may lie outside the grid.
    pub fn rect_at(&self, (row, col): (i32, i32)) -> Rect {
        let (top, bottom, left) = self.edges();
        let (x, y) = if self.is_turned { (bottom - row, col - left) } else { (col - left, row - top) };
        Rect::from_min_size(self.origin + vec2(x as f32, y as f32) * self.cell_size(), self.cell_size())
    }

    /// Where a link passes `point`.
    pub fn link_point(&self, point: Point) -> Pos2 {
        let centre = self.rect_at((point.row.into(), point.col.into())).center();
        self.bounds().expand(Self::RING_SHARE * self.margin * self.cell).clamp(centre)
    }

    /// The row and column under `at`, inside the grid or not.
    pub fn coordinates(&self, at: Pos2) -> (i32, i32) {
        let cells = ((at - self.origin) / self.cell_size()).floor();
        let (x, y) = (cells.x as i32, cells.y as i32);
        let (top, bottom, left) = self.edges();
        if self.is_turned { (bottom - x, left + y) } else { (top + y, left + x) }
    }

    /// The first and the last row that is shown, and the first column.
    fn edges(&self) -> (i32, i32, i32) {
        (self.first.row.into(), self.last.row.into(), self.first.col.into())
    }

    pub fn pos_at(&self, at: Pos2) -> Option<Pos> {
        let (row, col) = self.coordinates(at);
        self.size.pos(row, col)
    }
}
