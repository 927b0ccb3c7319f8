//! The buttons of a game.

use egui::{Align2, Button, FontId, Rect, RichText, Ui, UiBuilder};
use llk_core::Status;
use llk_ui::command::{Command, Icon};
use llk_ui::platform::clock::now;
use llk_ui::theme::{self, GAP, RADIUS};
use llk_ui::tr;
use llk_ui::widgets::{self, command_button, tool_button};

use super::{Hud, thirds};
use crate::play::command::PlayCommand;

pub const PROPS: [PlayCommand; 3] = [PlayCommand::Hint, PlayCommand::Bomb, PlayCommand::Shuffle];
const PROP_WIDTH: f32 = 118.0;

impl Hud<'_> {
    /// `None` if there is no limit.
    fn uses_left(&self, command: PlayCommand) -> Option<u32> {
        command.prop().and_then(|prop| self.game.map_or(prop.limit(self.rules), |game| game.left(prop)))
    }

    fn is_held_down(&self, ui: &Ui, command: PlayCommand) -> bool {
        command == PlayCommand::Pause && self.game.is_some_and(|game| game.status(now(ui.ctx())) == Status::Paused)
    }

    /// All of them in one row, for a wide window.
    pub(super) fn button_bar(&self, ui: &mut Ui) -> Option<PlayCommand> {
        let mut chosen = None;
        let [mut left, mut middle, mut right] = thirds(ui, 3.0 * PROP_WIDTH + 2.0 * GAP);
        let is_wide = left.available_width() > 250.0;
        for command in [PlayCommand::NewGame, PlayCommand::Restart] {
            let enabled = (self.is_enabled)(command);
            let button = if is_wide {
                command_button(&mut left, command, enabled)
            } else {
                command.explain(left.add_enabled_ui(enabled, |ui| widgets::plain_button(ui, &command.label())).inner)
            };
            if button.clicked() {
                chosen = Some(command);
            }
        }
        for command in PROPS {
            let count =
                self.uses_left(command).map_or_else(|| Icon::Infinity.unicode().to_string(), |count| count.to_string());
            let accent = theme::palette(ui.ctx()).accent;
            let button = Button::new((widgets::icon(command.icon(), 22.0).color(accent), command.label()))
                .right_text(RichText::new(count).size(16.0).color(accent))
                .corner_radius(RADIUS)
                .truncate();
            middle.spacing_mut().button_padding.x = GAP;
            let enabled = (self.is_enabled)(command);
            let response = middle.add_enabled_ui(enabled, |ui| ui.add_sized([PROP_WIDTH, 46.0], button)).inner;
            if command.explain(response).clicked() {
                chosen = Some(command);
            }
        }
        for command in [PlayCommand::Pause, PlayCommand::Redo, PlayCommand::Undo] {
            if tool_button(&mut right, command, (self.is_enabled)(command), self.is_held_down(ui, command)).clicked() {
                chosen = Some(command);
            }
        }
        if let Some(undos) = self.uses_left(PlayCommand::Undo) {
            right.weak(tr!("undos-left", count = undos));
        }
        chosen
    }

    /// Buttons of one size, side by side in `row`. Each has its icon and its count above its name.
    pub(super) fn key_row(&self, ui: &mut Ui, row: Rect, commands: &[PlayCommand]) -> Option<PlayCommand> {
        const BETWEEN: f32 = 6.0;
        let pitch = (row.width() + BETWEEN) / commands.len() as f32;
        let mut chosen = None;
        for (index, &command) in commands.iter().enumerate() {
            let left = row.left() + index as f32 * pitch;
            if self.key(ui, row.with_min_x(left).with_max_x(left + pitch - BETWEEN), command) {
                chosen = Some(command);
            }
        }
        chosen
    }

    fn key(&self, ui: &mut Ui, rect: Rect, command: PlayCommand) -> bool {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(command.id()));
        if !(self.is_enabled)(command) {
            ui.disable();
        }
        let button = Button::new("").corner_radius(RADIUS).selected(self.is_held_down(&ui, command));
        let response = command.explain(ui.place(rect, button));
        let (palette, is_prop) = (theme::palette(ui.ctx()), PROPS.contains(&command));
        let count = match self.uses_left(command) {
            Some(count) => format!(" {count}"),
            None if is_prop => format!(" {}", Icon::Infinity.unicode()),
            None => String::new(),
        };
        let (painter, between) = (ui.painter_at(rect), rect.center() + egui::vec2(0.0, 4.0));
        let (top, colour) =
            (format!("{}{count}", command.icon().unicode()), if is_prop { palette.accent } else { palette.text });
        painter.text(between, Align2::CENTER_BOTTOM, top, FontId::proportional(17.0), colour);
        painter.text(between, Align2::CENTER_TOP, command.label(), FontId::proportional(12.0), palette.text);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(count.trim()));
        response.clicked()
    }
}
