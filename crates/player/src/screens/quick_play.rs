//! The dialog that sets up quick play.

use std::time::Duration;

use egui::{ComboBox, Context, Ui};
use llk_core::{Depth, Difficulty, Gravity};
use llk_ui::dialogs::{Reply, ask};
use llk_ui::layout::{field, is_short};
use llk_ui::{tr, words};

use crate::library::quick::{QuickPlay, SIZES};

pub fn show(ctx: &Context, choices: &mut QuickPlay) -> Reply {
    ask(ctx, &tr!("command-quick-play"), 560.0, &[tr!("quick-start")], |ui| rows(ui, choices))
}

fn rows(ui: &mut Ui, choices: &mut QuickPlay) {
    field(ui, &tr!("field-size"), |ui, _| {
        for size in SIZES {
            ui.selectable_value(&mut choices.size, size, format!("{} × {}", size.0, size.1));
        }
    });
    field(ui, &tr!("field-difficulty"), |ui, _| {
        for band in Difficulty::ALL {
            ui.selectable_value(&mut choices.difficulty, band, words::difficulty(band));
        }
    });
    field(ui, &tr!("field-gravity"), |ui, label| {
        let list = ComboBox::from_id_salt("gravity").selected_text(words::gravity(choices.gravity)).width(180.0);
        let ways = |ui: &mut Ui| {
            for way in Gravity::ALL {
                ui.selectable_value(&mut choices.gravity, way, words::gravity(way));
            }
        };
        list.show_ui(ui, ways).response.labelled_by(label);
    });
    field(ui, &tr!("quick-reasoning"), |ui, _| {
        no_guessing(ui, choices);
        if !is_short(ui.ctx()) {
            ui.end_row();
        }
        ui.weak(promise(choices));
    });
    field(ui, &tr!("field-time"), |ui, _| {
        let limit = choices.level().rules.time_limit.map(|limit| Duration::from_secs(limit.get().into()));
        ui.checkbox(&mut choices.timed, tr!("quick-timed"));
        ui.weak(limit.map(words::clock).unwrap_or_default());
    });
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
