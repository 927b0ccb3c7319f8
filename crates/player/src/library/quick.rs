//! Levels that are made on the spot: quick play, and the level of the day.

use llk_core::{Cell, Depth, Difficulty, Gravity, Grid, Level, Size};

use super::shelf::Shelf;

pub const SIZES: [(usize, usize); 6] = [(6, 14), (8, 18), (9, 16), (12, 24), (14, 28), (16, 30)];

/// The daily level draws on so many of the campaign's first levels, so that more levels do not change a day's choice.
const DAILY_POOL: usize = 51;

pub struct QuickPlay {
    pub size: (usize, usize),
    pub gravity: Gravity,
    pub difficulty: Difficulty,
    pub no_guessing: bool,
    /// Of a board that needs no guess.
    pub depth: Depth,
    pub timed: bool,
}

impl Default for QuickPlay {
    fn default() -> Self {
        Self {
            size: SIZES[0],
            gravity: Gravity::Off,
            difficulty: Difficulty::Any,
            no_guessing: false,
            depth: Depth::ALL[1],
            timed: true,
        }
    }
}

impl QuickPlay {
    /// A board on which tiles slide has no depth.
    pub fn can_avoid_guessing(&self) -> bool {
        self.gravity == Gravity::Off
    }

    pub fn level(&self) -> Level {
        let mut level = Level::new(Grid::filled(Size::clamped(self.size.0, self.size.1), Cell::Dealt));
        level.deal.depth = (self.no_guessing && self.can_avoid_guessing()).then_some(self.depth);
        // A pair takes longer to find among more tiles.
        let pairs = (level.grid.tile_count() / 2) as u32;
        let to_find = pairs * (180 + pairs) / 60;
        let to_think = to_find * level.deal.depth.map_or(0, u32::from) / 2;
        let seconds = (to_find + to_think).next_multiple_of(30);
        level.rules.time_limit = seconds.try_into().ok().filter(|_| self.timed);
        level.rules.gravity = self.gravity;
        level.deal.difficulty = self.difficulty;
        level
    }
}

/// The seed of a day's deal: its digits.
pub fn daily_seed(date: &str) -> u64 {
    date.replace('-', "").parse().unwrap_or(0)
}

/// One of the campaign's larger layouts, chosen by the date. With the date as its seed, everyone gets the same deal.
pub fn daily_level(campaign: &Shelf, date: &str) -> Level {
    let pool = campaign.levels().take(DAILY_POOL).map(|(_, level, _)| level);
    let layouts: Vec<_> = pool.filter(|level| level.grid.count(Cell::Dealt) >= 64).collect();
    let choice = (daily_seed(date).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
    let mut level =
        layouts.get(choice % layouts.len().max(1)).map_or_else(|| QuickPlay::default().level(), |&level| level.clone());
    date.clone_into(&mut level.title);
    level.description.clear();
    level.deal.difficulty = Difficulty::Normal;
    level
}
