//! The line under the board.

use egui::text::LayoutJob;
use egui::{Align, Align2, Area, Frame, Id, Label, Layout, Margin, Order, Panel, RichText, Ui};
use llk_core::board::Loss;
use llk_core::game::Outlook;
use llk_core::level::Style;
use llk_core::{Game, Status};
use llk_ui::command::Command;
use llk_ui::layout::{self, centred_row};
use llk_ui::platform::clock::now;
use llk_ui::settings::Settings;
use llk_ui::theme::{self, GAP, GAP_LARGE};
use llk_ui::{tr, widgets};

use crate::play::command::PlayCommand;
use crate::play::session::{Remark, Session};
use crate::play::{advice, cards};

/// It always takes its room, so that the board never jumps.
pub fn message_line(
    ui: &mut Ui,
    session: &Session,
    description: &str,
    has_rival: bool,
    settings: &Settings,
) -> Option<PlayCommand> {
    let height = if layout::is_narrow(ui.ctx()) { 54.0 } else { 36.0 };
    let margin = if layout::is_compact(ui.ctx()) { GAP } else { GAP_LARGE };
    let panel = Panel::bottom("play message").frame(Frame::NONE.inner_margin(Margin::symmetric(margin as i8, 0)));
    let shown = panel.exact_size(height).resizable(false).show_separator_line(false).show(ui, |ui| {
        let (game, now) = (&session.game, now(ui.ctx()));
        let warning = |text: &str| RichText::new(text).color(theme::palette(ui.ctx()).warning);
        let (text, offer) = if let Some(remark) = session.remark(ui.ctx()) {
            match remark {
                Remark::Warning(text) => (warning(text), None),
                Remark::Praise(text) => (RichText::new(text).color(theme::palette(ui.ctx()).good), None),
            }
        } else if game.status(now) != Status::Playing {
            // A card says it all.
            return None;
        } else if session.is_searching() {
            (RichText::new(tr!("searching")).weak(), None)
        } else if game.is_stuck() && session.awaits_outlook(ui.ctx()) {
            return None;
        } else if game.is_stuck() {
            return stuck(ui, game, has_rival);
        } else if game.style() == Style::Lesson && !game.board().has_goals() {
            // No order of moves loses it, so a hint needs no reason.
            (if game.hint().is_some() { tr!("lesson-hint") } else { description.to_owned() }.into(), None)
        } else if let Outlook::Lost { moves_ago } = game.outlook()
            && settings.warn_when_lost
        {
            let text = moves_ago.map_or_else(|| tr!("lost"), |moves| tr!("lost-ago", moves = moves));
            (warning(&text), Some(PlayCommand::Rewind))
        } else if let Some(advice) = &session.advice {
            (advice.text().into(), None)
        } else if game.hint().is_some() && matches!(game.outlook(), Outlook::Lost { .. }) {
            // The loss may have been proved after the hint was given with a reason.
            (warning(&tr!("hint-lost")), Some(PlayCommand::Rewind))
        } else if let Some(reason) = game.hint().and_then(|hint| advice::reason_text(hint.reason?)) {
            (reason.into(), Some(PlayCommand::ShowOrder))
        } else {
            (description.into(), None)
        };
        say(ui, text, offer.filter(|command| command.is_enabled(Some(game), now)))
    });
    shown.inner
}

fn short_label(command: PlayCommand) -> String {
    if command == PlayCommand::Rewind { tr!("rewind-short") } else { command.label() }
}

fn keep_buttons_in_the_line(ui: &mut Ui) {
    ui.spacing_mut().interact_size.y = layout::control_height(ui, 30.0).min(ui.available_height());
}

/// Returns `offer` if it was taken up.
fn say(ui: &mut Ui, text: RichText, offer: Option<PlayCommand>) -> Option<PlayCommand> {
    keep_buttons_in_the_line(ui);
    let mut job = LayoutJob::default();
    text.append_to(&mut job, ui.style(), egui::FontSelection::Default, Align::Center);
    job.wrap.max_rows = if layout::is_narrow(ui.ctx()) { 3 } else { 2 };
    let label = Label::new(job).wrap();
    let centred = Layout::centered_and_justified(egui::Direction::TopDown).with_cross_justify(false);
    let Some(command) = offer else {
        ui.with_layout(centred, |ui| ui.add(label));
        return None;
    };
    let button = if layout::is_compact(ui.ctx()) {
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = command.explain(widgets::plain_button(ui, &short_label(command)));
            ui.with_layout(centred, |ui| ui.add(label));
            button
        });
        row.inner
    } else {
        centred_row(ui, |ui| {
            ui.add(label);
            widgets::command_button(ui, command, true)
        })
    };
    button.clicked().then_some(command)
}

/// The ways out of a board with no move. A compact window has no room for them in the line, so they rise above it.
fn stuck(ui: &mut Ui, game: &Game, has_rival: bool) -> Option<PlayCommand> {
    let ways_out =
        [PlayCommand::Shuffle, PlayCommand::Bomb, PlayCommand::Rewind, PlayCommand::Undo, PlayCommand::Restart];
    let give_up = has_rival.then_some(PlayCommand::GiveUp);
    let open = ways_out.into_iter().chain(give_up).filter(|&command| command.is_enabled(Some(game), now(ui.ctx())));
    let choices: Vec<_> = open.map(|command| (short_label(command), command)).collect();
    let cause = match game.loss() {
        Some(Loss::Fuse(_)) => tr!("lost-to-fuse"),
        Some(Loss::MoveLimit) => tr!("lost-to-limit"),
        Some(Loss::NoPair) | None => tr!("stuck"),
    };
    let heading = RichText::new(cause).size(20.0).color(theme::palette(ui.ctx()).warning);
    if !layout::is_compact(ui.ctx()) {
        keep_buttons_in_the_line(ui);
        return centred_row(ui, |ui| {
            ui.label(heading);
            cards::buttons(ui, &choices)
        });
    }
    let (line, frame) = (ui.max_rect(), widgets::card(ui).inner_margin(GAP));
    let area = Area::new(Id::unique("stuck")).order(Order::Middle).pivot(Align2::CENTER_BOTTOM);
    let contents = |ui: &mut Ui| {
        ui.set_width(line.width() - frame.total_margin().sum().x);
        ui.spacing_mut().button_padding.x = GAP;
        ui.vertical_centered(|ui| ui.label(heading));
        centred_row(ui, |ui| cards::buttons(ui, &choices))
    };
    let foot = line.center_bottom() - egui::vec2(0.0, GAP);
    area.fixed_pos(foot).show(ui.ctx(), |ui| frame.show(ui, contents).inner).inner
}
