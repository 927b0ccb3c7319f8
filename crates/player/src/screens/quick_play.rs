//! The dialog that sets up quick play.

use std::cmp::Ordering;
use std::time::Duration;

use egui::{ComboBox, Context, Slider, Ui};
use llk_core::level::Depth;
use llk_core::{Difficulty, Gravity};
use llk_ui::dialogs::{Reply, ask};
use llk_ui::layout::{field, is_short};
use llk_ui::{tr, words};

use crate::library::quick::{self, QuickPlay, SIZES};

/// `pictures` is how many the tile set has.
pub fn show(ctx: &Context, choices: &mut QuickPlay, pictures: u32, is_relaxed: bool) -> Reply {
    ask(ctx, &tr!("command-quick-play"), 560.0, &[tr!("quick-start")], |ui| rows(ui, choices, pictures, is_relaxed))
}

fn rows(ui: &mut Ui, choices: &mut QuickPlay, pictures: u32, is_relaxed: bool) {
    field(ui, &tr!("field-size"), |ui, _| {
        for size in SIZES {
            if ui.selectable_label(choices.size() == size, quick::size_name(size)).clicked() {
                choices.set_size(size);
            }
        }
    });
    field(ui, &tr!("quick-kinds"), |ui, label| kinds(ui, label, choices, pictures));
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
        if is_relaxed {
            ui.weak(tr!("quick-relaxed"));
            return;
        }
        let limit = choices.level(pictures).rules.time_limit.map(|limit| Duration::from_secs(limit.get().into()));
        ui.checkbox(&mut choices.timed, tr!("quick-timed"));
        ui.weak(limit.map(words::clock).unwrap_or_else(|| tr!("unranked-no-countdown")));
    });
}

fn kinds(ui: &mut Ui, label: egui::Id, choices: &mut QuickPlay, pictures: u32) {
    let (mut kinds, offered) = (choices.kinds(pictures), choices.kinds_offered(pictures));
    ui.spacing_mut().slider_width = 180.0;
    ui.label_inputs_by(label, |ui| ui.add(Slider::new(&mut kinds, offered)));
    if kinds != choices.kinds(pictures) {
        choices.set_kinds(kinds);
    }
    let (fewest, most) = choices.copies(pictures);
    ui.weak(if fewest == most {
        tr!("quick-copies", copies = most)
    } else {
        tr!("quick-copies-mixed", fewest = fewest, most = most)
    });
    ui.end_row();
    let usual = quick::usual_kinds(choices.size());
    ui.weak(match kinds.cmp(&usual) {
        Ordering::Less => tr!("unranked-few-kinds", kinds = usual),
        Ordering::Equal => tr!("quick-kinds-usual"),
        Ordering::Greater => tr!("quick-kinds-more", kinds = usual),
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
