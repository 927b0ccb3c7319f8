//! The arrangements for a phone: upright, and on its side.

use egui::{Align, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui, vec2};
use llk_core::Game;
use llk_ui::layout::FINGER;
use llk_ui::platform::clock::now;
use llk_ui::theme::{GAP, GAP_SMALL};
use llk_ui::tr;

use super::buttons::PROPS;
use super::{Hud, clock, facts, small_print};
use crate::play::cards::Then;
use crate::play::command::PlayCommand::{Bomb, Hint, Pause, Redo, Shuffle, Undo};

const HEAD_HEIGHT: f32 = 112.0;
const KEY_HEIGHT: f32 = 54.0;
const FACTS_WIDTH: f32 = 136.0;
const KEYS_WIDTH: f32 = 2.0 * FINGER + 3.0 * GAP;

fn strip(panel: Panel, size: f32) -> Panel {
    let frame = Frame::NONE.inner_margin(Margin::symmetric(GAP as i8, GAP_SMALL as i8));
    panel.frame(frame).exact_size(size).resizable(false).show_separator_line(false)
}

/// A row that is not as high as a button.
fn line(ui: &mut Ui, height: f32, layout: Layout, add_contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, add_contents);
}

fn score(game: &Game, ui: &Ui) -> RichText {
    RichText::new(game.score(now(ui.ctx())).total().to_string()).size(20.0)
}

impl Hud<'_> {
    fn rules_and_credit(&self) -> Vec<String> {
        let credit = Some(self.credit.to_owned()).filter(|credit| !credit.is_empty());
        self.facts.rules.iter().cloned().chain(credit).collect()
    }

    pub(super) fn above_and_below(&self, ui: &mut Ui) -> Option<Then> {
        let leaves = strip(Panel::top("play head"), HEAD_HEIGHT).show(ui, |ui| self.head(ui)).inner;
        if !self.has_buttons {
            return leaves;
        }
        let keys = strip(Panel::bottom("play keys"), KEY_HEIGHT + GAP + GAP_SMALL).show(ui, |ui| {
            let row = Rect::from_min_size(ui.max_rect().min, vec2(ui.available_width(), KEY_HEIGHT));
            self.key_row(ui, row, &[Hint, Bomb, Shuffle, Undo, Redo, Pause])
        });
        leaves.or(keys.inner.map(Then::Run))
    }

    fn head(&self, ui: &mut Ui) -> Option<Then> {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = ui.horizontal(|ui| {
            let leaves = self.back_and_fit(ui);
            ui.vertical(|ui| {
                // The menu button has the corner.
                ui.set_max_width(ui.available_width() - FINGER);
                let rules = self.rules_and_credit();
                ui.add_space(if rules.is_empty() { 11.0 } else { 3.0 });
                ui.add(Label::new(RichText::new(self.title).size(18.0)).truncate());
                small_print(ui, &rules);
            });
            leaves
        });
        let Some(game) = self.game else { return title.inner };
        let (forward, backward) = (Layout::left_to_right(Align::Center), Layout::right_to_left(Align::Center));
        let margin = Frame::NONE.inner_margin(Margin::symmetric(GAP as i8, 0));
        margin.show(ui, |ui| {
            line(ui, 44.0, backward, |ui| {
                ui.add_sized([FINGER, 30.0], Label::new(score(game, ui)).extend());
                ui.weak(tr!("score"));
                ui.with_layout(forward, |ui| {
                    // Beside both a clock and moves there is no room, and the line below has the count.
                    if !(clock::shows_time(game) && clock::counts_moves(game)) {
                        clock::targets(ui, game);
                    }
                    clock::moves(ui, game);
                    clock::time(ui, game);
                    clock::tracks(ui, game, self.rival);
                });
            });
            line(ui, 16.0, forward, |ui| {
                small_print(ui, &self.facts.counts);
                ui.with_layout(backward, |ui| small_print(ui, &facts::goals(game, now(ui.ctx()))));
            });
        });
        title.inner
    }

    pub(super) fn on_both_sides(&self, ui: &mut Ui) -> Option<Then> {
        let leaves = strip(Panel::left("play facts"), FACTS_WIDTH).show(ui, |ui| self.facts_column(ui)).inner;
        let keys = strip(Panel::right("play key column"), KEYS_WIDTH).show(ui, |ui| {
            if !self.has_buttons {
                return None;
            }
            // The menu button has the corner.
            let room = ui.max_rect().with_min_y(ui.max_rect().top() + FINGER + GAP_SMALL);
            let rows = [&PROPS[..1], &PROPS[1..2], &PROPS[2..], &[Undo, Redo], &[Pause]];
            let pitch = (room.height() / rows.len() as f32).min(KEY_HEIGHT + 2.0 * GAP).floor();
            let mut chosen = None;
            for (index, commands) in rows.into_iter().enumerate() {
                let corner = room.min + vec2(0.0, index as f32 * pitch);
                let row = Rect::from_min_size(corner, vec2(room.width(), pitch - 6.0));
                chosen = self.key_row(ui, row, commands).or(chosen);
            }
            chosen
        });
        leaves.or(keys.inner.map(Then::Run))
    }

    fn facts_column(&self, ui: &mut Ui) -> Option<Then> {
        let forward = Layout::left_to_right(Align::Center);
        ui.spacing_mut().item_spacing.y = 2.0;
        let top_row = ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = GAP_SMALL + 2.0;
            self.back_and_fit(ui)
        });
        ui.add(Label::new(RichText::new(self.title).size(16.0)).truncate());
        let mut lines = self.facts.counts.clone();
        if let Some(game) = self.game {
            if clock::counts_moves(game) {
                line(ui, 30.0, forward, |ui| clock::moves(ui, game));
            }
            if clock::shows_time(game) {
                line(ui, 30.0, forward, |ui| clock::time(ui, game));
            }
            if clock::has_tracks(game, self.rival) {
                let height = if self.rival.is_some() { 44.0 } else { 14.0 };
                line(ui, height, forward, |ui| {
                    ui.set_min_height(height);
                    clock::tracks(ui, game, self.rival);
                });
            }
            line(ui, 30.0, forward, |ui| {
                ui.weak(tr!("score"));
                ui.label(score(game, ui));
            });
            lines.extend(facts::goals(game, now(ui.ctx())));
        }
        lines.extend(self.rules_and_credit());
        egui::ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
            for fact in lines {
                ui.label(RichText::new(fact).small().weak());
            }
        });
        top_row.inner
    }
}
