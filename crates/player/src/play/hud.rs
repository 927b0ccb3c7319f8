//! What sits around the board: the clock and score above, the buttons below.

use std::time::Duration;

use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use llk_core::{Challenge, Game, Gravity, Outlook, Rules, Status};
use lucide_icons::Icon;

use llk_ui::command::Command;
use llk_ui::platform::clock::now;
use llk_ui::settings::Settings;
use llk_ui::theme::{self, GAP, GAP_LARGE, RADIUS};
use llk_ui::tr;
use llk_ui::widgets::{self, centred_row, command_button, tool_button};
use llk_ui::words;

use super::cards;
use super::command::PlayCommand;
use super::lesson;
use super::mechanics::Mechanic;
use super::rival;
use super::session::{Session, is_time_low};

const WIDTH_FOR_ONE_LINE_OF_FACTS: f32 = 1_200.0;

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

/// Returns whether Back was chosen.
pub fn top_bar(
    ui: &mut Ui,
    game: Option<&Game>,
    rival: Option<&Challenge>,
    title: &str,
    Facts { counts, rules }: Facts,
) -> bool {
    let is_wide = ui.available_width() >= WIDTH_FOR_ONE_LINE_OF_FACTS;
    let (lines, height) = if rules.is_empty() || (rules.len() <= 2 && is_wide) {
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
        let Some(game) = game else { return leaves };
        clock(&mut middle, game, rival, now);
        right.label(RichText::new(game.score(now).total().to_string()).size(24.0));
        right.weak(tr!("score"));
        if game.combo(now) > 0 && game.status(now) == Status::Playing {
            right.colored_label(theme::palette(ui.ctx()).warning, tr!("combo", count = game.combo(now) + 1));
        }
        leaves
    });
    shown.inner
}

/// The small print under the title.
pub struct Facts {
    counts: Vec<String>,
    /// Those that are unusual.
    rules: Vec<String>,
}

pub fn facts(game: Option<&Game>, rules: &Rules, mechanics: &[Mechanic], settings: &Settings) -> Facts {
    let mut facts = Facts { counts: Vec::new(), rules: Vec::new() };
    if let Some(game) = game {
        facts.counts.push(tr!("tiles-left", count = game.board().tile_count()));
        if settings.show_pair_count {
            facts.counts.push(tr!("pairs-available", count = game.legal_move_count()));
        }
    }
    if rules.gravity_turns
        && let Some(game) = game
    {
        facts.rules.push(tr!("fact-gravity-next", way = words::gravity(game.board().gravity())));
    } else if rules.gravity_turns {
        facts.rules.push(tr!("fact-gravity-turns"));
    } else if rules.gravity != Gravity::Off {
        facts.rules.push(tr!("fact-gravity", way = words::gravity(rules.gravity)));
    }
    facts.rules.extend(mechanics.iter().filter_map(|mechanic| mechanic.name()));
    if !rules.outside {
        facts.rules.push(tr!("fact-no-outside"));
    }
    facts
}

fn clock(ui: &mut Ui, game: &Game, rival: Option<&Challenge>, now: Duration) {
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
    let share =
        left.zip(game.rules().time_limit).map(|(left, limit)| (left.as_secs_f32() / limit.get() as f32).min(1.0));
    if share.is_none() && rival.is_none() {
        ui.add_space(ui.available_width() / 2.0 - 44.0);
        return time(ui);
    }
    time(ui);
    let (mut track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    if let Some(rival) = rival {
        rival::race(ui, track.translate(vec2(0.0, if share.is_some() { 5.0 } else { 0.0 })), game, rival, now);
        track = track.translate(vec2(0.0, -12.0));
    }
    let Some(share) = share else { return };
    ui.painter().rect_filled(track, 6.0, palette.text.gamma_multiply(0.14));
    let filled = track.with_max_x(track.left() + share * track.width());
    ui.painter().rect_filled(filled, 6.0, if low { palette.bad } else { palette.accent });
}

pub fn bottom_bar(
    ui: &mut Ui,
    game: Option<&Game>,
    rules: &Rules,
    is_enabled: impl Fn(PlayCommand) -> bool,
) -> Option<PlayCommand> {
    const PROP_WIDTH: f32 = 118.0;
    let mut chosen = None;
    bar(Panel::bottom("play bottom"), 64.0).show(ui, |ui| {
        let ctx = ui.ctx().clone();
        let [mut left, mut middle, mut right] = thirds(ui, 3.0 * PROP_WIDTH + 2.0 * GAP);
        let wide = left.available_width() > 250.0;
        for command in [PlayCommand::NewGame, PlayCommand::Restart] {
            let enabled = is_enabled(command);
            let button = if wide {
                command_button(&mut left, command, enabled)
            } else {
                command.explain(left.add_enabled_ui(enabled, |ui| widgets::plain_button(ui, &command.label())).inner)
            };
            if button.clicked() {
                chosen = Some(command);
            }
        }
        let count = |command: PlayCommand| {
            command.prop().and_then(|prop| game.map_or(prop.limit(rules), |game| game.left(prop)))
        };
        for command in [PlayCommand::Hint, PlayCommand::Bomb, PlayCommand::Shuffle] {
            let count = count(command).map_or_else(|| Icon::Infinity.unicode().to_string(), |count| count.to_string());
            let accent = theme::palette(&ctx).accent;
            let button = Button::new((widgets::icon(command.icon(), 22.0).color(accent), command.label()))
                .right_text(RichText::new(count).size(16.0).color(accent))
                .corner_radius(RADIUS)
                .truncate();
            let enabled = is_enabled(command);
            let response = middle.add_enabled_ui(enabled, |ui| ui.add_sized([PROP_WIDTH, 46.0], button)).inner;
            if command.explain(response).clicked() {
                chosen = Some(command);
            }
        }
        for command in [PlayCommand::Pause, PlayCommand::Redo, PlayCommand::Undo] {
            let paused = game.is_some_and(|game| game.status(now(&ctx)) == Status::Paused);
            let selected = paused && command == PlayCommand::Pause;
            let button = tool_button(&mut right, command, is_enabled(command), selected);
            if button.clicked() {
                chosen = Some(command);
            }
        }
        if let Some(undos) = count(PlayCommand::Undo) {
            right.weak(tr!("undos-left", count = undos));
        }
    });
    chosen
}

/// One line under the board. It always takes its room, so that the board never jumps.
pub fn message_line(
    ui: &mut Ui,
    session: &Session,
    description: &str,
    has_rival: bool,
    settings: &Settings,
) -> Option<PlayCommand> {
    let mut chosen = None;
    let panel = Panel::bottom("play message").frame(Frame::NONE.inner_margin(Margin::symmetric(GAP_LARGE as i8, 0)));
    panel.exact_size(36.0).resizable(false).show_separator_line(false).show(ui, |ui| {
        let (game, now) = (&session.game, now(ui.ctx()));
        let warning = theme::palette(ui.ctx()).warning;
        ui.spacing_mut().interact_size.y = 30.0;
        if let Some(remark) = session.remark(ui.ctx()) {
            ui.centered_and_justified(|ui| ui.colored_label(warning, remark));
        } else if game.status(now) != Status::Playing {
            // A card says it all.
        } else if session.is_searching() {
            ui.centered_and_justified(|ui| ui.weak(tr!("searching")));
        } else if game.is_stuck() {
            let ways_out =
                [PlayCommand::Shuffle, PlayCommand::Bomb, PlayCommand::Rewind, PlayCommand::Undo, PlayCommand::Restart];
            let give_up = has_rival.then_some(PlayCommand::GiveUp);
            let open = ways_out.into_iter().chain(give_up).filter(|&command| command.is_enabled(Some(game), now));
            let label = |command: PlayCommand| {
                if command == PlayCommand::Rewind { tr!("rewind-short") } else { command.label() }
            };
            centred_row(ui, |ui| {
                ui.label(RichText::new(tr!("stuck")).size(20.0).color(warning));
                chosen = cards::buttons(ui, &open.map(|command| (label(command), command)).collect::<Vec<_>>());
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
                if rewind.is_enabled(Some(game), now) && command_button(ui, rewind, true).clicked() {
                    chosen = Some(rewind);
                }
            });
        } else if let Some(lesson) = &session.lesson {
            ui.centered_and_justified(|ui| ui.label(lesson.text()));
        } else if let Some(reason) = game.hint().and_then(|hint| lesson::reason_text(hint.reason?)) {
            centred_row(ui, |ui| {
                ui.label(reason);
                let show = PlayCommand::ShowOrder;
                if show.is_enabled(Some(game), now) && command_button(ui, show, true).clicked() {
                    chosen = Some(show);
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
    chosen
}
