//! Levels that are made on the spot: quick play, and the level of the day.

use egui::{ComboBox, Context};
use llk_core::{Cell, Difficulty, Gravity, Grid, Level, Size};

use super::packs::Pack;
use crate::kit::dialogs::{Reply, ask};
use crate::kit::words;
use crate::tr;

const SIZES: [(usize, usize); 6] = [(6, 14), (8, 18), (9, 16), (12, 24), (14, 28), (16, 30)];

pub struct QuickPlay {
    size: (usize, usize),
    gravity: Gravity,
    difficulty: Difficulty,
    timed: bool,
}

impl Default for QuickPlay {
    fn default() -> Self {
        Self { size: SIZES[0], gravity: Gravity::Off, difficulty: Difficulty::Any, timed: true }
    }
}

impl QuickPlay {
    pub fn level(&self) -> Level {
        let mut level = Level::new(Grid::filled(Size::clamped(self.size.0, self.size.1), Cell::Dealt));
        // A pair takes longer to find among more tiles.
        let pairs = (level.grid.tile_count() / 2) as u32;
        let seconds = (pairs * (180 + pairs) / 60).next_multiple_of(30);
        (level.rules.time_limit, level.rules.gravity) = (seconds.try_into().ok().filter(|_| self.timed), self.gravity);
        level.deal.difficulty = self.difficulty;
        level
    }

    pub fn show(&mut self, ctx: &Context) -> Reply {
        ask(ctx, &tr!("command-quick-play"), 520.0, &[tr!("quick-start")], |ui| {
            egui::Grid::new("quick play").num_columns(2).spacing([20.0, 10.0]).show(ui, |ui| {
                ui.label(tr!("field-size"));
                ui.horizontal(|ui| {
                    SIZES.into_iter().for_each(|size| {
                        drop(ui.selectable_value(&mut self.size, size, format!("{} × {}", size.0, size.1)));
                    });
                });
                ui.end_row();
                ui.label(tr!("field-difficulty"));
                ui.horizontal(|ui| {
                    for band in Difficulty::ALL {
                        ui.selectable_value(&mut self.difficulty, band, words::difficulty(band));
                    }
                });
                ui.end_row();
                let label = ui.label(tr!("field-gravity"));
                let list = ComboBox::from_id_salt("gravity").selected_text(words::gravity(self.gravity)).width(180.0);
                let ways = |ui: &mut egui::Ui| {
                    Gravity::ALL
                        .into_iter()
                        .for_each(|way| drop(ui.selectable_value(&mut self.gravity, way, words::gravity(way))));
                };
                list.show_ui(ui, ways).response.labelled_by(label.id);
                ui.end_row();
                ui.label(tr!("field-time"));
                let limit =
                    self.level().rules.time_limit.map(|limit| std::time::Duration::from_secs(limit.get().into()));
                ui.horizontal(|ui| {
                    ui.checkbox(&mut self.timed, tr!("quick-timed"));
                    ui.weak(limit.map(words::clock).unwrap_or_default());
                });
                ui.end_row();
            });
        })
    }
}

/// As `2026-12-25`, where the player is.
pub fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// The seed of a day's deal: its digits.
pub fn daily_seed(date: &str) -> u64 {
    date.replace('-', "").parse().unwrap_or(0)
}

/// One of the campaign's larger layouts, chosen by the date. With the date as its seed, everyone gets the same deal.
pub fn daily_level(campaign: &Pack, date: &str) -> Level {
    let layouts: Vec<_> =
        campaign.levels().map(|(_, level, _)| level).filter(|level| level.grid.count(Cell::Dealt) >= 64).collect();
    let choice = (daily_seed(date).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
    let mut level =
        layouts.get(choice % layouts.len().max(1)).map_or_else(|| QuickPlay::default().level(), |&level| level.clone());
    (level.title, level.description, level.deal.difficulty) = (date.to_owned(), String::new(), Difficulty::Normal);
    level
}
