//! Quick play: a rectangle, made on the spot from the player's choices.

use std::ops::RangeInclusive;

use llk_core::level::{Depth, Size};
use llk_core::{Cell, Difficulty, Gravity, Grid, Level};
use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};

/// Rows and columns.
pub type QuickSize = (usize, usize);

pub const SIZES: [QuickSize; 6] = [(6, 14), (8, 18), (9, 16), (12, 24), (14, 28), (16, 30)];

const FEWEST_KINDS: u32 = 6;

/// So many make a fair game, and every tile set has them. docs/playing.md says how often random play wins.
pub fn usual_kinds(size: QuickSize) -> u32 {
    match size {
        (6, 14) => 21,
        (8, 18) => 30,
        (9, 16) => 28,
        _ => 36,
    }
}

pub fn size_name((rows, cols): QuickSize) -> String {
    format!("{rows} × {cols}")
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct QuickPlay {
    size: QuickSize,
    /// `None` is the size's usual number.
    kinds: Option<u32>,
    pub gravity: Gravity,
    pub difficulty: Difficulty,
    pub no_guessing: bool,
    /// Of a board that needs no guess.
    pub depth: Depth,
    pub timed: bool,
}

impl Stored for QuickPlay {
    const FILE: &str = "quick.ron";
}

impl Default for QuickPlay {
    fn default() -> Self {
        Self {
            size: SIZES[0],
            kinds: None,
            gravity: Gravity::Off,
            difficulty: Difficulty::Any,
            no_guessing: false,
            depth: Depth::ALL[1],
            timed: true,
        }
    }
}

impl QuickPlay {
    /// One of [`SIZES`], whatever the file said.
    pub fn size(&self) -> QuickSize {
        if SIZES.contains(&self.size) { self.size } else { SIZES[0] }
    }

    /// Another size starts from its own usual number of kinds.
    pub fn set_size(&mut self, size: QuickSize) {
        if size != self.size {
            (self.size, self.kinds) = (size, None);
        }
    }

    fn tiles(&self) -> u32 {
        (self.size().0 * self.size().1) as u32
    }

    /// Each kind has at least four tiles. `pictures` is how many the tile set has.
    pub fn kinds_offered(&self, pictures: u32) -> RangeInclusive<u32> {
        FEWEST_KINDS..=(self.tiles() / 4).min(pictures).max(FEWEST_KINDS)
    }

    pub fn kinds(&self, pictures: u32) -> u32 {
        let offered = self.kinds_offered(pictures);
        self.kinds.unwrap_or_else(|| usual_kinds(self.size())).clamp(*offered.start(), *offered.end())
    }

    pub fn set_kinds(&mut self, kinds: u32) {
        self.kinds = Some(kinds);
    }

    /// The fewest and the most tiles that a kind has.
    pub fn copies(&self, pictures: u32) -> (u32, u32) {
        let (pairs, kinds) = (self.tiles() / 2, self.kinds(pictures));
        (2 * (pairs / kinds), 2 * pairs.div_ceil(kinds))
    }

    /// A board on which tiles slide has no depth.
    pub fn can_avoid_guessing(&self) -> bool {
        self.gravity == Gravity::Off
    }

    pub fn level(&self, pictures: u32) -> Level {
        let ((rows, cols), kinds) = (self.size(), self.kinds(pictures));
        let mut level = Level::new(Grid::filled(Size::clamped(rows, cols), Cell::DEALT));
        // Four of each kind is what a level deals anyway.
        level.deal.kinds = kinds.try_into().ok().filter(|_| 4 * kinds != self.tiles());
        level.deal.depth = (self.no_guessing && self.can_avoid_guessing()).then_some(self.depth);
        // A pair takes longer to find among more kinds.
        let to_find = self.tiles() / 2 * (kinds + 12) / 9;
        let to_think = to_find * level.deal.depth.map_or(0, u32::from) / 2;
        let seconds = (to_find + to_think).next_multiple_of(30);
        level.rules.time_limit = seconds.try_into().ok().filter(|_| self.timed);
        level.rules.gravity = self.gravity;
        level.deal.difficulty = self.difficulty;
        level
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_more_kinds_are_dealt_than_the_tile_set_has_or_the_board_holds() {
        let mut choices = QuickPlay::default();
        choices.set_size((16, 30));
        choices.set_kinds(500);
        let dealt = |pictures| choices.level(pictures).deal.kinds.map(u32::from);
        assert_eq!([36, 100].map(dealt), [Some(36), Some(100)]);
        assert_eq!((choices.copies(36), choices.copies(144)), ((12, 14), (4, 4)));
    }
}
