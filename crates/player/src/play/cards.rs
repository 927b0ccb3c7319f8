//! The cards that cover the board: dealing, refused, paused and stuck.

use egui::{Align2, Area, Id, Key, Order, RichText, Ui};
use llk_core::{DealError, Status};

use super::session::Session;
use super::{PlayCommand, now};
use crate::kit::command::{Command, take_key_if_unfocused};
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

/// A row of choices, of which the first is the main one.
pub fn choices<T: Copy>(ui: &mut Ui, choices: &[(String, T)]) -> Option<T> {
    ui.add_space(GAP);
    centred_row(ui, |ui| {
        let mut chosen = None;
        for (index, (label, choice)) in choices.iter().enumerate() {
            let clicked = match index {
                0 => {
                    primary_button(ui, label).clicked()
                        || (!ui.is_sizing_pass() && take_key_if_unfocused(ui.ctx(), Key::Enter))
                }
                _ => plain_button(ui, label).clicked(),
            };
            chosen = chosen.or(clicked.then_some(*choice));
        }
        chosen
    })
}

pub fn dealing(ui: &mut Ui) {
    ui.centered_and_justified(|ui| ui.weak(tr!("dealing")));
}

/// Says why a level cannot be played. Returns whether to try it all the same.
pub fn refused(ui: &Ui, error: &DealError, settings: &Settings) -> bool {
    let (title, text) = match error {
        DealError::Invalid(_) => (tr!("invalid-title"), tr!("invalid-text")),
        DealError::Unsolvable => (tr!("unsolvable-title"), tr!("unsolvable-text")),
        _ => (tr!("unproved-title"), tr!("unproved-text")),
    };
    card(ui, &title, |ui| {
        ui.label(text);
        if let DealError::Invalid(problems) = error {
            problems.iter().take(5).for_each(|problem| drop(ui.weak(words::problem(problem, settings.tile_set))));
            return false;
        }
        choices(ui, &[(tr!("try-anyway"), ())]).is_some()
    })
}

pub fn over_board(ui: &Ui, session: &Session, commands: &mut Vec<PlayCommand>) {
    let (game, now) = (&session.game, now(ui.ctx()));

    commands.extend(match game.status(now) {
        Status::Paused => card(ui, &tr!("paused"), |ui| choices(ui, &[(tr!("resume"), PlayCommand::Pause)])),
        Status::Playing if game.is_stuck() => card(ui, &tr!("stuck"), |ui| {
            let ways_out = [PlayCommand::Shuffle, PlayCommand::Bomb, PlayCommand::Undo, PlayCommand::Restart];
            let open = ways_out.into_iter().filter(|&command| session.is_enabled(command, now));
            ui.label(tr!("stuck-text"));
            choices(ui, &open.map(|command| (command.label(), command)).collect::<Vec<_>>())
        }),
        Status::Playing | Status::Won | Status::TimeUp => None,
    });
}
