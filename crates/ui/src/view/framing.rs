//! Showing a whole board as large as its room allows: cut to what it holds, and turned if that helps.

use egui::{Context, Rect};
use llk_core::level::Size;
use llk_core::{Board, Cell, Gravity, Pos, Rules};

use super::Geometry;
use crate::layout;

pub(super) const LARGEST_CELL: f32 = 110.0;
/// In a compact window, a board whose cells would be smaller is turned, if they gain enough by it.
const AMPLE_CELL: f32 = 72.0;
/// Turning also turns gravity, which is worth it only for cells smaller than this.
const USABLE_CELL: f32 = 36.0;
const GAIN_WORTH_TURNING: f32 = 1.12;
/// The margins of a compact window, in cells, for links that run outside and for a fence.
const MARGIN_FOR_LINKS: f32 = 0.2;
const MARGIN_FOR_FENCE: f32 = 0.05;

/// `stretch` is how many times as wide as high the tiles would like to be.
pub(super) fn whole_board(ctx: &Context, board: &Board, rules: &Rules, stretch: f32, room: Rect) -> Geometry {
    // A link needs one row of holes at most. Inside a fence that row must show; outside, the margin stands for it.
    let spare = u8::from(!rules.outside);
    // This stays the same throughout a game, since a tile leaves a gap and not a hole.
    let (first, last) = corners_in_use(board.size(), |pos| board.cell(pos) != Some(Cell::Hole), spare);
    let cropped = Geometry::upright(board.size()).cropped(first, last);
    let fit = |geometry: Geometry| geometry.stretched(stretch, room, LARGEST_CELL, ctx.pixels_per_point());
    // The height of a tile that has the wanted shape and fits into a cell.
    let useful = |geometry: Geometry| geometry.cell().min(geometry.cell_size().x / stretch);
    if !layout::is_compact(ctx) && stretch == 1.0 {
        return fit(cropped);
    }
    let (tight, large_enough) = match (rules.gravity, rules.outside) {
        (Gravity::Off, _) if !layout::is_compact(ctx) => (cropped, AMPLE_CELL),
        (Gravity::Off, true) => (cropped.with_margin(MARGIN_FOR_LINKS), AMPLE_CELL),
        (Gravity::Off, false) => (cropped.with_margin(MARGIN_FOR_FENCE), AMPLE_CELL),
        // The arrows need the whole margin.
        _ => (cropped, USABLE_CELL),
    };
    let (upright, turned) = (fit(tight), fit(tight.turned()));
    let is_worth_turning = useful(upright) < large_enough && useful(turned) >= useful(upright) * GAIN_WORTH_TURNING;
    if is_worth_turning { turned } else { upright }
}

/// The first and the last cell of the part that is not an empty margin, with `spare` rows and columns around it.
pub(super) fn corners_in_use(size: Size, is_used: impl Fn(Pos) -> bool, spare: u8) -> (Pos, Pos) {
    let used = || size.positions().filter(|&pos| is_used(pos));
    let span = |along: fn(Pos) -> u8, side: u8| {
        let (first, last) = (used().map(along).min().unwrap_or(0), used().map(along).max().unwrap_or(side - 1));
        (first.saturating_sub(spare), (last + spare).min(side - 1))
    };
    let (top, bottom) = span(|pos| pos.row, size.rows());
    let (left, right) = span(|pos| pos.col, size.cols());
    (Pos::new(top, left), Pos::new(bottom, right))
}
