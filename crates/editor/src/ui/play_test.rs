//! The player's own screen, in place of the editor.

use egui::{Key, Modifiers, Panel, Ui};
use llk_player::kit::command::keys_are_taken;
use llk_player::kit::widgets::labelled_button;
use llk_player::tr;
use lucide_icons::Icon;

use crate::app::EditorApp;

pub fn show(ui: &mut Ui, app: &mut EditorApp) {
    let mut leaving = !keys_are_taken(ui.ctx())
        && ui.input_mut(|input| {
            input.consume_key(Modifiers::NONE, Key::Escape) || input.consume_key(Modifiers::NONE, Key::F5)
        });
    Panel::top("play-test").show(ui, |ui| {
        ui.horizontal(|ui| {
            leaving |= labelled_button(ui, Icon::ArrowLeft, &tr!("back-to-editor"), true).clicked();
            ui.weak(tr!("play-test-note"));
        });
    });
    if let Some(screen) = &mut app.play_test {
        screen.show(ui, &app.settings);
    }
    if leaving {
        app.play_test = None;
        ui.ctx().request_repaint();
    }
}
