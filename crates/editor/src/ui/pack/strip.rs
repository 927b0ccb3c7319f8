//! The pack's levels in a row under the canvas. Only those in view are drawn.

use egui::style::{ScrollAnimation, ScrollStyle};
use egui::{Align, Button, CursorIcon, Layout, Panel, Popup, Rect, RichText, ScrollArea, Sense, Stroke, Ui, vec2};
use llk_ui::command::{Command, Icon};
use llk_ui::theme::{self, GAP_SMALL};
use llk_ui::widgets::{self, tool_button};
use llk_ui::{tr, words};

use super::card::{self, Card, STEP};
use super::curve;
use crate::action::{Action, Actions};
use crate::command::{Cmd, CommandStates};
use crate::model::document::Document;
use crate::survey::Survey;

/// A drag this near either end scrolls the row.
const SCROLLING_EDGE: f32 = 36.0;

const WAYS_TO_ADD: &[Cmd] = &[Cmd::AddLevel, Cmd::AddFile, Cmd::Paste];
const ON_A_LEVEL: &[Cmd] =
    &[Cmd::RenameLevel, Cmd::DuplicateLevel, Cmd::MoveEarlier, Cmd::MoveLater, Cmd::SaveLevel, Cmd::DeleteLevel];

#[derive(Default)]
pub struct Strip {
    /// The level in hand is being dragged to another place.
    is_dragging: bool,
    /// The document's revision and the strip's width when the level in hand was last scrolled into view.
    revealed_at: Option<(u64, f32)>,
}

fn menu(ui: &mut Ui, commands: &[Cmd], states: &CommandStates, actions: &mut Actions) {
    for &command in commands {
        actions.run_if(command.menu_item(ui, states.is_enabled(command), false), command);
    }
}

impl Strip {
    pub fn let_go(&mut self) {
        self.is_dragging = false;
    }

    /// Shows nothing for a single level.
    pub fn show(&mut self, ui: &mut Ui, document: &Document, survey: &Survey, states: &CommandStates) -> Actions {
        let mut actions = Actions::default();
        let Some(cover) = document.cover() else { return actions };
        let parts = document.parts().iter().zip(&survey.findings).enumerate();
        let cards: Vec<_> = parts.map(|(index, (part, finding))| Card { index, part, finding }).collect();
        let in_hand = document.in_hand();
        let now = (document.revision(), ui.available_width());
        let must_reveal = self.revealed_at.replace(now) != Some(now);
        Panel::bottom("pack").resizable(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, GAP_SMALL);
            header(ui, &cover.title, &cards, in_hand, states, &mut actions);
            if let Some(index) = curve::show(ui, &cards, in_hand) {
                actions.push(Action::TakeInHand(index));
            }
            ui.style_mut().always_scroll_the_only_direction = true;
            ui.spacing_mut().scroll = ScrollStyle { floating_allocated_width: 0.0, ..ScrollStyle::thin() };
            ScrollArea::horizontal().id_salt("levels").auto_shrink([false, true]).show(ui, |ui| {
                let (row, _) =
                    ui.allocate_exact_size(vec2(STEP * cards.len() as f32, card::SIZE.y + 8.0), Sense::hover());
                if must_reveal && !self.is_dragging {
                    ui.scroll_to_rect_animation(place(row, in_hand).expand(12.0), None, ScrollAnimation::none());
                }
                self.cards(ui, row, &cards, in_hand, states, &mut actions);
                self.drag(ui, row, cards.len(), in_hand, &mut actions);
            });
        });
        actions
    }

    fn cards(
        &mut self,
        ui: &Ui,
        row: Rect,
        cards: &[Card<'_>],
        in_hand: usize,
        states: &CommandStates,
        actions: &mut Actions,
    ) {
        for card in cards.iter().filter(|card| ui.is_rect_visible(place(row, card.index))) {
            let response = ui.interact(place(row, card.index), ui.scope_id().with(card.index), Sense::click_and_drag());
            card.paint(ui, &response, card.index == in_hand);
            let is_picked_up = response.drag_started_by(egui::PointerButton::Primary);
            if response.clicked() || response.secondary_clicked() || is_picked_up {
                actions.push(Action::TakeInHand(card.index));
            }
            self.is_dragging |= is_picked_up;
            actions.run_if(response.double_clicked() && card.index == in_hand, Cmd::RenameLevel);
            response.context_menu(|ui| menu(ui, ON_A_LEVEL, states, actions));
            response.on_hover_ui(|ui| card.tooltip(ui));
        }
    }

    /// It goes by the pointer and not by the card, which may scroll out of view on the way.
    fn drag(&mut self, ui: &Ui, row: Rect, count: usize, from: usize, actions: &mut Actions) {
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let Some(pointer) = pointer.filter(|_| self.is_dragging) else { return self.let_go() };
        let view = ui.clip_rect();
        let x = view.x_range().clamp(pointer.x);
        let gap = (((x - row.left()) / STEP).round() as usize).min(count);
        if !ui.input(|input| input.pointer.primary_down()) {
            self.let_go();
            return actions.push(Action::MoveLevel { gap });
        }
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        let palette = theme::palette(ui.ctx());
        ui.painter().rect_filled(place(row, from), 6.0, palette.panel.gamma_multiply(0.6));
        let line_at = (place(row, gap).left() - 3.0).max(row.left() + 1.5);
        ui.painter().vline(line_at, place(row, gap).y_range(), Stroke::new(3.0, palette.accent));
        let past_edge = pointer.x - view.x_range().shrink(SCROLLING_EDGE.min(view.width() / 2.0)).clamp(pointer.x);
        if past_edge != 0.0 {
            let seconds = ui.input(|input| input.stable_dt).min(0.1);
            ui.scroll_with_delta_animation(vec2(-past_edge * 25.0 * seconds, 0.0), ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}

fn place(row: Rect, index: usize) -> Rect {
    Rect::from_min_size(row.min + vec2(STEP * index as f32, 0.0), card::SIZE)
}

fn header(ui: &mut Ui, title: &str, cards: &[Card<'_>], in_hand: usize, states: &CommandStates, actions: &mut Actions) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::right_to_left(Align::Center), |ui| {
        for command in [Cmd::DeleteLevel, Cmd::DuplicateLevel] {
            actions.run_if(tool_button(ui, command, states.is_enabled(command), false).clicked(), command);
        }
        let add = ui.add_sized([32.0; 2], Button::new(widgets::icon(Icon::Plus, 17.0)).frame_when_inactive(false));
        let add = add.accessible_name(tr!("pack-add")).on_hover_text(tr!("pack-add"));
        Popup::menu(&add).show(|ui| menu(ui, WAYS_TO_ADD, states, actions));
        ui.add_space(GAP_SMALL);
        ui.weak(format!("{} / {}", in_hand + 1, cards.len()));
        if let Some(next) = warning(ui, cards, in_hand) {
            actions.push(Action::TakeInHand(next));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let title = Some(words::one_line(title)).filter(|title| !title.is_empty());
            let name = (widgets::icon(Cmd::PackDetails.icon(), 15.0), title.unwrap_or_else(|| tr!("pack-untitled")));
            let button = ui.add(Button::new(name).frame_when_inactive(false).truncate());
            actions.run_if(Cmd::PackDetails.explain(button).clicked(), Cmd::PackDetails);
        });
    });
}

/// Counts the levels that cannot be played. Returns the next of them when it is clicked.
fn warning(ui: &mut Ui, cards: &[Card<'_>], in_hand: usize) -> Option<usize> {
    let unplayable: Vec<usize> = cards.iter().filter(|card| card.is_unplayable()).map(|card| card.index).collect();
    let next = *unplayable.iter().find(|&&index| index > in_hand).or(unplayable.first())?;
    let said = tr!("pack-unplayable", count = unplayable.len());
    let sign = format!("{} {}", Icon::TriangleAlert.unicode(), unplayable.len());
    let button = Button::new(RichText::new(sign).color(theme::palette(ui.ctx()).bad)).frame_when_inactive(false);
    ui.add(button).accessible_name(said.clone()).on_hover_text(said).clicked().then_some(next)
}
