//! What sits around the board: the clock and score above, the buttons below.

use std::time::Duration;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use llk_core::{Game, Gravity, Level, Outlook, Status};
use lucide_icons::Icon;

use super::session::Session;
use super::{PlayCommand, PlayScreen, now};
use crate::kit::command::Command;
use crate::kit::settings::Settings;
use crate::kit::theme::{self, GAP, GAP_LARGE, RADIUS};
use crate::kit::widgets::{self, centred_row, command_button, tool_button};
use crate::kit::words;
use crate::tr;

const WIDTH_FOR_ONE_LINE_OF_FACTS: f32 = 1_200.0;
/// The clock warns from here on, or from a fifth of a shorter limit.
const LOW_TIME: Duration = Duration::from_secs(20);

pub fn bar(panel: Panel, height: f32) -> Panel {
    let frame = Frame::NONE.inner_margin(Margin::symmetric(GAP_LARGE as i8, GAP as i8));
    panel.frame(frame).exact_size(height).resizable(false).show_separator_line(false)
}

/// The left, middle and right of a bar.
fn thirds(ui: &mut Ui, middle_width: f32) -> [Ui; 3] {
    let room = ui.available_rect_before_wrap();
    let middle = Rect::from_center_size(room.center(), vec2(middle_width, room.height()));
    let (forward, backward) = (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
    [
        (room.with_max_x(middle.left() - GAP), forward),
        (middle, forward),
        (room.with_min_x(middle.right() + GAP), backward),
    ]
    .map(|(rect, layout)| ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)))
}

pub fn is_time_low(game: &Game, now: Duration) -> bool {
    let limit = game.rules().time_limit.map_or(0, |limit| limit.get().into());
    game.time_left(now).is_some_and(|left| left <= LOW_TIME.min(Duration::from_secs(limit) / 5))
}

/// Returns whether Back was chosen.
pub fn top_bar(ui: &mut Ui, screen: &PlayScreen, title: &str, settings: &Settings) -> bool {
    let game = screen.game().filter(|_| screen.replay.is_none());
    let (counts, rules) = (counts(game, settings), unusual_rules(screen.level()));
    let (lines, height) = if rules.is_empty() || ui.available_width() >= WIDTH_FOR_ONE_LINE_OF_FACTS {
        (vec![[counts, rules].concat()], 54.0)
    } else {
        (vec![counts, rules], 66.0)
    };
    let shown = bar(Panel::top("play top"), height).show(ui, |ui| {
        let [mut left, mut middle, mut right] = thirds(ui, (ui.available_width() * 0.36).min(620.0));
        let now = now(ui.ctx());
        let back = Button::new(widgets::icon(Icon::ArrowLeft, 18.0)).frame_when_inactive(false);
        let leaves = left.add(back).accessible_name(tr!("command-back")).on_hover_text(tr!("command-back")).clicked();
        left.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(title).size(18.0)).truncate());
            for facts in lines.iter().filter(|facts| !facts.is_empty()) {
                ui.add(Label::new(RichText::new(facts.join(" · ")).small().weak()).truncate());
            }
        });
        let Some(game) = screen.game() else { return leaves };
        clock(&mut middle, game, now);
        right.label(RichText::new(game.score(now).total().to_string()).size(24.0));
        right.weak(tr!("score"));
        if game.combo(now) > 0 && game.status(now) == Status::Playing {
            right.colored_label(theme::palette(ui.ctx()).warning, tr!("combo", count = game.combo(now) + 1));
        }
        leaves
    });
    shown.inner
}

fn counts(game: Option<&Game>, settings: &Settings) -> Vec<String> {
    let tiles = game.map(|game| tr!("tiles-left", count = game.board().tile_count()));
    let pairs = game.filter(|_| settings.show_pair_count).map(Game::legal_move_count);
    tiles.into_iter().chain(pairs.map(|count| tr!("pairs-available", count = count))).collect()
}

fn unusual_rules(Level { rules, .. }: &Level) -> Vec<String> {
    let gravity = (rules.gravity != Gravity::Off).then(|| tr!("fact-gravity", way = words::gravity(rules.gravity)));
    gravity.into_iter().chain((!rules.outside).then(|| tr!("fact-no-outside"))).collect()
}

fn clock(ui: &mut Ui, game: &Game, now: Duration) {
    const SECOND: Duration = Duration::from_secs(1);
    let palette = theme::palette(ui.ctx());
    let (left, elapsed) = (game.time_left(now), game.elapsed(now));
    if game.status(now) == Status::Playing {
        // Wake just after the number changes, and not in between. egui subtracts a frame from the delay.
        let tick = SECOND - Duration::from_nanos(elapsed.subsec_nanos().into());
        ui.ctx().request_repaint_after(tick + Duration::from_secs_f32(ui.input(|input| input.predicted_dt) + 0.002));
    }
    let low = is_time_low(game, now);
    let colour = if low { palette.bad } else { palette.text };
    let shown = left.map_or(elapsed, |left| left + SECOND - Duration::from_nanos(1));
    let time = |ui: &mut Ui| {
        ui.label(widgets::icon(if low { Icon::AlarmClock } else { Icon::Timer }, 20.0).color(colour));
        let name = if low {
            tr!("time-low")
        } else if left.is_some() {
            tr!("time-left")
        } else {
            tr!("time-played")
        };
        let number = Label::new(RichText::new(words::clock(shown)).size(22.0).color(colour));
        ui.add_sized([54.0, 30.0], number.extend()).accessible_name(name);
    };
    let (Some(left), Some(limit)) = (left, game.rules().time_limit) else {
        ui.add_space(ui.available_width() / 2.0 - 44.0);
        return time(ui);
    };
    time(ui);
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let share = (left.as_secs_f32() / limit.get() as f32).min(1.0);
    ui.painter().rect_filled(track, 6.0, palette.text.gamma_multiply(0.14));
    let filled = track.with_max_x(track.left() + share * track.width());
    ui.painter().rect_filled(filled, 6.0, if low { palette.bad } else { palette.accent });
}

pub fn bottom_bar(ui: &mut Ui, screen: &PlayScreen, commands: &mut Vec<PlayCommand>) {
    const PROP_WIDTH: f32 = 118.0;
    bar(Panel::bottom("play bottom"), 64.0).show(ui, |ui| {
        let ctx = ui.ctx().clone();
        let [mut left, mut middle, mut right] = thirds(ui, 3.0 * PROP_WIDTH + 2.0 * GAP);
        let wide = left.available_width() > 250.0;
        for command in [PlayCommand::NewGame, PlayCommand::Restart] {
            let enabled = screen.is_enabled(&ctx, command);
            let button = if wide {
                command_button(&mut left, command, enabled)
            } else {
                command.explain(left.add_enabled_ui(enabled, |ui| widgets::plain_button(ui, &command.label())).inner)
            };
            commands.extend(button.clicked().then_some(command));
        }
        let count = |command: PlayCommand| {
            command
                .prop()
                .and_then(|prop| screen.game().map_or(prop.limit(&screen.level().rules), |game| game.left(prop)))
        };
        for command in [PlayCommand::Hint, PlayCommand::Bomb, PlayCommand::Shuffle] {
            let count = count(command).map_or_else(|| Icon::Infinity.unicode().to_string(), |count| count.to_string());
            let accent = theme::palette(&ctx).accent;
            let button = Button::new((widgets::icon(command.icon(), 22.0).color(accent), command.label()))
                .right_text(RichText::new(count).size(16.0).color(accent))
                .corner_radius(RADIUS)
                .truncate();
            let enabled = screen.is_enabled(&ctx, command);
            let response = middle.add_enabled_ui(enabled, |ui| ui.add_sized([PROP_WIDTH, 46.0], button)).inner;
            commands.extend(command.explain(response).clicked().then_some(command));
        }
        for command in [PlayCommand::Pause, PlayCommand::Redo, PlayCommand::Undo] {
            let paused = screen.game().is_some_and(|game| game.status(now(&ctx)) == Status::Paused);
            let selected = paused && command == PlayCommand::Pause;
            let button = tool_button(&mut right, command, screen.is_enabled(&ctx, command), selected);
            commands.extend(button.clicked().then_some(command));
        }
        if let Some(undos) = count(PlayCommand::Undo) {
            right.weak(tr!("undos-left", count = undos));
        }
    });
}

/// One line under the board. It always takes its room, so that the board never jumps.
pub fn message_line(
    ui: &mut Ui,
    session: &Session,
    description: &str,
    settings: &Settings,
    commands: &mut Vec<PlayCommand>,
) {
    let panel = Panel::bottom("play message").frame(Frame::NONE.inner_margin(Margin::symmetric(GAP_LARGE as i8, 0)));
    panel.exact_size(36.0).resizable(false).show_separator_line(false).show(ui, |ui| {
        let (game, now) = (&session.game, now(ui.ctx()));
        let warning = theme::palette(ui.ctx()).warning;
        if game.status(now) != Status::Playing {
            return;
        }
        ui.spacing_mut().interact_size.y = 30.0;
        if let Some(remark) = session.remark(ui.ctx()) {
            ui.centered_and_justified(|ui| ui.colored_label(warning, remark));
        } else if session.is_searching() {
            ui.centered_and_justified(|ui| ui.weak(tr!("searching")));
        } else if game.is_stuck() {
            let ways_out = [PlayCommand::Shuffle, PlayCommand::Bomb, PlayCommand::Undo, PlayCommand::Restart];
            let open = ways_out.into_iter().filter(|&command| session.is_enabled(command, now));
            centred_row(ui, |ui| {
                ui.label(RichText::new(tr!("stuck")).size(20.0).color(warning));
                commands.extend(super::cards::buttons(
                    ui,
                    &open.map(|command| (command.label(), command)).collect::<Vec<_>>(),
                ));
            });
        } else if let Outlook::Lost { moves_ago } = game.outlook()
            && settings.warn_when_lost
        {
            centred_row(ui, |ui| {
                ui.colored_label(
                    warning,
                    moves_ago.map_or_else(|| tr!("lost"), |moves| tr!("lost-ago", moves = moves)),
                );
                let rewind = PlayCommand::Rewind;
                if session.is_enabled(rewind, now) && command_button(ui, rewind, true).clicked() {
                    commands.push(rewind);
                }
            });
        } else {
            let text = RichText::new(description);
            let mut job = egui::text::LayoutJob::default();
            text.append_to(&mut job, ui.style(), egui::FontSelection::Default, Align::Center);
            job.wrap.max_rows = 2;
            ui.centered_and_justified(|ui| ui.add(Label::new(job).wrap()));
        }
    });
}
