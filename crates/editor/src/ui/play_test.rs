//! The player's own screen, in place of the editor.

use egui::{Key, Modifiers, Ui};
use llk_player::play::{self, LevelInfo, PlayScreen};
use llk_ui::command::keys_are_taken;
use llk_ui::settings::Settings;
use llk_ui::sound::Speaker;
use llk_ui::{tr, words};

/// Returns whether the play-test goes on.
pub fn show(ui: &mut Ui, screen: &mut PlayScreen, settings: &Settings, speaker: &mut Speaker) -> bool {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let wants_out = !keys_are_taken(ui.ctx()) && (is_pressed(Key::Escape) || is_pressed(Key::F5));
    let is_leaving = wants_out && !screen.stop_watching();
    let info = LevelInfo {
        title: tr!("play-test-title", level = words::title(screen.level())),
        description: words::one_line(&screen.level().description),
        has_next: false,
        best_score: None,
    };
    let exit = screen.show(ui, settings, &info);
    // A play-test leaves no record and no saved game, so only the sound follows it.
    play::play_sounds(speaker, &screen.take_events(ui.ctx()));
    exit.is_none() && !is_leaving
}
