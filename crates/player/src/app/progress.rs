//! The player's records.

use std::collections::BTreeMap;
use std::time::Duration;

use llk_core::Level;
use serde::{Deserialize, Serialize};

use crate::kit::store::Stored;

/// Names a puzzle by its cells and rules. Its file, title and author may change, and it is still the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleId(String);

impl PuzzleId {
    /// Stored records depend on this staying as it is, so it does not borrow the file writer or Rust's hashers.
    pub fn of(level: &Level) -> Self {
        let (rules, deal) = (&level.rules, Some(level.deal).filter(|_| level.needs_dealing()));
        let numbers = [
            rules.time_limit.map(u32::from),
            Some(rules.time_bonus),
            rules.hint_limit,
            rules.bomb_limit,
            rules.shuffle_limit,
            rules.undo_limit,
            deal.map(|deal| deal.copies.into()),
        ];
        let mut parts: Vec<_> =
            numbers.iter().map(|number| number.map_or_else(String::new, |number| number.to_string())).collect();
        parts.push(format!(
            "{:?} {} {:?} {}",
            rules.gravity,
            rules.outside,
            deal.unwrap_or_default().difficulty,
            level.grid.size().cols()
        ));
        parts.extend(level.grid.iter().map(|(_, cell)| cell.to_string()));
        let fnv1a = parts
            .join(",")
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        Self(format!("{fnv1a:016x}"))
    }

    pub fn of_day(date: &str) -> Self {
        Self(format!("daily {date}"))
    }
}

/// The best of each, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub stars: u8,
    pub time_ms: u64,
    pub score: u64,
}

impl Record {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub records: BTreeMap<PuzzleId, Record>,
}

impl Stored for Progress {
    const FILE: &str = "progress.ron";
}

impl Progress {
    pub fn add(&mut self, puzzle: PuzzleId, new: Record) {
        let best = self.records.entry(puzzle).or_insert(new);
        *best = Record {
            stars: best.stars.max(new.stars),
            time_ms: best.time_ms.min(new.time_ms),
            score: best.score.max(new.score),
        };
    }
}
