//! The dialog that sets up quick play.

use std::time::Duration;

use egui::{ComboBox, Context, Ui};
use llk_core::{Depth, Difficulty, Gravity};
use llk_ui::dialogs::{Reply, ask};
use llk_ui::{tr, words};

use crate::library::quick::{QuickPlay, SIZES};

pub fn show(ctx: &Context, choices: &mut QuickPlay) -> Reply {
    ask(ctx, &tr!("command-quick-play"), 520.0, &[tr!("quick-start")], |ui| {
        egui::Grid::new("quick play").num_columns(2).spacing([20.0, 10.0]).show(ui, |ui| rows(ui, choices));
    })
}

fn rows(ui: &mut Ui, choices: &mut QuickPlay) {
    ui.label(tr!("field-size"));
    ui.horizontal(|ui| {
        for size in SIZES {
            ui.selectable_value(&mut choices.size, size, format!("{} × {}", size.0, size.1));
        }
    });
    ui.end_row();
    ui.label(tr!("field-difficulty"));
    ui.horizontal(|ui| {
        for band in Difficulty::ALL {
            ui.selectable_value(&mut choices.difficulty, band, words::difficulty(band));
        }
    });
    ui.end_row();
    let label = ui.label(tr!("field-gravity"));
    let list = ComboBox::from_id_salt("gravity").selected_text(words::gravity(choices.gravity)).width(180.0);
    let ways = |ui: &mut Ui| {
        for way in Gravity::ALL {
            ui.selectable_value(&mut choices.gravity, way, words::gravity(way));
        }
    };
    list.show_ui(ui, ways).response.labelled_by(label.id);
    ui.end_row();
    ui.label(tr!("quick-reasoning"));
    ui.horizontal(|ui| no_guessing(ui, choices));
    ui.end_row();
    ui.label("");
    ui.weak(promise(choices));
    ui.end_row();
    ui.label(tr!("field-time"));
    let limit = choices.level().rules.time_limit.map(|limit| Duration::from_secs(limit.get().into()));
    ui.horizontal(|ui| {
        ui.checkbox(&mut choices.timed, tr!("quick-timed"));
        ui.weak(limit.map(words::clock).unwrap_or_default());
    });
    ui.end_row();
}

fn no_guessing(ui: &mut Ui, choices: &mut QuickPlay) {
    if !choices.can_avoid_guessing() {
        ui.add_enabled(false, egui::Checkbox::new(&mut false, tr!("quick-no-guessing")));
        return;
    }
    ui.checkbox(&mut choices.no_guessing, tr!("quick-no-guessing"));
    if choices.no_guessing {
        for depth in Depth::ALL {
            ui.selectable_value(&mut choices.depth, depth, tr!("quick-depth", depth = u32::from(depth)));
        }
    }
}

fn promise(choices: &QuickPlay) -> String {
    if !choices.can_avoid_guessing() {
        tr!("quick-needs-no-gravity")
    } else if choices.no_guessing {
        tr!("quick-depth-means", depth = u32::from(choices.depth))
    } else {
        tr!("quick-may-guess")
    }
}
