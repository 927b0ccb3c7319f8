//! Looking at a board during play: whole, or zoomed and moved about.

use egui::{Context, Pos2, Rect, Ui, Vec2};
use llk_core::{Board, Pos, Rules};

use super::Geometry;
use super::framing::{LARGEST_CELL, whole_board};
use super::gestures::{Gesture, Gestures};
use crate::art::Looks;
use crate::command::keys_are_taken;
use crate::layout;
use crate::platform::IS_PAGE;

/// In smaller cells the pictures are hard to tell apart.
const TINY_CELL: f32 = 20.0;
/// A zoomed board goes this far past its edge, so that a zoom near the edge can keep its anchor still.
const PAST_THE_EDGE: f32 = 60.0;
const SCROLL_TO_DOUBLE: f32 = 170.0;
/// Tile art is drawn afresh once the zoom has rested this long.
const SECONDS_TO_REST: f64 = 0.15;

pub struct Camera {
    /// 1 shows the whole board.
    zoom: f32,
    /// From the middle of the room to the middle of the board.
    offset: Vec2,
    /// The room, and the whole board in it.
    fitted: Option<(Rect, Geometry)>,
    gestures: Gestures,
    /// The side of the tile art from before a zoom, and the time until which it serves.
    held_art: Option<(f32, f64)>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO, fitted: None, gestures: Gestures::default(), held_art: None }
    }
}

impl Camera {
    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn can_zoom_in(&self) -> bool {
        self.zoom < self.most_zoom()
    }

    fn most_zoom(&self) -> f32 {
        self.fitted.map_or(1.0, |(_, whole)| (LARGEST_CELL / whole.cell()).max(1.0))
    }

    /// Whether the board needs a zoom, and has none.
    pub fn has_tiny_cells(&self) -> bool {
        !self.is_zoomed() && self.fitted.is_some_and(|(_, whole)| whole.cell() < TINY_CELL)
    }

    pub fn is_turned(&self) -> bool {
        self.fitted.is_some_and(|(_, whole)| whole.is_turned())
    }

    pub fn is_dragging(&self) -> bool {
        self.gestures.is_mouse_dragging()
    }

    pub fn fit(&mut self) {
        (self.zoom, self.offset, self.held_art) = (1.0, Vec2::ZERO, None);
    }

    /// Whatever is under `anchor` stays there. Without one, the middle does.
    pub fn zoom_by(&mut self, ctx: &Context, factor: f32, anchor: Option<Pos2>) {
        let Some((room, whole)) = self.fitted else { return };
        let zoom = (self.zoom * factor).clamp(1.0, self.most_zoom());
        if zoom.is_nan() {
            return;
        }
        self.held_art = Some((self.geometry(ctx, room, whole).art_size().y, ctx.time() + SECONDS_TO_REST));
        let anchor = anchor.map_or(Vec2::ZERO, |anchor| anchor - room.center());
        self.offset = anchor + (self.offset - anchor) * (zoom / self.zoom);
        // Steps in and out do not cancel exactly.
        self.zoom = if zoom < 1.001 { 1.0 } else { zoom };
    }

    /// Moves no further than it must to bring `cells` into view, and zooms out if they are too far apart.
    pub fn reveal(&mut self, ctx: &Context, cells: &[Pos]) {
        let Some((room, whole)) = self.fitted.filter(|_| self.is_zoomed() && !cells.is_empty()) else { return };
        let span = |geometry: Geometry| {
            let rects = cells.iter().map(|&pos| geometry.rect(pos).expand(geometry.cell() * 0.4));
            rects.fold(Rect::NOTHING, Rect::union)
        };
        let share_that_fits = (room.size() / span(self.geometry(ctx, room, whole)).size()).min_elem();
        if share_that_fits < 1.0 {
            self.zoom_by(ctx, share_that_fits, None);
        }
        let span = span(self.geometry(ctx, room, whole));
        self.offset += (room.min - span.min).max(Vec2::ZERO) + (room.max - span.max).min(Vec2::ZERO);
        ctx.request_repaint();
    }

    /// Follows this frame's wheel, drags and pinches. Returns the view, and the cells that were tapped or clicked.
    pub fn look(&mut self, ui: &Ui, board: &Board, rules: &Rules, looks: &Looks, room: Rect) -> (Geometry, Vec<Pos>) {
        let ctx = ui.ctx();
        let whole = whole_board(ctx, board, rules, looks.stretch(), room);
        self.fitted = Some((room, whole));
        self.zoom = self.zoom.min(self.most_zoom());
        let is_ours = |at: Pos2| {
            room.contains(at) && !keys_are_taken(ctx) && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        self.read_wheel(ctx, is_ours);
        // A browser reports a finger as a mouse before it says that it is a finger, so a page waits for the release.
        let mouse_may_drag = IS_PAGE || self.is_zoomed();
        let mut taps = Vec::new();
        for gesture in self.gestures.read(ctx, mouse_may_drag, is_ours) {
            match gesture {
                Gesture::Tap(at) => taps.push(at),
                Gesture::Drag(by) => self.offset += by,
                Gesture::Pinch { factor, centre } => self.zoom_by(ctx, factor, Some(centre)),
            }
        }

        let overflow = (whole.bounds_with_margin().size() * self.zoom - room.size()).max(Vec2::ZERO);
        let reach = (overflow / 2.0 + Vec2::splat(PAST_THE_EDGE)).min(overflow);
        self.offset = self.offset.clamp(-reach, reach);
        if let Some((_, until)) = self.held_art.filter(|_| !self.gestures.are_fingers_moving()) {
            self.held_art = self.held_art.filter(|_| ctx.time() < until);
            ctx.request_repaint();
        }
        let geometry = self.geometry(ctx, room, whole);
        (geometry, taps.into_iter().filter_map(|at| geometry.pos_at(at)).collect())
    }

    fn geometry(&self, ctx: &Context, room: Rect, whole: Geometry) -> Geometry {
        let (cell, pixels_per_point) = (whole.cell() * self.zoom, ctx.pixels_per_point());
        // Cells snap to whole pixels; scaling the offset alike keeps the zoom's anchor still.
        let snapped = whole.placed(room.center(), cell, pixels_per_point).cell();
        let geometry = whole.placed(room.center() + self.offset * (snapped / cell), snapped, pixels_per_point);
        self.held_art.map_or(geometry, |(side, _)| geometry.with_art_side(side))
    }

    /// The wheel, or a pinch on a touchpad.
    fn read_wheel(&mut self, ctx: &Context, is_ours: impl Fn(Pos2) -> bool) {
        let Some(at) = ctx.pointer_hover_pos().filter(|&at| is_ours(at) && !layout::is_touching(ctx)) else { return };
        let factor = ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_TO_DOUBLE).exp2());
        if factor != 1.0 {
            self.zoom_by(ctx, factor, Some(at));
        }
    }
}
