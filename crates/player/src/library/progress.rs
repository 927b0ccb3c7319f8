//! The best that the player has done on each puzzle.

use std::collections::BTreeMap;
use std::time::Duration;

use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};

use super::puzzle::{PuzzleId, RecordKey};

/// The best of each, which may come from different games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub stars: u8,
    pub time_ms: u64,
    pub score: u64,
    /// Only relaxed games have won it, so the time and the score are no records.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_relaxed: bool,
}

impl Record {
    pub fn time(&self) -> Option<Duration> {
        (!self.is_relaxed).then(|| Duration::from_millis(self.time_ms))
    }

    fn with(self, other: Self) -> Self {
        let stars = self.stars.max(other.stars);
        match (self.is_relaxed, other.is_relaxed) {
            (false, true) => Self { stars, ..self },
            (true, false) => Self { stars, ..other },
            _ => Self { stars, time_ms: self.time_ms.min(other.time_ms), score: self.score.max(other.score), ..self },
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub records: BTreeMap<RecordKey, Record>,
}

impl Stored for Progress {
    const FILE: &str = "progress.ron";
}

impl Progress {
    pub fn add(&mut self, key: RecordKey, new: Record) {
        self.records.entry(key).and_modify(|best| *best = best.with(new)).or_insert(new);
    }

    /// What was done on this very board.
    pub fn record(&self, puzzle: &PuzzleId) -> Option<Record> {
        [&puzzle.key, &puzzle.uncropped]
            .into_iter()
            .filter_map(|key| self.records.get(key).copied())
            .reduce(Record::with)
    }

    /// `None` unless it has been won. Stars outlast a retuning, which a time and a score do not.
    pub fn stars(&self, puzzle: &PuzzleId) -> Option<u8> {
        let keys = [&puzzle.key, &puzzle.uncropped].into_iter().chain(&puzzle.former);
        keys.filter_map(|key| Some(self.records.get(key)?.stars)).max()
    }

    pub fn is_won(&self, puzzle: &PuzzleId) -> bool {
        self.stars(puzzle).is_some()
    }
}
