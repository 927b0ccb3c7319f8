//! Looking at a board during play: fitted, turned or zoomed, and telling a tap from a drag or a pinch.

use egui::{Context, Event, PointerButton, Pos2, Rect, Ui, Vec2};
use llk_core::{Pos, Size};

use super::Geometry;
use crate::command::keys_are_taken;
use crate::layout;
use crate::platform::IS_PAGE;

const LARGEST_CELL: f32 = 110.0;
/// In a compact window, a board whose cells would be smaller is turned, if they gain enough by it.
const COMFORTABLE_CELL: f32 = 36.0;
const GAIN_WORTH_TURNING: f32 = 1.2;
/// In smaller cells the pictures are hard to tell apart.
const TINY_CELL: f32 = 20.0;
/// A press that strays further, in points, is a drag.
const SLIP: f32 = 12.0;
/// A zoomed board goes this far past its edge, so that a tile can be moved out from under a button.
const PAST_THE_EDGE: f32 = 60.0;
const SCROLL_TO_DOUBLE: f32 = 170.0;
/// Tile art is drawn afresh once the zoom has rested this long.
const SECONDS_TO_REST: f64 = 0.15;

/// A button or a finger that is down, with where it was last.
#[derive(Clone, Copy)]
enum Press {
    MayBeTap(Pos2),
    Drag(Pos2),
}

pub struct Camera {
    /// 1 shows the whole board.
    zoom: f32,
    /// From the middle of the room to the middle of the board.
    offset: Vec2,
    /// The room, and the whole board in it.
    fitted: Option<(Rect, Geometry)>,
    press: Option<Press>,
    /// From when a second finger lands until the last one lifts.
    is_pinching: bool,
    /// The side of the tile art from before a zoom, and the time until which it serves.
    held_art: Option<(f32, f64)>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Vec2::ZERO, fitted: None, press: None, is_pinching: false, held_art: None }
    }
}

fn whole_board(ctx: &Context, size: Size, room: Rect) -> Geometry {
    let upright = Geometry::fit(size, room, LARGEST_CELL, ctx.pixels_per_point());
    let turned = Geometry::fit_turned(size, room, LARGEST_CELL, ctx.pixels_per_point());
    let is_worth_it = upright.cell() < COMFORTABLE_CELL && turned.cell() >= upright.cell() * GAIN_WORTH_TURNING;
    if is_worth_it && layout::is_compact(ctx) { turned } else { upright }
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
        matches!(self.press, Some(Press::Drag(_)))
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
        self.held_art = Some((self.geometry(ctx, room, whole).art_side(), ctx.time() + SECONDS_TO_REST));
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
    pub fn look(&mut self, ui: &Ui, size: Size, room: Rect) -> (Geometry, Vec<Pos>) {
        let ctx = ui.ctx();
        let whole = whole_board(ctx, size, room);
        self.fitted = Some((room, whole));
        self.zoom = self.zoom.min(self.most_zoom());
        let is_ours = |at: Pos2| {
            room.contains(at) && !keys_are_taken(ctx) && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        };
        self.read_zoom(ctx, is_ours);
        let taps = self.read_presses(ctx, is_ours);

        let overflow = (whole.bounds().expand(whole.cell() * 0.4).size() * self.zoom - room.size()).max(Vec2::ZERO);
        let reach = (overflow / 2.0 + Vec2::splat(PAST_THE_EDGE)).min(overflow);
        self.offset = self.offset.clamp(-reach, reach);
        if let Some((_, until)) = self.held_art.filter(|_| !self.is_pinching) {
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

    fn read_zoom(&mut self, ctx: &Context, is_ours: impl Fn(Pos2) -> bool) {
        if let Some(pinch) = ctx.input(egui::InputState::multi_touch) {
            (self.is_pinching, self.press) = (true, None);
            if is_ours(pinch.start_pos) {
                self.offset += pinch.translation_delta;
                self.zoom_by(ctx, pinch.zoom_delta, Some(pinch.center_pos));
            }
        } else if let Some(at) = ctx.pointer_hover_pos().filter(|&at| is_ours(at)) {
            let factor =
                ctx.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / SCROLL_TO_DOUBLE).exp2());
            if factor != 1.0 {
                self.zoom_by(ctx, factor, Some(at));
            }
        }
    }

    /// Reads the raw events in order, so that several taps within one frame all count.
    fn read_presses(&mut self, ctx: &Context, is_ours: impl Fn(Pos2) -> bool) -> Vec<Pos2> {
        // A mouse on a board that cannot move need not wait for the release. A browser reports a finger's press twice,
        // the first time as a mouse's, so a page always waits.
        let may_drag = IS_PAGE || self.is_zoomed() || layout::is_touching(ctx);
        let mut taps = Vec::new();
        for event in ctx.input(|input| input.events.clone()) {
            match (event, self.press) {
                _ if self.is_pinching => {}
                (Event::PointerButton { pos, button, pressed: true, .. }, _) if is_ours(pos) => match button {
                    PointerButton::Primary if may_drag => self.press = Some(Press::MayBeTap(pos)),
                    PointerButton::Primary => taps.push(pos),
                    PointerButton::Middle => self.press = Some(Press::Drag(pos)),
                    _ => {}
                },
                (Event::PointerMoved(pos), Some(Press::MayBeTap(from))) if from.distance(pos) <= SLIP => {}
                (Event::PointerMoved(pos), Some(Press::MayBeTap(from) | Press::Drag(from))) => {
                    self.offset += pos - from;
                    self.press = Some(Press::Drag(pos));
                }
                (Event::PointerButton { pos, pressed: false, .. }, Some(press)) => {
                    if let Press::MayBeTap(from) = press
                        && from.distance(pos) <= SLIP
                    {
                        taps.push(from);
                    }
                    self.press = None;
                }
                _ => {}
            }
        }
        // A release can go missing when the window loses the pointer.
        self.press = self.press.filter(|_| ctx.input(|input| input.pointer.any_down()));
        self.is_pinching &= ctx.input(egui::InputState::any_touches);
        taps
    }
}
