//! The cards that cover the board: dealing, refused and paused.

use egui::{Align2, Area, Id, Key, Order, RichText, Ui};
use llk_core::{DealError, Rules};

use super::result::Then;
use crate::kit::command::{focus_on_arrow_key, take_key_if_unfocused};
use crate::kit::settings::Settings;
use crate::kit::theme::GAP;
use crate::kit::widgets::{self, centred_row, plain_button, primary_button};
use crate::kit::words;
use crate::tr;

pub fn card<R>(ui: &Ui, title: &str, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = Area::new(Id::unique(("card", title))).order(Order::Middle).pivot(Align2::CENTER_CENTER);
    let frame = widgets::card(ui).shadow(ui.visuals().window_shadow);
    let contents = |ui: &mut Ui| {
        ui.set_width(400.0);
        ui.label(RichText::new(title).size(26.0));
        ui.add_space(GAP);
        add_contents(ui)
    };
    let shown = area.fixed_pos(ui.available_rect_before_wrap().center()).show(ui.ctx(), |ui| {
        ui.set_max_width(434.0);
        frame.show(ui, |ui| ui.vertical_centered(contents).inner).inner
    });
    shown.inner
}

/// Buttons side by side. The first is the main one: Enter chooses it, and an arrow key gives it the focus.
pub fn buttons<T: Copy>(ui: &mut Ui, choices: &[(String, T)]) -> Option<T> {
    let mut chosen = None;
    for (index, (label, choice)) in choices.iter().enumerate() {
        let button = if index == 0 { primary_button(ui, label) } else { plain_button(ui, label) };
        let takes_keys = index == 0 && !ui.is_sizing_pass();
        if takes_keys {
            focus_on_arrow_key(&button);
        }
        chosen = chosen
            .or((button.clicked() || (takes_keys && take_key_if_unfocused(ui.ctx(), Key::Enter))).then_some(*choice));
    }
    chosen
}

pub fn choices<T: Copy>(ui: &mut Ui, choices: &[(String, T)]) -> Option<T> {
    ui.add_space(GAP);
    centred_row(ui, |ui| buttons(ui, choices))
}

pub fn dealing(ui: &mut Ui) {
    ui.centered_and_justified(|ui| ui.weak(tr!("dealing")));
}

/// Says why a level cannot be played.
pub fn refused(ui: &Ui, error: &DealError, rules: &Rules, settings: &Settings) -> Option<Then> {
    let (title, text) = match error {
        DealError::Invalid(_) => (tr!("invalid-title"), tr!("invalid-text")),
        DealError::Unsolvable => (tr!("unsolvable-title"), tr!("unsolvable-text")),
        _ => (tr!("unproved-title"), tr!("unproved-text")),
    };
    card(ui, &title, |ui| {
        ui.label(text);
        if let DealError::Invalid(problems) = error {
            problems.iter().take(5).for_each(|problem| drop(ui.weak(words::problem(problem, settings.tile_set))));
            return choices(ui, &[(tr!("command-back"), Then::Leave)]);
        }
        let has_props = rules.bomb_limit != Some(0) || rules.shuffle_limit != Some(0);
        if has_props {
            ui.label(tr!("props-may-help"));
        }
        let try_it = if has_props { tr!("try-with-props") } else { tr!("try-anyway") };
        choices(ui, &[(try_it, Then::TryAnyway), (tr!("command-back"), Then::Leave)])
    })
}

/// Returns whether to resume.
pub fn paused(ui: &Ui) -> bool {
    card(ui, &tr!("paused"), |ui| choices(ui, &[(tr!("resume"), ())])).is_some()
}
