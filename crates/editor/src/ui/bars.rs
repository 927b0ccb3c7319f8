//! The menus and quick buttons at the top, and the status line.

use std::path::PathBuf;

use egui::{Align, Label, Layout, MenuBar, Panel, Response, RichText, ScrollArea, Ui};
use llk_core::{Cell, Grid, Pos};
use llk_ui::art::Looks;
use llk_ui::command::{Command, Icon};
use llk_ui::tr;
use llk_ui::view::Replay;
use llk_ui::widgets::{command_button, tool_button};
use llk_ui::words;

use super::palette::cell_name;
use crate::action::{Action, Actions};
use crate::command::{Choice, Cmd, CommandStates, MENUS, PAINTS, TOOLS};
use crate::model::paint::Paint;
use crate::model::tools::Toolbox;

pub fn top(ui: &mut Ui, states: &CommandStates, recent: &[PathBuf], is_editing: bool) -> Actions {
    let mut actions = Actions::default();
    Panel::top("menus").show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 32.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                let mut offer = |response: Response, command| actions.run_if(response.clicked(), command);
                if is_editing {
                    for command in [Cmd::Share, Cmd::PlayTest] {
                        offer(command_button(ui, command, states.is_enabled(command)), command);
                    }
                    ui.separator();
                    for command in [Cmd::Redo, Cmd::Undo] {
                        offer(tool_button(ui, command, states.is_enabled(command), false), command);
                    }
                    ui.separator();
                }
                offer(command_button(ui, Cmd::Search, states.is_enabled(Cmd::Search)), Cmd::Search);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 10.0;
                    MenuBar::new().ui(ui, |ui| menus(ui, states, recent, &mut actions));
                });
            });
        });
    });
    actions
}

fn menus(ui: &mut Ui, states: &CommandStates, recent: &[PathBuf], actions: &mut Actions) {
    for &(title, groups) in MENUS {
        ui.menu_button(tr!(title), |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let height = ui.ctx().content_rect().height() - 60.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for (index, group) in groups.iter().enumerate() {
                    if index > 0 {
                        ui.separator();
                    }
                    for &command in *group {
                        actions.run_if(
                            command.menu_item(ui, states.is_enabled(command), states.is_checked(command)),
                            command,
                        );
                        if command == Cmd::Open {
                            recent_files(ui, recent, actions);
                        }
                    }
                }
            });
        });
    }
}

fn recent_files(ui: &mut Ui, recent: &[PathBuf], actions: &mut Actions) {
    let list = |ui: &mut Ui| {
        for path in recent {
            let name = words::file_name(path);
            if ui.button(name).on_hover_text(path.display().to_string()).clicked() {
                actions.push(Action::Open(path.clone()));
            }
        }
    };
    let menu = ui.add_enabled_ui(!recent.is_empty(), |ui| {
        ui.menu_button((Icon::Clock.unicode().to_string(), tr!("recent-files")), list)
    });
    menu.inner.response.accessible_name(tr!("recent-files"));
}

pub fn replay(ui: &mut Ui, replay: &mut Replay) -> Actions {
    let mut actions = Actions::default();
    let is_closed = Panel::bottom("replay").show(ui, |ui| replay.controls(ui)).inner;
    actions.run_if(is_closed, Cmd::Watch);
    actions
}

/// Only what there is.
fn counts(grid: &Grid) -> String {
    let mut parts =
        vec![tr!("new-summary", rows = grid.size().rows(), cols = grid.size().cols(), tiles = grid.tile_count())];
    for (id, count) in [
        ("status-dealt", grid.dealt_count()),
        ("status-walls", grid.count(Cell::Wall)),
        ("status-frozen", grid.iter().filter(|(_, cell)| cell.is_frozen()).count()),
        ("status-stones", grid.count(Cell::Stone)),
        ("status-gaps", grid.count(Cell::Gap)),
    ] {
        if count > 0 {
            parts.push(tr!(id, count = count));
        }
    }
    parts.join(" · ")
}

/// How to use what is in hand.
fn tip(tools: &Toolbox) -> String {
    let is_chosen = |command: &&Cmd| matches!(command.choice(), Some(Choice::Paint(paint @ Paint::Mark(_))) if tools.completed(paint) == tools.paint);
    if let Some(mark) = PAINTS.iter().find(is_chosen).filter(|_| tools.tool().uses_the_paint()) {
        return mark.tip();
    }
    let tool = TOOLS.iter().find(|tool| tool.choice() == Some(Choice::Tool(tools.tool())));
    tool.map(|tool| tool.tip()).unwrap_or_default()
}

pub fn status(ui: &mut Ui, grid: &Grid, tools: &Toolbox, hovered: Option<Pos>, remark: Option<&str>, looks: &Looks) {
    Panel::bottom("status").show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.weak(counts(grid));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some((pos, cell)) = hovered.and_then(|pos| Some((pos, grid.get(pos)?))) {
                    ui.weak(tr!("tile-name", name = cell_name(cell, looks), row = pos.row, col = pos.col));
                }
                if let Some(area) = tools.dragged_area().or(tools.selection.as_ref().map(|selection| selection.area()))
                {
                    ui.label(format!("{} × {}", area.sides().0, area.sides().1));
                }
                let text = match remark {
                    Some(remark) => RichText::new(remark),
                    None => RichText::new(tip(tools)).weak(),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.separator();
                    ui.add(Label::new(text).truncate());
                });
            });
        });
    });
}
