//! The card that says whether the level can be won, why not, and how hard it is.

use egui::{RichText, ScrollArea, Ui};
use llk_core::{Explanation, Level, Shortfall, Verdict};
use llk_ui::art::Looks;
use llk_ui::command::Command;
use llk_ui::theme::{self, GAP};
use llk_ui::tr;
use llk_ui::widgets::{self, command_button, labelled_button, plain_button, primary_button};
use llk_ui::words;
use lucide_icons::Icon;

use super::{figures, move_map, rating};
use crate::action::{Action, Actions};
use crate::analysis::Analysis;
use crate::canvas_mode::CanvasMode;
use crate::command::{Cmd, CommandStates};
use crate::model::faces::Remedy;
use crate::workshop::{Proposal, Workshop};

const MOST_PROBLEMS_LISTED: usize = 4;

pub struct VerdictCard<'a> {
    pub analysis: &'a Analysis,
    pub workshop: &'a Workshop,
    pub mode: &'a CanvasMode,
    pub states: &'a CommandStates,
    pub level: &'a Level,
    pub looks: &'a Looks,
}

impl VerdictCard<'_> {
    pub fn show(&self, ui: &mut Ui, actions: &mut Actions) {
        widgets::card(ui).inner_margin(GAP + 2.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            self.headline(ui, actions);
            let room = ui.available_height() - 2.0 * GAP;
            let body = ScrollArea::vertical().id_salt("verdict").auto_shrink([false, true]).max_height(room);
            body.show(ui, |ui| self.body(ui, actions));
        });
    }

    /// Nothing has been done yet, so nothing is wrong.
    fn is_blank(&self) -> bool {
        self.level.grid.tile_count() == 0
    }

    pub fn headline(&self, ui: &mut Ui, actions: &mut Actions) {
        let Self { analysis, mode, states, .. } = self;
        let (icon, word, colour) = match mode.exploration() {
            // The level's verdict would contradict a position that is lost.
            Some(_) => (Cmd::MoveMap.icon(), Cmd::MoveMap.label(), ui.visuals().text_color()),
            None if self.is_blank() => (Icon::Paintbrush, tr!("verdict-blank"), ui.visuals().text_color()),
            None => verdict_look(ui.ctx(), analysis.verdict.as_ref()),
        };
        ui.horizontal(|ui| {
            ui.set_min_height(32.0);
            ui.label(widgets::icon(icon, 22.0).color(colour));
            ui.label(RichText::new(word).size(20.0).color(colour));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if states.is_enabled(Cmd::Watch) {
                    let watch = widgets::tool_button(ui, Cmd::Watch, true, mode.is_watching());
                    actions.run_if(watch.clicked(), Cmd::Watch);
                }
            });
        });
    }

    fn body(&self, ui: &mut Ui, actions: &mut Actions) {
        let analysis = self.analysis;
        if self.is_blank() {
            ui.label(tr!("verdict-blank-about"));
            return;
        }
        for problem in analysis.problems.iter().take(MOST_PROBLEMS_LISTED) {
            ui.label(words::problem(problem, &self.level.grid, self.looks));
        }
        if analysis.problems.len() > MOST_PROBLEMS_LISTED {
            ui.weak(tr!("more-problems", count = analysis.problems.len() - MOST_PROBLEMS_LISTED));
        }
        shared_word(ui, self.level, actions);
        if self.workshop.is_busy() {
            ui.weak(tr!("searching"));
        } else if let Some(offered) = &self.workshop.proposal {
            proposal(ui, offered, actions);
        } else if let Some(exploration) = self.mode.exploration() {
            move_map::card(ui, exploration, actions);
        } else {
            self.details(ui, actions);
        }
    }

    fn details(&self, ui: &mut Ui, actions: &mut Actions) {
        let analysis = self.analysis;
        let mut offer = |ui: &mut Ui, command| {
            actions.run_if(command_button(ui, command, self.states.is_enabled(command)).clicked(), command);
        };
        match (&analysis.verdict, analysis.searching_since) {
            (Some(Verdict::Solvable(_)), _) => {
                if self.level.needs_dealing() {
                    ui.label(RichText::new(tr!("verdict-random")).small().weak());
                }
                rating::summary(ui, analysis);
                let needs_other_deal = analysis
                    .shortfalls
                    .iter()
                    .any(|missed| matches!(missed, Shortfall::TooDeep | Shortfall::TooHard { .. }));
                let next: &[Cmd] = if self.level.needs_dealing() {
                    &[Cmd::Generate]
                } else if needs_other_deal {
                    &[Cmd::MoveMap, Cmd::Generate]
                } else {
                    &[Cmd::MoveMap, Cmd::Harden]
                };
                ui.horizontal_wrapped(|ui| {
                    for &command in next {
                        offer(ui, command);
                    }
                });
                rating::measurements(ui, analysis, self.level, actions);
                if let Some(rating) = &analysis.rating {
                    rating::details_on_request(ui, rating);
                }
            }
            (Some(Verdict::Unsolvable), ..) => {
                if let Some(explanation) = analysis.explanation.as_ref().filter(|_| analysis.problems.is_empty()) {
                    ui.label(match explanation {
                        Explanation::Blockers(tiles) => tr!("why-blockers", count = tiles.len()),
                        Explanation::WalledOff(tiles) => tr!("why-walled-off", count = tiles.len()),
                        Explanation::OutOfReach(goals) => figures::out_of_reach(goals),
                        Explanation::BestAttempt { left, .. } => tr!("why-attempt", count = left.len()),
                    });
                }
                if let Some(longer) = &analysis.with_more_moves {
                    more_moves(ui, self.level, longer, actions);
                }
                actions.run_if(command_button(ui, Cmd::Fix, self.states.is_enabled(Cmd::Fix)).clicked(), Cmd::Fix);
            }
            (Some(Verdict::Unknown), Some(since)) => {
                ui.label(tr!("searching-for", seconds = (ui.ctx().time() - since) as u64));
                ui.ctx().request_repaint_after_secs(0.25);
                actions.run_if(plain_button(ui, &tr!("stop-searching")).clicked(), Cmd::KeepSearching);
            }
            (Some(Verdict::Unknown), None) => {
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

/// Two kinds with one face make a right answer wrong, which no verdict shows.
fn shared_word(ui: &mut Ui, level: &Level, actions: &mut Actions) {
    let Some((face, _)) = llk_core::lessons::shared_face(level) else { return };
    let text = face.visible_text().map_or_else(|| tr!("shared-picture"), |word| tr!("shared-word", word = word));
    ui.colored_label(theme::palette(ui.ctx()).warning, text);
    if labelled_button(ui, Icon::Merge, &tr!("remedy-JoinSynonyms"), true).clicked() {
        actions.push(Action::Edit(None, Box::new(|level| Remedy::JoinSynonyms.apply(level))));
    }
}

/// Offers `longer`, which is `level` with fuses or a move limit that are long enough.
fn more_moves(ui: &mut Ui, level: &Level, longer: &Level, actions: &mut Actions) {
    let changed = longer.grid.iter().filter(|&(pos, cell)| level.grid.get(pos) != Some(cell));
    let fuses: Vec<_> = changed.filter_map(|(_, cell)| cell.marks().fuse).collect();
    let limit = longer.rules.move_limit;
    let label = match limit.filter(|_| limit != level.rules.move_limit) {
        Some(limit) if !fuses.is_empty() => tr!("more-moves-both", limit = limit.get()),
        Some(limit) => tr!("more-moves-limit", limit = limit.get()),
        None if let [fuse] = fuses[..] => tr!("more-moves-fuse", length = fuse.removals()),
        None => tr!("more-moves-fuses", count = fuses.len()),
    };
    if labelled_button(ui, Icon::Footprints, &label, true).on_hover_text(tr!("more-moves-tip")).clicked() {
        let (grid, solution) = (longer.grid.clone(), longer.solution.clone());
        let edit =
            move |level: &mut Level| (level.grid, level.rules.move_limit, level.solution) = (grid, limit, solution);
        actions.push(Action::Edit(None, Box::new(edit)));
    }
}

fn proposal(ui: &mut Ui, proposal: &Proposal, actions: &mut Actions) {
    let count = proposal.fix.swaps.len();
    match &proposal.harder {
        None => {
            ui.label(tr!("fix-proposal", count = count));
        }
        Some(candidate) => {
            ui.label(tr!("harder-proposal", count = count));
            for line in figures::of_candidate(candidate) {
                ui.label(line);
            }
        }
    }
    ui.horizontal(|ui| {
        actions.run_if(primary_button(ui, &tr!("fix-apply")).clicked(), proposal.command());
        actions.run_if(plain_button(ui, &tr!("cancel")).clicked(), Cmd::Deselect);
    });
}
