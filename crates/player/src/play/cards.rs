//! The cards that cover the board: dealing, refused and paused.

use egui::{Align2, Area, Id, Key, Order, RichText, Ui};
use llk_core::{DealError, Level};

use llk_ui::art::Looks;
use llk_ui::command::{focus_on_arrow_key, take_key_if_unfocused};
use llk_ui::settings::Settings;
use llk_ui::theme::GAP;
use llk_ui::tr;
use llk_ui::widgets::{self, centred_row, plain_button, primary_button};
use llk_ui::words;

use super::command::PlayCommand;

/// What a card's button asks for.
#[derive(Clone, Copy)]
pub enum Then {
    Run(PlayCommand),
    Next,
    Accept,
    Challenge,
    Watch,
    TryAnyway,
    Leave,
}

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
        if button.clicked() || (takes_keys && take_key_if_unfocused(ui.ctx(), Key::Enter)) {
            chosen = Some(*choice);
        }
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
pub fn refused(ui: &Ui, error: &DealError, level: &Level, settings: &Settings) -> Option<Then> {
    let (title, text) = match error {
        DealError::Invalid(_) => (tr!("invalid-title"), tr!("invalid-text")),
        DealError::Unsolvable => (tr!("unsolvable-title"), tr!("unsolvable-text")),
        _ if level.needs_dealing() => (tr!("no-deal-title"), tr!("no-deal-text")),
        _ => (tr!("unproved-title"), tr!("unproved-text")),
    };
    card(ui, &title, |ui| {
        ui.label(text);
        if let DealError::Invalid(problems) = error {
            for problem in problems.iter().take(5) {
                ui.weak(words::problem(problem, &level.grid, &Looks::new(level, settings.tile_set)));
            }
            return choices(ui, &[(tr!("command-back"), Then::Leave)]);
        }
        let has_props = level.rules.bomb_limit != Some(0) || level.rules.shuffle_limit != Some(0);
        if has_props {
            ui.label(tr!("props-may-help"));
        }
        let try_it = if has_props { tr!("try-with-props") } else { tr!("try-anyway") };
        let mut offers = vec![(try_it, Then::TryAnyway), (tr!("command-back"), Then::Leave)];
        if *error == DealError::Unknown {
            offers.insert(1, (tr!("search-longer"), Then::Run(PlayCommand::NewGame)));
        }
        choices(ui, &offers)
    })
}

pub fn paused(ui: &Ui, has_rival: bool) -> Option<Then> {
    let mut offers = vec![(tr!("resume"), Then::Run(PlayCommand::Pause))];
    if has_rival {
        offers.push((tr!("command-give-up"), Then::Run(PlayCommand::GiveUp)));
    }
    card(ui, &tr!("paused"), |ui| choices(ui, &offers))
}
