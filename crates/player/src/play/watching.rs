//! Watching a game that someone has played, with nothing else on the screen.

use std::sync::Arc;

use egui::{CentralPanel, Label, Panel, RichText, Ui};
use llk_core::Level;
use llk_core::game::Playback;
use llk_core::level::Backdrop;
use llk_ui::art::Looks;
use llk_ui::settings::Settings;
use llk_ui::view::{Camera, Replay};
use llk_ui::{layout, widgets, words};

use super::{board, hud};

pub struct Watching {
    caption: String,
    replay: Replay,
    looks: Looks,
    backdrop: Option<Backdrop>,
    camera: Camera,
}

impl Watching {
    /// `level` gives the tiles their looks.
    pub fn new(caption: String, played: Playback, level: &Level, settings: &Settings, now: f64) -> Self {
        let replay = Replay::of_game(&Arc::new(played), now);
        let looks = Looks::in_play(level, settings.tile_set, &replay.board().to_grid());
        Self { caption, replay, looks, backdrop: level.backdrop, camera: Camera::default() }
    }

    /// Returns whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) -> bool {
        widgets::paint_level_backdrop(ui.painter(), ui.available_rect_before_wrap(), self.backdrop);
        let caption = format!("{} · {}", words::clock(self.replay.played_time().unwrap_or_default()), self.caption);
        hud::bar(Panel::top("watched game"), 52.0).show(ui, |ui| {
            if layout::is_compact(ui.ctx()) {
                ui.set_max_width(ui.available_width() - layout::FINGER);
            }
            ui.centered_and_justified(|ui| ui.add(Label::new(RichText::new(caption).size(17.0)).truncate()));
        });
        let is_closed = show_replay(ui, &mut self.replay, &mut self.camera, &self.looks, settings, |_, _| ());
        !is_closed
    }
}

/// The board and the controls, with whatever `add_bar` puts between them. Returns whether Close was chosen.
pub(super) fn show_replay(
    ui: &mut Ui,
    replay: &mut Replay,
    camera: &mut Camera,
    looks: &Looks,
    settings: &Settings,
    add_bar: impl FnOnce(&mut Ui, &Replay),
) -> bool {
    let height = if layout::is_narrow(ui.ctx()) { 110.0 } else { layout::control_height(ui, 40.0) + 16.0 };
    let is_closed = hud::bar(Panel::bottom("play replay"), height).show(ui, |ui| replay.controls(ui)).inner;
    add_bar(ui, replay);
    CentralPanel::default().frame(egui::Frame::NONE).show(ui, |ui| {
        let (geometry, _) = board::look(ui, camera, replay.board(), replay.rules(), looks);
        replay.paint(ui.painter(), &geometry, looks, settings);
    });
    is_closed
}
