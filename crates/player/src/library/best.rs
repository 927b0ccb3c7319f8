//! The best ten quick games of each size.

use std::cmp::Reverse;
use std::time::Duration;

use llk_core::level::Depth;
use llk_core::{Difficulty, Game, Gravity, Level};
use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};

use super::progress::Record;
use super::quick::{self, QuickSize};

pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub size: QuickSize,
    /// As `2026-12-25`.
    pub date: String,
    pub stars: u8,
    time_ms: u64,
    pub score: u64,
    pub kinds: u32,
    pub gravity: Gravity,
    pub difficulty: Difficulty,
    pub depth: Option<Depth>,
}

/// Why a won quick game has no place among the best, however good it was.
#[derive(Clone, Copy)]
pub enum Unranked {
    NoCountdown,
    Retry,
    FewKinds { least: u32 },
}

impl Win {
    pub fn new(level: &Level, game: &Game, record: Record, date: String) -> Result<Self, Unranked> {
        let size = (level.grid.size().rows().into(), level.grid.size().cols().into());
        let (kinds, least) = (game.dealt_level().grid.kind_counts().len() as u32, quick::usual_kinds(size));
        if level.rules.time_limit.is_none() || game.is_relaxed() {
            return Err(Unranked::NoCountdown);
        }
        if game.is_retry() {
            return Err(Unranked::Retry);
        }
        if kinds < least {
            return Err(Unranked::FewKinds { least });
        }
        let Record { stars, time_ms, score, .. } = record;
        let (gravity, difficulty, depth) = (level.rules.gravity, level.deal.difficulty, level.deal.depth);
        Ok(Self { size, date, stars, time_ms, score, kinds, gravity, difficulty, depth })
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Less is better. Stars come first, so that following hints does not top the list.
    fn rank(&self) -> (Reverse<u8>, u64) {
        (Reverse(self.stars), self.time_ms)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Best {
    /// From the best, with all sizes mixed.
    wins: Vec<Win>,
}

impl Stored for Best {
    const FILE: &str = "best.ron";
}

impl Best {
    pub fn of_size(&self, size: QuickSize) -> impl Iterator<Item = &Win> {
        self.wins.iter().filter(move |win| win.size == size)
    }

    pub fn add(&mut self, new: Win) {
        if self.wins.contains(&new) {
            return;
        }
        let (size, mut count) = (new.size, 0);
        self.wins.push(new);
        self.wins.sort_by_key(Win::rank);
        self.wins.retain(|win| {
            count += usize::from(win.size == size);
            win.size != size || count <= PLACES
        });
    }

    pub fn merge(&mut self, other: Self) {
        for win in other.wins {
            self.add(win);
        }
    }

    /// From 1.
    pub fn place_of(&self, win: &Win) -> Option<usize> {
        self.of_size(win.size).position(|other| other == win).map(|index| index + 1)
    }
}
