//! The smaller dialogs: resizing, recovery, the rules and the list of keys.

use egui::{Button, Context, DragValue, ScrollArea, Sense, Ui, Vec2, vec2};
use llk_core::level::Size;
use llk_core::{Cell, Grid, Level};
use llk_ui::command::Command;
use llk_ui::dialogs::{self, Reply, ask};
use llk_ui::view::paint_thumbnail;
use llk_ui::{theme, tr, widgets, words};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use crate::command::MENUS;
use crate::model::document::Document;
use crate::model::reshape::{self, Anchor, Reshape};

pub fn title(document: &Document) -> String {
    match document.cover().map(|cover| words::one_line(&cover.title)) {
        Some(title) if title.is_empty() => tr!("pack-untitled"),
        Some(title) => title,
        None => words::title(document.level()),
    }
}

/// The buttons are Recover and Discard, and act on the `chosen` one of `documents`.
pub fn recover(ctx: &Context, documents: &[&Document], chosen: &mut usize) -> Reply {
    let name = |document: &Document| match &document.path {
        Some(path) => words::one_line(&path.display().to_string()),
        None => title(document),
    };
    ask(ctx, &tr!("recover-title"), 440.0, &[tr!("recover"), tr!("unsaved-discard")], |ui| {
        if let [only] = documents {
            ui.label(tr!("recover-question", name = name(only)));
        } else {
            ui.label(tr!("recover-several", count = documents.len()));
            ScrollArea::vertical().max_height(96.0).show(ui, |ui| {
                for (index, document) in documents.iter().enumerate() {
                    ui.radio_value(chosen, index, name(document));
                }
            });
        }
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 130.0), Sense::hover());
        paint_thumbnail(ui.painter(), room, documents[*chosen].level());
    })
}

pub fn size_fields(ui: &mut Ui, size: &mut Size) {
    let mut sides = [size.rows(), size.cols()];
    ui.horizontal(|ui| {
        for (side, name) in sides.iter_mut().zip([tr!("rows"), tr!("columns")]) {
            let label = ui.label(name);
            ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(0.1)).labelled_by(label.id);
        }
    });
    *size = Size::clamped(sides[0].into(), sides[1].into());
}

pub struct Resize {
    size: Size,
    anchors: (Anchor, Anchor),
}

impl Resize {
    pub fn new(grid: &Grid) -> Self {
        Self { size: grid.size(), anchors: (Anchor::Middle, Anchor::Middle) }
    }

    pub fn reshape(&self, grid: &Grid) -> Reshape {
        reshape::resize(grid.size(), self.size, self.anchors)
    }

    pub fn show(&mut self, ctx: &Context, grid: &Grid) -> Reply {
        ask(ctx, &tr!("resize-title"), 300.0, &[tr!("resize")], |ui| {
            size_fields(ui, &mut self.size);
            ui.label(tr!("anchor"));
            for (row, vertical) in Anchor::iter().enumerate() {
                ui.horizontal(|ui| {
                    for (col, horizontal) in Anchor::iter().enumerate() {
                        let chosen = self.anchors == (vertical, horizontal);
                        let button = Button::new(widgets::icon(if chosen { Icon::Anchor } else { Icon::Dot }, 16.0))
                            .selected(chosen);
                        if ui
                            .add_sized(Vec2::splat(34.0), button)
                            .accessible_name(tr!("anchor-name", place = row * 3 + col))
                            .clicked()
                        {
                            self.anchors = (vertical, horizontal);
                        }
                    }
                });
            }
            let used = |grid: &Grid| grid.size().area() - grid.count(Cell::Hole);
            let lost = used(grid) - used(&self.reshape(grid).apply(grid));
            ui.colored_label(
                theme::palette(ctx).warning,
                if lost > 0 { tr!("resize-loses", count = lost) } else { String::new() },
            );
        })
    }
}

pub fn rules(ctx: &Context, level: &Level) -> Reply {
    let is_open = llk_player::show_rules(ctx, Some(level), level.tile_set.unwrap_or_default());
    if is_open { Reply::Waiting } else { Reply::Cancelled }
}

pub fn keys(ctx: &Context) -> Reply {
    if dialogs::sheet(ctx, &tr!("command-keys"), 700.0, list_keys) { Reply::Waiting } else { Reply::Cancelled }
}

fn list_keys(ui: &mut Ui) {
    ui.label(tr!("keys-mouse"));
    ui.columns(2, |columns| {
        for (index, (title, groups)) in MENUS.iter().enumerate() {
            let ui = &mut columns[usize::from(index >= 3)];
            ui.add_space(theme::GAP);
            ui.colored_label(theme::palette(ui.ctx()).accent, tr!(title));
            egui::Grid::new(title).min_col_width(110.0).min_row_height(16.0).spacing([8.0, 2.0]).show(ui, |ui| {
                for command in groups.iter().copied().flatten().filter(|command| !command.shortcuts().is_empty()) {
                    ui.weak(command.keys(ui.ctx()));
                    ui.label(command.label());
                    ui.end_row();
                }
            });
        }
    });
}
