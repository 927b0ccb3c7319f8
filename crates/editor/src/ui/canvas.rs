//! The canvas: zooming, panning, and handing the pointer to the tools.

use egui::accesskit::Role;
use egui::{
    CentralPanel, CursorIcon, Event, Frame, Key, PointerButton, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetInfo,
};
use llk_core::{Pos, Size};
use llk_player::kit::command::keys_are_taken;
use llk_player::kit::theme::GAP_LARGE;
use llk_player::kit::widgets;
use llk_player::tr;
use llk_player::view::Geometry;

use crate::app::EditorApp;
use crate::model::shapes::spot;
use crate::model::tools::Tool;

const LARGEST_FITTED_CELL: f32 = 64.0;
const ZOOM_RANGE: (f32, f32) = (5.0, 128.0);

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
}

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    CentralPanel::default().frame(Frame::NONE).show(ui, |ui| {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("canvas")));
        let lay_out =
            |app: &mut EditorApp| app.canvas.lay_out(app.document.grid().size(), response.rect, ui.pixels_per_point());
        let geometry = lay_out(app);
        read_input(ui, app, &response, &geometry);
        let geometry = lay_out(app);
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| response.contains_pointer());
        let hovered = pointer.and_then(|at| geometry.pos_at(at));
        if std::mem::replace(&mut app.canvas.hovered, hovered) != hovered {
            // The status line was drawn before.
            ui.ctx().request_repaint();
        }
        if pointer.is_some() {
            ui.ctx().set_cursor_icon(cursor(ui, app));
        }
        widgets::paint_backdrop(&painter, response.rect);
        match &mut app.analysis.replay {
            Some(replay) => replay.paint(&painter, &geometry, &app.shell.settings),
            None => super::overlays::paint(&painter, &geometry, app),
        }
    });
}

fn is_space_held(ui: &Ui) -> bool {
    ui.input(|input| input.key_down(Key::Space)) && !ui.ctx().text_edit_focused()
}

fn cursor(ui: &Ui, app: &EditorApp) -> CursorIcon {
    let selection = app.tools.selection.as_ref().zip(app.canvas.hovered);
    match app.canvas.drag {
        Some(Drag::Pan(..)) => CursorIcon::Grabbing,
        _ if is_space_held(ui) => CursorIcon::Grab,
        _ if app.tools.tool() == Tool::Swap => CursorIcon::Move,
        _ if selection.is_some_and(|(selection, pos)| selection.area().contains(spot(pos))) => CursorIcon::Move,
        _ => CursorIcon::Crosshair,
    }
}

/// Reads the raw events in order, so that a fast stroke follows the pointer's whole path.
fn read_input(ui: &Ui, app: &mut EditorApp, response: &Response, geometry: &Geometry) {
    let ctx = ui.ctx();
    // The panels' resize handles reach a little way into the canvas.
    let is_free = |at: Pos2| {
        response.rect.shrink2(egui::vec2(5.0, 0.0)).contains(at)
            && ctx.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
            && !keys_are_taken(ctx)
    };
    for event in ui.input(|input| input.events.clone()) {
        match (event, app.canvas.drag) {
            (Event::PointerButton { pos, button, pressed: true, modifiers }, None) if is_free(pos) => {
                ui.memory_mut(|memory| memory.stop_text_input());
                if button == PointerButton::Middle || app.analysis.replay.is_some() || is_space_held(ui) {
                    app.canvas.drag = Some(Drag::Pan(button, pos));
                } else if modifiers.alt {
                    app.tools.pick(app.document.grid(), geometry.coordinates(pos));
                } else if matches!(button, PointerButton::Primary | PointerButton::Secondary) {
                    app.canvas.drag = Some(Drag::Draw(button));
                    app.tools.press(&mut app.document, geometry.coordinates(pos), button == PointerButton::Secondary);
                }
            }
            (Event::PointerMoved(pos), Some(Drag::Draw(_))) => {
                app.tools.drag(&mut app.document, geometry.coordinates(pos));
            }
            (Event::PointerMoved(pos), Some(Drag::Pan(button, from))) => {
                app.canvas.camera().into_iter().for_each(|(_, camera)| camera.offset += pos - from);
                app.canvas.drag = Some(Drag::Pan(button, pos));
            }
            (Event::PointerButton { button, pressed: false, .. }, Some(Drag::Draw(held) | Drag::Pan(held, _)))
                if button == held =>
            {
                end_drag(app);
            }
            _ => {}
        }
    }
    // A release can go missing when the window loses the pointer.
    if !ui.input(|input| input.pointer.any_down()) && (app.canvas.drag.is_some() || app.tools.is_dragging()) {
        end_drag(app);
    }
    if let Some(at) = ctx.pointer_hover_pos().filter(|&at| is_free(at)) {
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 250.0).exp());
        if factor != 1.0 {
            app.canvas.zoom_by(factor, Some(at));
        }
    }
}

fn end_drag(app: &mut EditorApp) {
    app.canvas.drag = None;
    app.tools.release(&mut app.document);
}
