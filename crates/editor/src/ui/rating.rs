//! What the verdict card says of a solvable level: a few plain words, and the measurements on request.

use std::num::NonZeroU32;

use egui::style::ScrollAnimation;
use egui::{CollapsingHeader, RichText, Sense, Stroke, Ui, vec2};
use llk_core::level::Style;
use llk_core::measure::Rating;
use llk_core::{Figure, Level};
use llk_ui::{theme, tr};

use super::figures::{self, percent};
use crate::action::{Action, Actions};
use crate::analysis::Analysis;
use crate::model::timing;

pub fn summary(ui: &mut Ui, analysis: &Analysis) {
    if let Some(found) = &analysis.figures {
        if let Some(line) = figures::ways_and_depth(found) {
            let has_targets = found.par != Figure::Undefined;
            ui.label(line).on_hover_text(if has_targets { tr!("par-tip") } else { tr!("ways-and-depth-tip") });
        }
        ui.label(figures::openings(&found.openings));
    } else if let Some(rating) = &analysis.rating {
        ui.label(in_plain_words(rating));
    } else {
        ui.weak(if analysis.is_studying() { tr!("rating-under-way") } else { tr!("rating-too-slow") });
    }
}

fn in_plain_words(rating: &Rating) -> String {
    tr!("rating-summary", finding = format!("{:?}", rating.finding()), traps = format!("{:?}", rating.difficulty()))
}

/// The warnings, and the limits on offer.
pub fn measurements(ui: &mut Ui, analysis: &Analysis, level: &Level, actions: &mut Actions) {
    let suggested = analysis.rating.as_ref().map(|rating| rating.suggested_time_limit);
    let warning = theme::palette(ui.ctx()).warning;
    for &missed in &analysis.shortfalls {
        ui.colored_label(warning, figures::shortfall(missed, level));
    }
    if suggested.is_some_and(|suggested| timing::is_out_of_reach(level, suggested, analysis.play_test_time)) {
        ui.colored_label(warning, tr!("clock-out-of-reach"));
    }
    if let Some(Figure::Exactly(par)) = analysis.figures.as_ref().map(|figures| &figures.par) {
        let limit = NonZeroU32::new(par.moves());
        if level.rules.move_limit != limit && ui.button(tr!("par-as-limit", count = par.moves())).clicked() {
            actions.push(Action::Edit(None, Box::new(move |level| level.rules.move_limit = limit)));
        }
    }
    if level.style != Style::Classic && level.rules.time_limit.is_none() {
        return;
    }
    let mut offer_time = |text: String, name: String, limit: Option<NonZeroU32>| {
        ui.horizontal(|ui| {
            ui.label(text);
            if ui.add_enabled(level.rules.time_limit != limit, egui::Button::new(name)).clicked() {
                actions.push(Action::Edit(None, Box::new(move |level| level.rules.time_limit = limit)));
            }
        });
    };
    if let Some(took) = analysis.play_test_time {
        let limit = timing::limit_after_play_test(took);
        let name = tr!("play-test-allow", seconds = limit.map_or(0, NonZeroU32::get));
        offer_time(tr!("play-test-took", seconds = took.as_secs()), name, limit);
    }
    if let Some(suggested) = suggested {
        offer_time(tr!("rating-time", seconds = suggested), tr!("rating-use"), NonZeroU32::new(suggested));
    }
}

pub fn details_on_request(ui: &mut Ui, rating: &Rating) {
    let shown = CollapsingHeader::new(tr!("rating-details")).show_unindented(ui, |ui| details(ui, rating));
    // They unfold at the bottom of the card, where they might go unseen.
    if let Some(body) = shown.body_response.filter(|_| shown.openness < 1.0) {
        body.scroll_to_me_animation(None, ScrollAnimation::none());
    }
}

fn details(ui: &mut Ui, rating: &Rating) {
    let note = |ui: &mut Ui, text: String| ui.label(RichText::new(text).small().weak());
    ui.label(tr!("rating-finding", seconds = (rating.seconds_a_pair() * 10.0).round() / 10.0));
    ui.label(tr!("rating-dead-ends", percent = percent(rating.win_rate())));
    note(ui, tr!("rating-sample", games = rating.games, deals = rating.deals));
    if rating.deals > 1 {
        let (least, most) = rating.spread();
        note(ui, tr!("rating-spread", least = percent(least), most = percent(most)));
    }
    ui.label(figures::reasoning(rating));
    plot(ui, rating);
    let after = rating.tightest_point().after_moves;
    note(ui, tr!("rating-moves", opening = rating.opening_moves().round(), after = after));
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
