//! The dialog that finds a command by any word of its name or its tooltip.

use egui::{Button, Context, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};
use llk_ui::command::Command;
use llk_ui::dialogs::{self, Reply};
use llk_ui::tr;

use crate::command::{Cmd, CommandStates};

#[derive(Default)]
pub struct CommandSearch {
    query: String,
    /// Among those that are found.
    index: usize,
    pub chosen: Option<Cmd>,
}

/// The best first. A name counts for more than a tooltip, and of two equals the one that can run comes first.
fn find(query: &str, states: &CommandStates) -> Vec<Cmd> {
    let query = query.trim().to_lowercase();
    let has_all_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let rank = |command: Cmd| {
        let name = command.label().to_lowercase();
        let all = format!("{name} {} {}", command.tip().to_lowercase(), command.id().trim_start_matches("command-"));
        let is_whole_name = name.trim_end_matches('…') == query;
        [is_whole_name, name.starts_with(&query), has_all_words(&name), has_all_words(&all)]
            .iter()
            .position(|&fits| fits)
    };
    let mut found: Vec<(usize, Cmd)> = Cmd::ALL.iter().filter_map(|&command| Some((rank(command)?, command))).collect();
    found.sort_by_key(|&(rank, command)| (rank, !states.is_enabled(command)));
    found.into_iter().map(|(_, command)| command).collect()
}

impl CommandSearch {
    /// The reply has a choice once `chosen` has.
    pub fn show(&mut self, ctx: &Context, states: &CommandStates) -> Reply {
        let reply = dialogs::ask(ctx, &tr!("search-title"), 520.0, &[], |ui| self.contents(ui, states));
        if self.chosen.is_some() { Reply::Chose(0) } else { reply }
    }

    fn contents(&mut self, ui: &mut Ui, states: &CommandStates) {
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(is_pressed);
        let field = TextEdit::singleline(&mut self.query).hint_text(tr!("search-hint")).char_limit(60);
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!("search-title"));
        field.request_focus();
        let found = find(&self.query, states);
        let moved = (self.index + usize::from(down)).saturating_sub(usize::from(up));
        self.index = if field.changed() { 0 } else { moved.min(found.len().saturating_sub(1)) };

        // One height keeps the field still while the list shrinks.
        let height = (ui.ctx().content_rect().height() - 280.0).clamp(100.0, 290.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, &command) in found.iter().enumerate() {
                let is_current = index == self.index;
                let button = Button::selectable(is_current, (command.icon().unicode().to_string(), command.label()));
                let button =
                    button.shortcut_text(command.keys(ui.ctx())).gap(8.0).min_size(vec2(ui.available_width(), 28.0));
                let row = command.explain(ui.add_enabled(states.is_enabled(command), button));
                if is_current && (up || down || field.changed()) {
                    row.scroll_to_me(None);
                }
                if row.clicked() || (is_current && enter && states.is_enabled(command)) {
                    self.chosen = Some(command);
                }
            }
        });
        ui.separator();
        ui.scope(|ui| {
            ui.set_min_height(54.0);
            ui.label(match found.get(self.index) {
                Some(&command) if states.is_enabled(command) => command.tip(),
                Some(command) => tr!("search-unavailable", tip = command.tip()),
                None => tr!("search-nothing"),
            });
        });
    }
}
