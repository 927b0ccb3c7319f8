//! How the level in hand was really played: its tab in the right panel, and its marks on the canvas.

use std::sync::Arc;
use std::time::Duration;

use egui::{Painter, RichText, ScrollArea, Sense, Ui, vec2};
use llk_core::results::{LosingMove, Statistics};
use llk_core::{Fate, Level};
use llk_player::results::{attempts, wording};
use llk_ui::theme::{self, GAP, RED};
use llk_ui::view::{Geometry, marks};
use llk_ui::widgets::command_button;
use llk_ui::{tr, words};

use super::figures::percent;
use super::move_map;
use crate::action::{Action, Actions};
use crate::analysis::Analysis;
use crate::command::Cmd;
use crate::feedback::Played;

/// More would hide the board.
const MOST_MARKED: usize = 6;

pub fn show(ui: &mut Ui, played: Played<'_>, level: &Level, analysis: &Analysis) -> Actions {
    let mut actions = Actions::default();
    actions.run_if(command_button(ui, Cmd::Results, true).clicked(), Cmd::Results);
    let Some(column) = played.column else {
        ui.label(tr!("played-by-nobody"));
        return actions;
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let statistics = played.table.statistics(column);
        let (won, count) = (statistics.winners(), statistics.players);
        let share = percent(won as f64 / count.max(1) as f64);
        ui.label(RichText::new(tr!("played-won", won = won, count = count, percent = share)).size(17.0));
        ui.weak(tr!("played-first-try", first = statistics.winners_at_first_attempt, attempts = statistics.attempts));
        let suggested = analysis.rating.as_ref().map(|rating| Duration::from_secs(rating.suggested_time_limit.into()));
        times(ui, &statistics, suggested, level.rules.time_limit.map(|limit| Duration::from_secs(limit.get().into())));
        ui.separator();
        losses(ui, played.losing_moves, level);
        ui.separator();
        for (row, attempt) in played.table.attempts(column) {
            if attempts::line(ui, &wording::name(row), attempt) {
                actions.push(Action::WatchAttempt(wording::name(row), Arc::clone(attempt)));
            }
        }
    });
    actions
}

/// A dot for each winner on a line of time, with the suggested time and the limit marked on it.
fn times(ui: &mut Ui, statistics: &Statistics, suggested: Option<Duration>, limit: Option<Duration>) {
    let (palette, times) = (theme::palette(ui.ctx()), &statistics.winning_times);
    let (Some(&fastest), Some(median), Some(&slowest)) = (times.first(), statistics.median_time(), times.last()) else {
        return;
    };
    ui.add_space(GAP);
    let [fastest, median, longest] = [fastest, median, slowest].map(words::clock);
    ui.label(tr!("played-times", count = times.len(), median = median, fastest = fastest, slowest = longest));
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let line = room.shrink2(vec2(6.0, 0.0));
    let whole =
        [Some(slowest), suggested, limit].into_iter().flatten().max().unwrap_or_default().as_secs_f32().max(1.0);
    let x = |time: Duration| line.left() + line.width() * time.as_secs_f32() / whole;
    ui.painter().hline(line.x_range(), line.center().y, (1.0, palette.line));
    for &time in times {
        ui.painter().circle_filled(egui::pos2(x(time), line.center().y), 4.0, palette.accent.gamma_multiply(0.7));
    }
    ui.horizontal_wrapped(|ui| {
        for (time, id, colour) in
            [(suggested, "played-suggested", palette.warning), (limit, "played-limit", palette.bad)]
        {
            let Some(time) = time else { continue };
            ui.painter().vline(x(time), line.y_range(), (2.0, colour));
            ui.colored_label(colour, tr!(id, time = words::clock(time)));
        }
    });
}

fn losses(ui: &mut Ui, moves: Option<&[LosingMove]>, level: &Level) {
    match moves {
        None => drop(ui.weak(tr!("searching"))),
        Some([]) => drop(ui.label(tr!("played-no-losing-move"))),
        Some(moves) => {
            ui.label(tr!("played-losing-moves", count = moves.len(), marked = moves.len().min(MOST_MARKED)));
            if level.needs_dealing() {
                ui.weak(tr!("played-on-other-deals"));
            }
        }
    }
}

/// Each pair is joined by a line, with how many attempts it has lost.
pub fn paint_losing_moves(painter: &Painter, geometry: &Geometry, moves: &[LosingMove], analysis: &Analysis) {
    let marked = || moves.iter().take(MOST_MARKED).rev();
    for LosingMove { pair, .. } in marked() {
        let cells = [pair.0, pair.1].map(|pos| geometry.rect(pos));
        for cell in cells {
            marks::frame(painter, cell, RED);
        }
        match analysis.board.link(*pair) {
            Ok(link) => move_map::link(painter, geometry, &link, Fate::Losing),
            // It was made later in the game.
            Err(_) => painter.extend(egui::Shape::dotted_line(&cells.map(|cell| cell.center()), RED, 8.0, 2.0)),
        }
    }
    for LosingMove { pair, count } in marked() {
        let middle = geometry.rect(pair.0).center().lerp(geometry.rect(pair.1).center(), 0.5);
        marks::caption(painter, middle, &format!("×{count}"), 1.0);
    }
}
