//! The card that says whether the level can be won, why not, and how hard it is.

use egui::{Label, RichText, Sense, Stroke, Ui, vec2};
use llk_core::{Explanation, Level, Rating, Rules, Verdict};
use llk_ui::art::TileSet;
use llk_ui::command::Command;
use llk_ui::theme::{self, GAP};
use llk_ui::tr;
use llk_ui::widgets::{self, command_button, labelled_button, plain_button, primary_button};
use llk_ui::words;
use lucide_icons::Icon;

use crate::action::{Action, Actions};
use crate::analysis::Analysis;
use crate::command::{Cmd, CommandStates};

const MOST_PROBLEMS_LISTED: usize = 4;

pub struct VerdictCard<'a> {
    pub analysis: &'a Analysis,
    pub states: &'a CommandStates,
    pub level: &'a Level,
    pub set: TileSet,
}

impl VerdictCard<'_> {
    pub fn show(&self, ui: &mut Ui, actions: &mut Actions) {
        let analysis = self.analysis;
        widgets::card(ui).inner_margin(GAP + 2.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            // One height for every verdict keeps the fields below from jumping at each stroke.
            ui.set_min_height(184.0);
            headline(ui, analysis, self.states, actions);
            for problem in analysis.problems.iter().take(MOST_PROBLEMS_LISTED) {
                ui.label(words::problem(problem, &self.level.grid, self.set));
            }
            if analysis.problems.len() > MOST_PROBLEMS_LISTED {
                ui.weak(tr!("more-problems", count = analysis.problems.len() - MOST_PROBLEMS_LISTED));
            }
            if analysis.work.is_running() {
                ui.weak(tr!("searching"));
            } else if let Some(fix) = &analysis.proposal {
                proposal(ui, fix.swaps.len(), actions);
            } else {
                self.details(ui, actions);
            }
        });
    }

    fn details(&self, ui: &mut Ui, actions: &mut Actions) {
        let analysis = self.analysis;
        let mut offer = |ui: &mut Ui, command| {
            actions.run_if(command_button(ui, command, self.states.is_enabled(command)).clicked(), command);
        };
        match (&analysis.verdict, &analysis.rating, analysis.searching_since) {
            (Some(Verdict::Solvable(_)), Some(found), _) => rating(ui, found, &self.level.rules, actions),
            (Some(Verdict::Solvable(_)), None, _) => {
                ui.weak(if analysis.is_studying() { tr!("rating-under-way") } else { tr!("rating-too-slow") });
            }
            (Some(Verdict::Unsolvable), ..) => {
                if let Some(explanation) = analysis.explanation.as_ref().filter(|_| analysis.problems.is_empty()) {
                    ui.label(match explanation {
                        Explanation::Blockers(tiles) => tr!("why-blockers", count = tiles.len()),
                        Explanation::BestAttempt { left, .. } => tr!("why-attempt", count = left.len()),
                    });
                }
                offer(ui, Cmd::Fix);
            }
            (Some(Verdict::Unknown), _, Some(since)) => {
                ui.label(tr!("searching-for", seconds = (ui.ctx().time() - since) as u64));
                ui.ctx().request_repaint_after_secs(0.25);
                actions.run_if(plain_button(ui, &tr!("stop-searching")).clicked(), Cmd::KeepSearching);
            }
            (Some(Verdict::Unknown), _, None) => {
                ui.label(tr!("why-unknown"));
                offer(ui, Cmd::KeepSearching);
                offer(ui, Cmd::Fix);
            }
            (Some(Verdict::Invalid(_)), ..) if analysis.has_odd_count() => {
                let remedy = labelled_button(ui, Cmd::Fix.icon(), &tr!("even-out"), true);
                actions.run_if(remedy.on_hover_text(tr!("even-out-tip")).clicked(), Cmd::Fix);
            }
            _ => {}
        }
    }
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

pub fn headline(ui: &mut Ui, analysis: &Analysis, states: &CommandStates, actions: &mut Actions) {
    let (icon, word, colour) = verdict_look(ui.ctx(), analysis.verdict.as_ref());
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        ui.label(widgets::icon(icon, 22.0).color(colour));
        ui.label(RichText::new(word).size(20.0).color(colour));
        if states.is_enabled(Cmd::Watch) {
            let watch = |ui: &mut Ui| widgets::tool_button(ui, Cmd::Watch, true, analysis.replay.is_some());
            actions.run_if(
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), watch).inner.clicked(),
                Cmd::Watch,
            );
        }
    });
}

fn proposal(ui: &mut Ui, swaps: usize, actions: &mut Actions) {
    ui.label(tr!("fix-proposal", count = swaps));
    ui.horizontal(|ui| {
        actions.run_if(primary_button(ui, &tr!("fix-apply")).clicked(), Cmd::Fix);
        actions.run_if(plain_button(ui, &tr!("cancel")).clicked(), Cmd::Deselect);
    });
}

fn rating(ui: &mut Ui, rating: &Rating, rules: &Rules, actions: &mut Actions) {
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
        if ui.add_enabled(rules.time_limit != suggested, egui::Button::new(tr!("rating-use"))).clicked() {
            actions.push(Action::Edit(None, Box::new(move |level| level.rules.time_limit = suggested)));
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
