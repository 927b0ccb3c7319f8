//! The left panel: tools, mirrors, and what to paint with.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, FontId, Panel, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use llk_core::{Cell, Kind};
use llk_player::art::{Sprite, kind_name, paint_sprites};
use llk_player::kit::command::Command;
use llk_player::kit::settings::Settings;
use llk_player::kit::theme::{self, GAP_SMALL, RED};
use llk_player::kit::widgets::tool_button;
use llk_player::tr;

use crate::app::EditorApp;
use crate::command::{Choice, Cmd, MIRRORS, TOOLS};

const SWATCH: f32 = 40.0;

pub fn cell_name(cell: Cell, settings: &Settings) -> String {
    match cell {
        Cell::Hole => Cmd::PaintHole.label(),
        Cell::Wall => Cmd::PaintWall.label(),
        Cell::Dealt => Cmd::PaintDealt.label(),
        Cell::Fixed(kind) => {
            tr!("kind-name", kind = kind.number(), name = kind_name(kind, settings.tile_set))
        }
    }
}

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    let width = app.workspace.layout.palette_width;
    let panel = Panel::left("palette").default_size(width).size_range(188.0..=360.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        ui.spacing_mut().button_padding = Vec2::splat(GAP_SMALL);
        heading(ui, tr!("menu-tools"));
        buttons(ui, app, TOOLS.iter().copied());
        heading(ui, tr!("mirror-and-fill"));
        buttons(ui, app, MIRRORS.iter().copied().chain([Cmd::Filled]));
        heading(ui, tr!("dealing-heading"));
        buttons(ui, app, [Cmd::Deal, Cmd::Redeal, Cmd::Undeal].into_iter());
        heading(ui, tr!("paint-with", cell = cell_name(app.tools.paint, &app.shell.settings)));
        ui.horizontal(|ui| {
            for command in [Cmd::PaintDealt, Cmd::PaintHole, Cmd::PaintWall] {
                if let Some(Choice::Paint(cell)) = command.choice()
                    && command.explain(swatch(ui, app, cell)).clicked()
                {
                    app.queued.push(command);
                }
            }
        });
        heading(ui, tr!("fixed-kinds"));

        kinds(ui, app);
    });
    app.workspace.layout.palette_width = panel.response.rect.width();
}

fn heading(ui: &mut Ui, text: String) {
    ui.add_space(6.0);
    ui.add(egui::Label::new(egui::RichText::new(text).small().weak()).truncate());
}

fn buttons(ui: &mut Ui, app: &mut EditorApp, commands: impl Iterator<Item = Cmd>) {
    let per_row = ((ui.available_width() + 2.0) / 34.0).max(1.0) as usize;
    for row in commands.collect::<Vec<_>>().chunks(per_row) {
        ui.horizontal(|ui| {
            for &command in row {
                if tool_button(ui, command, app.tools.is_dragging() || app.is_enabled(command), app.is_checked(command))
                    .clicked()
                {
                    app.queued.push(command);
                }
            }
        });
    }
}

fn swatch(ui: &mut Ui, app: &EditorApp, cell: Cell) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    let palette = theme::palette(ui.ctx());
    let chosen = app.tools.paint == cell;
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, cell_name(cell, &app.shell.settings)));
    let face = rect.shrink(3.0).round_to_pixels(ui.pixels_per_point());
    let sprite = Sprite::of(cell, app.shell.settings.tile_set)
        .map_or((Sprite::Dot, palette.text), |sprite| (sprite, Color32::WHITE));
    if cell == Cell::Hole {
        ui.painter().rect(face, 6.0, palette.field, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    }
    paint_sprites(ui.painter(), SWATCH - 6.0, [(sprite.0, face, sprite.1)]);
    if chosen || response.hovered() || response.has_focus() {
        let stroke = if chosen { Stroke::new(2.5, palette.accent) } else { Stroke::new(1.0, palette.weak_text) };
        ui.painter().rect_stroke(rect, 8.0, stroke, StrokeKind::Inside);
    }
    response
}

fn kinds(ui: &mut Ui, app: &mut EditorApp) {
    let counts = app.document.grid().kind_counts();
    let per_row = ((ui.available_width() + 2.0) / (SWATCH + 2.0)).max(1.0) as usize;
    let rows = Kind::all().count().div_ceil(per_row);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, SWATCH, rows, |ui, rows| {
        for row in rows {
            ui.horizontal(|ui| {
                for kind in Kind::all().skip(row * per_row).take(per_row) {
                    let mut response = swatch(ui, app, Cell::Fixed(kind));
                    let mut name = cell_name(Cell::Fixed(kind), &app.shell.settings);
                    if let Some(&count) = counts.get(&kind) {
                        count_badge(ui, response.rect, count, app.has_odd_count());
                        name = tr!("kind-count", name = name, count = count, odd = count % 2);
                        response = response.accessible_name(&name);
                    }
                    if response.on_hover_text(name).clicked() {
                        app.tools.set_paint(Cell::Fixed(kind));
                    }
                }
            });
        }
    });
}

/// An odd count has an exclamation mark. It is red unless dealt tiles will supply the partner.
fn count_badge(ui: &Ui, swatch: Rect, count: usize, is_fault: bool) {
    let text = format!("{count}{}", if count % 2 == 1 { "!" } else { "" });
    let fill = if count % 2 == 1 && is_fault { RED } else { Color32::from_gray(45) };
    let galley = ui.painter().layout_no_wrap(text, FontId::proportional(11.0), Color32::WHITE);
    let badge = Align2::RIGHT_BOTTOM.anchor_size(swatch.right_bottom(), galley.size() + vec2(8.0, 1.0));
    ui.painter().rect_filled(badge, 7.0, fill);
    ui.painter().galley(badge.center() - galley.size() / 2.0, galley, Color32::WHITE);
}
