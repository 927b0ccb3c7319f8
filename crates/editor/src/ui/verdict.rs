//! The card that says whether the level can be won, why not, and how hard it is.

use egui::{Label, RichText, Sense, Stroke, Ui, vec2};
use llk_core::{Explanation, Rating, Verdict};
use llk_player::kit::command::Command;
use llk_player::kit::theme::{self, GAP};
use llk_player::kit::widgets::{self, command_button, labelled_button, plain_button, primary_button};
use llk_player::kit::words;
use llk_player::tr;
use lucide_icons::Icon;

use crate::app::EditorApp;
use crate::command::Cmd;

const MOST_PROBLEMS_LISTED: usize = 4;

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    widgets::card(ui).inner_margin(GAP + 2.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        // One height for every verdict keeps the fields below from jumping at each stroke.
        ui.set_min_height(184.0);
        headline(ui, app);
        let problems = &app.analysis.problems;
        for problem in problems.iter().take(MOST_PROBLEMS_LISTED) {
            ui.label(words::problem(problem, app.shell.settings.tile_set));
        }
        if problems.len() > MOST_PROBLEMS_LISTED {
            ui.weak(tr!("more-problems", count = problems.len() - MOST_PROBLEMS_LISTED));
        }
        if app.analysis.work.is_some() {
            ui.weak(tr!("searching"));
        } else if app.analysis.proposal.is_some() {
            proposal(ui, app);
        } else {
            details(ui, app);
        }
    });
}

pub fn verdict_look(ctx: &egui::Context, verdict: Option<&Verdict>) -> (Icon, String, egui::Color32) {
    let palette = theme::palette(ctx);
    match verdict {
        None => (Icon::Loader, tr!("verdict-checking"), palette.weak_text),
        Some(Verdict::Solvable(_)) => (Icon::CircleCheck, tr!("verdict-solvable"), palette.good),
        Some(Verdict::Unsolvable) => (Icon::CircleX, tr!("verdict-unsolvable"), palette.bad),
        Some(Verdict::Unknown) => (Icon::CircleQuestionMark, tr!("verdict-unknown"), palette.warning),
        Some(Verdict::Invalid(_)) => (Icon::TriangleAlert, tr!("verdict-invalid"), palette.warning),
    }
}

pub fn headline(ui: &mut Ui, app: &mut EditorApp) {
    let (icon, word, colour) = verdict_look(ui.ctx(), app.analysis.verdict.as_ref());
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        ui.label(widgets::icon(icon, 22.0).color(colour));
        ui.label(RichText::new(word).size(20.0).color(colour));
        if app.is_enabled(Cmd::Watch) {
            let watch = |ui: &mut Ui| widgets::tool_button(ui, Cmd::Watch, true, app.analysis.replay.is_some());
            if ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), watch).inner.clicked() {
                app.queued.push(Cmd::Watch);
            }
        }
    });
}

fn button(ui: &mut Ui, app: &mut EditorApp, command: Cmd) {
    if command_button(ui, command, app.is_enabled(command)).clicked() {
        app.queued.push(command);
    }
}

fn details(ui: &mut Ui, app: &mut EditorApp) {
    let analysis = &app.analysis;
    match (&analysis.verdict, &analysis.explanation) {
        (Some(Verdict::Solvable(_)), _) => match analysis.rating.clone() {
            Some(found) => rating(ui, app, &found),
            None => drop(ui.weak(if analysis.is_studying { tr!("rating-under-way") } else { tr!("rating-too-slow") })),
        },
        (Some(Verdict::Unsolvable), explanation) => {
            match explanation.as_ref().filter(|_| analysis.problems.is_empty()) {
                Some(Explanation::Blockers(tiles)) => drop(ui.label(tr!("why-blockers", count = tiles.len()))),
                Some(Explanation::BestAttempt { left, .. }) => drop(ui.label(tr!("why-attempt", count = left.len()))),
                None => {}
            }
            button(ui, app, Cmd::Fix);
        }
        (Some(Verdict::Unknown), _) => match analysis.searching_since {
            Some(since) => {
                ui.label(tr!("searching-for", seconds = (ui.ctx().time() - since) as u64));
                ui.ctx().request_repaint_after_secs(0.25);
                if plain_button(ui, &tr!("stop-searching")).clicked() {
                    app.queued.push(Cmd::KeepSearching);
                }
            }
            None => {
                ui.label(tr!("why-unknown"));
                [Cmd::KeepSearching, Cmd::Fix].into_iter().for_each(|command| button(ui, app, command));
            }
        },
        (Some(Verdict::Invalid(_)), _) if app.has_odd_count() => {
            let remedy = labelled_button(ui, Cmd::Fix.icon(), &tr!("even-out"), true);
            if remedy.on_hover_text(tr!("even-out-tip")).clicked() {
                app.queued.push(Cmd::Fix);
            }
        }
        _ => {}
    }
}

fn proposal(ui: &mut Ui, app: &mut EditorApp) {
    ui.label(tr!("fix-proposal", count = app.analysis.proposal.as_ref().map_or(0, |fix| fix.swaps.len())));
    ui.horizontal(|ui| {
        app.queued.extend(primary_button(ui, &tr!("fix-apply")).clicked().then_some(Cmd::Fix));
        app.queued.extend(plain_button(ui, &tr!("cancel")).clicked().then_some(Cmd::Deselect));
    });
}

fn rating(ui: &mut Ui, app: &mut EditorApp, rating: &Rating) {
    let percent = (rating.win_rate() * 100.0).round();
    let summary = tr!("rating-summary", word = words::difficulty(rating.difficulty()), percent = percent);
    ui.add(Label::new(summary).truncate());
    ui.label(RichText::new(tr!("rating-sample", games = rating.games, deals = rating.deals)).small().weak());
    plot(ui, rating);
    let tightest = rating.tightest_point();
    let moves = tr!("rating-moves", opening = rating.opening_moves().round(), after = tightest.after_moves);
    ui.label(RichText::new(moves).small().weak());
    ui.horizontal(|ui| {
        let suggested = rating.suggested_time_limit.try_into().ok();
        ui.label(tr!("rating-time", seconds = rating.suggested_time_limit));
        if ui
            .add_enabled(app.document.level().rules.time_limit != suggested, egui::Button::new(tr!("rating-use")))
            .clicked()
        {
            app.document.edit(None, |level| level.rules.time_limit = suggested);
        }
    });
}

/// The legal moves over the game, with the tightest point marked.
fn plot(ui: &mut Ui, rating: &Rating) {
    let palette = theme::palette(ui.ctx());
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("rating-plot")));
    response.on_hover_text(tr!("rating-plot"));
    let (curve, area) = (&rating.moves_available, frame.shrink(5.0));
    let most = curve.iter().copied().fold(1.0, f64::max);
    let point = |done: usize| {
        area.lerp_inside(vec2(done as f32 / (curve.len() - 1).max(1) as f32, 1.0 - (curve[done] / most) as f32))
    };
    let painter = ui.painter();
    painter.rect_filled(frame, 4.0, palette.control.gamma_multiply(0.5));
    painter.text(
        area.right_top(),
        egui::Align2::RIGHT_TOP,
        most.round().to_string(),
        egui::FontId::proportional(10.0),
        palette.weak_text,
    );
    painter
        .line((0..curve.len()).step_by(curve.len() / 200 + 1).map(point).collect(), Stroke::new(1.5, palette.accent));
    painter.circle_filled(point(rating.tightest_point().after_moves), 3.0, palette.warning);
}
