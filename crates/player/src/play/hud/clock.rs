//! The clock, with its bar and the rival's, and the counts of targets and moves that stand beside it.

use std::time::Duration;

use egui::{Label, RichText, Sense, Ui, vec2};
use llk_core::{Challenge, Game, Status};
use llk_ui::art::URGENT_FUSE;
use llk_ui::command::Icon;
use llk_ui::platform::clock::now;
use llk_ui::{layout, theme, tr, widgets, words};

use crate::play::rival;
use crate::play::session::is_time_low;

/// The width of [`time`].
pub const TIME_WIDTH: f32 = 88.0;

/// Whether [`tracks`] has anything to show.
pub fn has_tracks(game: &Game, rival: Option<&Challenge>) -> bool {
    (game.rules().time_limit.is_some() && !game.is_relaxed()) || rival.is_some()
}

/// Shows nothing without targets.
pub fn targets(ui: &mut Ui, game: &Game) {
    if game.board().target_count() > 0 {
        let name = words::left_to_go(game.board());
        ui.label(widgets::icon(Icon::Star, 20.0).color(theme::palette(ui.ctx()).warning));
        let number = Label::new(RichText::new(game.board().targets_left().to_string()).size(22.0)).extend();
        ui.add(number).accessible_name(&name).on_hover_text(name);
        ui.add_space(theme::GAP_SMALL);
    }
}

/// Whether [`moves`] has anything to show.
pub fn counts_moves(game: &Game) -> bool {
    game.rules().move_limit.is_some() || game.brief().par.is_some()
}

/// The moves that are left, or without a limit, those that were made beside par.
pub fn moves(ui: &mut Ui, game: &Game) {
    let (palette, made) = (theme::palette(ui.ctx()), game.pairs_removed());
    let (number, name, is_low) = match (game.board().moves_left(), game.brief().par) {
        (Some(left), _) => {
            let is_low = left <= URGENT_FUSE.into() && made > 0 && !game.board().is_won();
            (left.to_string(), tr!("moves-left", count = left), is_low)
        }
        (None, Some(par)) => (format!("{made}/{par}"), tr!("moves-and-par", count = made, par = par), false),
        (None, None) => return,
    };
    let colour = if is_low { palette.bad } else { palette.text };
    ui.label(widgets::icon(Icon::Footprints, 20.0).color(colour));
    let is_cramped = shows_time(game) || layout::is_short(ui.ctx());
    let text = if is_cramped { RichText::new(number).size(22.0) } else { RichText::new(&name).size(18.0) };
    ui.add(Label::new(text.color(colour)).extend()).accessible_name(&name).on_hover_text(name);
}

/// Where no time can run out, the moves take the clock's place.
pub fn shows_time(game: &Game) -> bool {
    game.rules().time_limit.is_some() || !counts_moves(game)
}

pub fn time(ui: &mut Ui, game: &Game) {
    const SECOND: Duration = Duration::from_secs(1);
    if !shows_time(game) {
        return;
    }
    let now = now(ui.ctx());
    let palette = theme::palette(ui.ctx());
    let (left, elapsed) = (game.time_left(now), game.elapsed(now));
    if game.status(now) == Status::Playing {
        // Wake just after the number changes, and not in between. egui subtracts a frame from the delay.
        let tick = SECOND - Duration::from_nanos(elapsed.subsec_nanos().into());
        ui.ctx().request_repaint_after(tick + Duration::from_secs_f32(ui.input(|input| input.predicted_dt) + 0.002));
    }
    if game.is_relaxed() {
        ui.label(widgets::icon(Icon::Leaf, 20.0).color(palette.accent));
        ui.add_sized([54.0, 30.0], Label::new(tr!("relaxed")).extend()).on_hover_text(tr!("relaxed-earns"));
        return;
    }
    let low = is_time_low(game, now);
    let colour = if low { palette.bad } else { palette.text };
    let shown = left.map_or(elapsed, |left| left + SECOND - Duration::from_nanos(1));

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
}

/// The time that is left and the race with the rival, across the available width.
pub fn tracks(ui: &mut Ui, game: &Game, rival: Option<&Challenge>) {
    let (palette, now) = (theme::palette(ui.ctx()), now(ui.ctx()));
    let (left, low) = (game.time_left(now), is_time_low(game, now));
    let share =
        left.zip(game.rules().time_limit).map(|(left, limit)| (left.as_secs_f32() / limit.get() as f32).min(1.0));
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
