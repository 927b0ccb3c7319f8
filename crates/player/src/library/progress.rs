//! The player's records.

use std::collections::BTreeMap;
use std::time::Duration;

use llk_core::Level;
use serde::{Deserialize, Serialize};

use llk_ui::stored::Stored;

use super::source::Source;

/// Names a puzzle by its cells and rules. Its file, title and author may change, and it is still the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PuzzleId(String);

impl PuzzleId {
    pub fn of(source: &Source, level: &Level) -> Self {
        match source {
            Source::Daily(date) => Self::of_day(date),
            _ => Self(level.record_id()),
        }
    }

    pub fn of_record_id(id: &str) -> Self {
        Self(id.to_owned())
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
