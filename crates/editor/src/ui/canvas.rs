//! The canvas: zooming, panning, and handing the pointer to the tools.

use egui::accesskit::Role;
use egui::{
    CentralPanel, Context, CursorIcon, Event, Frame, Key, Painter, PointerButton, Pos2, Rect, Response, Sense, Ui,
    Vec2, WidgetInfo,
};
use llk_core::level::Size;
use llk_core::{Level, Pos};
use llk_ui::command::keys_are_taken;
use llk_ui::theme::GAP_LARGE;
use llk_ui::tr;
use llk_ui::view::Geometry;
use llk_ui::widgets;

use crate::action::{Action, Actions, Pointer};
use crate::model::shapes::spot;
use crate::model::tools::{Tool, Toolbox};

const LARGEST_FITTED_CELL: f32 = 160.0;
const ZOOM_RANGE: (f32, f32) = (5.0, 200.0);

#[derive(Clone, Copy)]
struct Camera {
    cell: f32,
    /// From the middle of the canvas to the middle of the grid.
    offset: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Draw(PointerButton),
    Pan(PointerButton, Pos2),
}

#[derive(Default)]
pub struct Canvas {
    /// `None` keeps the whole grid in view.
    camera: Option<Camera>,
    /// The canvas and its cells as last drawn.
    shown: Option<(Rect, Geometry)>,
    hovered: Option<Pos>,
    drag: Option<Drag>,
    /// How many of this pass's events `follow_stroke` has dealt with.
    events_followed: usize,
}

impl Canvas {
    pub fn geometry(&self) -> Option<Geometry> {
        self.shown.map(|(_, geometry)| geometry)
    }

    pub fn hovered(&self) -> Option<Pos> {
        self.hovered.filter(|&pos| self.geometry().is_some_and(|geometry| geometry.size().contains(pos)))
    }

    pub fn fit(&mut self) {
        self.camera = None;
    }

    fn camera(&mut self) -> Option<(Rect, &mut Camera)> {
        let (room, geometry) = self.shown?;
        let fitted = Camera { cell: geometry.cell(), offset: geometry.bounds().center() - room.center() };
        Some((room, self.camera.get_or_insert(fitted)))
    }

    /// Whatever is under `anchor` stays there.
    pub fn zoom_by(&mut self, factor: f32, anchor: Option<Pos2>) {
        let Some((room, camera)) = self.camera() else { return };
        let cell = (camera.cell * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        let anchor = anchor.map_or(Vec2::ZERO, |anchor| anchor - room.center());
        *camera = Camera { cell, offset: anchor + (camera.offset - anchor) * (cell / camera.cell) };
    }

    fn lay_out(&mut self, size: Size, room: Rect, pixels_per_point: f32) -> Geometry {
        if self.geometry().is_some_and(|geometry| geometry.size() != size) {
            self.fit();
        }
        let geometry = match &mut self.camera {
            None => Geometry::fit(size, room.shrink(GAP_LARGE), LARGEST_FITTED_CELL, pixels_per_point),
            Some(camera) => {
                // Some of the grid always stays in view.
                let grid = egui::vec2(size.cols().into(), size.rows().into()) * camera.cell;
                let reach = ((grid + room.size()) / 2.0 - Vec2::splat(GAP_LARGE)).max(Vec2::ZERO);
                camera.offset = camera.offset.clamp(-reach, reach);
                // Cells snap to whole pixels; scaling the offset alike keeps the zoom's anchor still.
                let snapped = Geometry::centred(size, room.center(), camera.cell, pixels_per_point).cell();
                Geometry::centred(
                    size,
                    room.center() + camera.offset * (snapped / camera.cell),
                    snapped,
                    pixels_per_point,
                )
            }
        };
        self.shown = Some((room, geometry));
        geometry
    }

    /// Goes on with a stroke before anything is drawn. Otherwise each of its frames would be drawn twice.
    pub fn follow_stroke(&mut self, ctx: &Context) -> Actions {
        let mut actions = Actions::default();
        self.events_followed = 0;
        let (Some(Drag::Draw(_)), Some(geometry)) = (self.drag, self.geometry()) else { return actions };
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { .. } => break,
                Event::PointerMoved(pos) => actions.push(Action::Pointer(Pointer::Drag(geometry.coordinates(pos)))),
                _ => {}
            }
            self.events_followed += 1;
        }
        actions
    }

    /// `paint` draws the cells, given the one that is hovered. While a replay `is_watching`, the pointer only pans.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        level: &Level,
        tools: &Toolbox,
        is_watching: bool,
        paint: impl FnOnce(&Painter, &Geometry, Option<Pos>),
    ) -> Actions {
        let size = level.grid.size();
        let panel = CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
            let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("canvas")));
            let geometry = self.lay_out(size, response.rect, ui.pixels_per_point());
            let mut actions = self.read_input(ui, &response, &geometry, is_watching);
            // A release can go missing when the window loses the pointer.
            if !ui.input(|input| input.pointer.any_down()) && (self.drag.take().is_some() || tools.is_dragging()) {
                actions.push(Action::Pointer(Pointer::Release));
            }
            let geometry = self.lay_out(size, response.rect, ui.pixels_per_point());
            let pointer = ui.ctx().pointer_hover_pos().filter(|_| response.contains_pointer());
            let hovered = pointer.and_then(|at| geometry.pos_at(at));
            if std::mem::replace(&mut self.hovered, hovered) != hovered {
                // The status line was drawn before.
                ui.ctx().request_repaint();
            }
            if pointer.is_some() {
                ui.ctx().set_cursor_icon(self.cursor(ui, tools));
            }
            widgets::paint_level_backdrop(&painter, response.rect, level.backdrop);
            paint(&painter, &geometry, hovered);
            actions
        });
        panel.inner
    }

    fn cursor(&self, ui: &Ui, tools: &Toolbox) -> CursorIcon {
        let selection = tools.selection.as_ref().zip(self.hovered);
        match self.drag {
            Some(Drag::Pan(..)) => CursorIcon::Grabbing,
            _ if is_space_held(ui) => CursorIcon::Grab,
            _ if tools.tool() == Tool::Swap => CursorIcon::Move,
            _ if selection.is_some_and(|(selection, pos)| selection.area().contains(spot(pos))) => CursorIcon::Move,
            _ => CursorIcon::Crosshair,
        }
    }

    /// Reads the raw events in order, so that a fast stroke follows the pointer's whole path.
    fn read_input(&mut self, ui: &Ui, response: &Response, geometry: &Geometry, is_watching: bool) -> Actions {
        let mut actions = Actions::default();
        let ctx = ui.ctx();
        // The panels' resize handles reach a little way into the canvas.
        let is_free = |at: Pos2| {
            response.rect.shrink2(egui::vec2(5.0, 0.0)).contains(at)
                && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
                && !keys_are_taken(ctx)
        };
        for event in ui.input(|input| input.events.clone()).into_iter().skip(self.events_followed) {
            match (event, self.drag) {
                (Event::PointerButton { pos, button, pressed: true, modifiers }, None) if is_free(pos) => {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    if button == PointerButton::Middle || is_watching || is_space_held(ui) {
                        self.drag = Some(Drag::Pan(button, pos));
                    } else if modifiers.alt {
                        actions.push(Action::Pointer(Pointer::Pick(geometry.coordinates(pos))));
                    } else if matches!(button, PointerButton::Primary | PointerButton::Secondary) {
                        self.drag = Some(Drag::Draw(button));
                        let is_erasing = button == PointerButton::Secondary;
                        actions.push(Action::Pointer(Pointer::Press { at: geometry.coordinates(pos), is_erasing }));
                    }
                }
                (Event::PointerMoved(pos), Some(Drag::Draw(_))) => {
                    actions.push(Action::Pointer(Pointer::Drag(geometry.coordinates(pos))));
                }
                (Event::PointerMoved(pos), Some(Drag::Pan(button, from))) => {
                    if let Some((_, camera)) = self.camera() {
                        camera.offset += pos - from;
                    }
                    self.drag = Some(Drag::Pan(button, pos));
                }
                (Event::PointerButton { button, pressed: false, .. }, Some(Drag::Draw(held) | Drag::Pan(held, _)))
                    if button == held =>
                {
                    self.drag = None;
                    actions.push(Action::Pointer(Pointer::Release));
                }
                _ => {}
            }
        }

        if let Some(at) = ctx.pointer_hover_pos().filter(|&at| is_free(at)) {
            let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp());
            if factor != 1.0 {
                self.zoom_by(factor, Some(at));
            }
        }
        actions
    }
}

fn is_space_held(ui: &Ui) -> bool {
    ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused()
}
