//! Results on their way in, and the two screens that cover the editor: the results, and a room.

use egui::{Context, Key, Ui};
use llk_core::results::FoundResults;
use llk_ui::command::take_key_if_unfocused;
use llk_ui::platform::window;

use super::EditorApp;

impl EditorApp {
    pub(super) fn open_results(&mut self) {
        self.feedback.results.start_afresh();
        self.feedback.is_screen_shown = true;
    }

    /// The document stays as it is.
    pub(super) fn take_results(&mut self, ctx: &Context, found: FoundResults) {
        self.feedback.results.take(ctx, move || found);
        self.feedback.is_screen_shown = true;
        self.feedback.is_tab_shown = true;
    }

    pub(super) fn follow_results(&mut self, ctx: &Context) {
        // The player, or `llk host`, may have stored some.
        if window::may_have_missed_changes(ctx) || self.together.has_just_closed() {
            self.feedback.results.inbox.refresh();
        }
        self.feedback.follow(ctx, &self.document);
        self.feedback.results.poll(ctx, &mut self.shell);
    }

    /// Returns whether one of them has the window.
    pub(super) fn show_room_or_results(&mut self, ui: &mut Ui) -> bool {
        let ctx = &ui.ctx().clone();
        if self.together.is_shown() {
            if take_key_if_unfocused(ctx, Key::Escape) {
                self.together.go_back(ctx);
            }
            self.together.show(ui, &mut self.shell);
        } else if self.feedback.is_screen_shown {
            if self.feedback.results.show(ui, &mut self.shell) || take_key_if_unfocused(ctx, Key::Escape) {
                self.feedback.is_screen_shown = false;
                ctx.request_repaint();
            }
        } else {
            return self.feedback.results.show_watched(ui, &self.shell);
        }
        true
    }
}
