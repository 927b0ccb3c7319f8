//! The menus and quick buttons at the top, and the status line.

use egui::{Align, Label, Layout, MenuBar, Panel, RichText, ScrollArea, Ui};
use llk_core::Cell;
use llk_player::kit::command::{Command, Icon};
use llk_player::kit::widgets::{command_button, tool_button};
use llk_player::kit::{text, words};
use llk_player::tr;

use super::palette::cell_name;
use crate::app::{EditorApp, Intent};
use crate::command::{Cmd, MENUS, TOOLS};

pub fn top(ui: &mut Ui, app: &mut EditorApp) {
    Panel::top("menus").show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 32.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if command_button(ui, Cmd::PlayTest, app.is_enabled(Cmd::PlayTest)).clicked() {
                    app.queued.push(Cmd::PlayTest);
                }
                ui.separator();
                for command in [Cmd::Redo, Cmd::Undo, Cmd::Save, Cmd::Open, Cmd::New] {
                    if tool_button(ui, command, app.is_enabled(command), false).clicked() {
                        app.queued.push(command);
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 10.0;
                    MenuBar::new().ui(ui, |ui| menus(ui, app));
                });
            });
        });
    });
}

fn menus(ui: &mut Ui, app: &mut EditorApp) {
    for &(title, groups) in MENUS {
        ui.menu_button(text::get(title), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let height = ui.ctx().content_rect().height() - 60.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &command in *group {
                        if command.menu_item(ui, app.is_enabled(command), app.is_checked(command)) {
                            app.queued.push(command);
                        }
                        if command == Cmd::Open {
                            recent_files(ui, app);
                        }
                    }
                }
            });
        });
    }
}

fn recent_files(ui: &mut Ui, app: &mut EditorApp) {
    let recent = app.workspace.recent.clone();
    let list = |ui: &mut Ui| {
        for path in &recent {
            let name = words::one_line(&path.file_name().unwrap_or_default().to_string_lossy());
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                app.request(ui.ctx(), Intent::Open(path.clone()));
            }
        }
    };
    let menu = ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button((Icon::Clock.unicode().to_string(), tr!("recent-files")), list)
    });
    menu.inner.response.accessible_name(tr!("recent-files"));
}

pub fn replay(ui: &mut Ui, app: &mut EditorApp) {
    if let Some(replay) = &mut app.analysis.replay
        && Panel::bottom("replay").show(ui, |ui| replay.controls(ui)).inner
    {
        app.analysis.replay = None;
    }
}

pub fn status(ui: &mut Ui, app: &EditorApp) {
    Panel::bottom("status").show(ui, |ui| {
        ui.horizontal(|ui| {
            let grid = app.document.grid();
            let (size, tiles, dealt) = (grid.size(), grid.tile_count(), grid.count(Cell::Dealt));
            ui.weak(tr!(
                "status-counts",
                rows = size.rows(),
                cols = size.cols(),
                tiles = tiles,
                dealt = dealt,
                walls = grid.count(Cell::Wall)
            ));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some((pos, cell)) = app.canvas.hovered().and_then(|pos| Some((pos, grid.get(pos)?))) {
                    ui.weak(tr!(
                        "tile-name",
                        name = cell_name(cell, &app.shell.settings),
                        row = pos.row,
                        col = pos.col
                    ));
                }
                if let Some(area) =
                    app.tools.dragged_area().or(app.tools.selection.as_ref().map(|selection| selection.area()))
                {
                    ui.label(format!("{} × {}", area.sides().0, area.sides().1));
                }
                let remark = app.remark.as_ref().filter(|(_, revision)| *revision == app.document.revision());
                let how_to = || {
                    TOOLS
                        .iter()
                        .find(|&&tool| app.is_checked(tool))
                        .map(|tool| text::tip(tool.id()))
                        .unwrap_or_default()
                };
                let text = remark.map_or_else(|| RichText::new(how_to()).weak(), |(remark, _)| RichText::new(remark));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.separator();
                    ui.add(Label::new(text).truncate());
                });
            });
        });
    });
}
