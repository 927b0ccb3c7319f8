//! The player's own screen, in place of the editor.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};
use llk_player::play::{self, GameEvent, LevelInfo, PlayScreen};
use llk_ui::command::keys_are_taken;
use llk_ui::settings::Settings;
use llk_ui::sound::Speaker;
use llk_ui::{tr, words};

/// Returns whether the play-test goes on. A win leaves its time in `won_in`.
pub fn show(
    ui: &mut Ui,
    screen: &mut PlayScreen,
    settings: &Settings,
    speaker: &mut Speaker,
    won_in: &mut Option<Duration>,
) -> bool {
    let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let wants_out = !keys_are_taken(ui.ctx()) && (is_pressed(Key::Escape) || is_pressed(Key::F5));
    let is_leaving = wants_out && !screen.uncover();
    let info = LevelInfo {
        title: tr!("play-test-title", level = words::title(screen.level())),
        description: words::one_line(&screen.level().description),
        ..LevelInfo::default()
    };
    let exit = screen.show(ui, settings, &info);
    // A play-test leaves no record and no saved game.
    let events = screen.take_events(ui.ctx());
    play::play_sounds(speaker, &events);
    for event in events {
        if let GameEvent::Won { time, .. } = event {
            *won_in = Some(time);
        }
    }
    exit.is_none() && !is_leaving
}
