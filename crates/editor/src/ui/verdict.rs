//! The card that says whether the level can be won, and what is wrong with it.

use egui::{RichText, Ui};
use llk_core::Verdict;
use llk_player::kit::theme::{self, GAP};
use llk_player::kit::{widgets, words};
use llk_player::tr;
use lucide_icons::Icon;

use crate::app::EditorApp;

pub fn show(ui: &mut Ui, app: &EditorApp) {
    widgets::card(ui).inner_margin(GAP + 2.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        let palette = theme::palette(ui.ctx());
        let (icon, word, colour) = match &app.analysis.verdict {
            None => (Icon::Loader, tr!("verdict-checking"), palette.weak_text),
            Some(Verdict::Solvable(_)) => (Icon::CircleCheck, tr!("verdict-solvable"), palette.good),
            Some(Verdict::Unsolvable) => (Icon::CircleX, tr!("verdict-unsolvable"), palette.bad),
            Some(Verdict::Unknown) => (Icon::CircleQuestionMark, tr!("verdict-unknown"), palette.warning),
            Some(Verdict::Invalid(_)) => (Icon::TriangleAlert, tr!("verdict-invalid"), palette.warning),
        };
        ui.horizontal(|ui| {
            ui.label(widgets::icon(icon, 22.0).color(colour));
            ui.label(RichText::new(word).size(20.0).color(colour));
        });
        for problem in app.analysis.problems.iter().take(5) {
            ui.label(words::problem(problem, app.settings.tile_set));
        }
    });
}
