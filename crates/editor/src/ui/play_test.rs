//! The player's own screen, in place of the editor.

use egui::{Key, Modifiers, Ui};
use llk_player::kit::command::keys_are_taken;
use llk_player::kit::words;
use llk_player::play::{Frame, PlayEvent};
use llk_player::tr;

use crate::app::EditorApp;

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    let mut leaving = !keys_are_taken(ui.ctx())
        && ui.input_mut(|input| {
            input.consume_key(Modifiers::NONE, Key::Escape) || input.consume_key(Modifiers::NONE, Key::F5)
        });
    leaving = leaving && !app.play_test.as_mut().is_some_and(|screen| screen.stop_watching());
    let level = app.document.level();
    let title = tr!("play-test-title", level = words::title(level));
    // A play-test leaves no record, so a win is of no interest here.
    let frame = Frame { title, description: words::one_line(&level.description), has_next: false, best_score: None };
    if let Some(screen) = &mut app.play_test {
        leaving |= matches!(screen.show(ui, &mut app.shell, &frame), Some(PlayEvent::Leave));
    }
    if leaving {
        app.play_test = None;
        ui.ctx().request_repaint();
    }
}
