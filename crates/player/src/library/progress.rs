//! The player's records.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::civil::Date;
use llk_core::Level;
use serde::{Deserialize, Serialize};

use llk_ui::stored::{Store, Stored};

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

    pub fn day(&self) -> Option<Date> {
        self.0.strip_prefix("daily ")?.parse().ok()
    }
}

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
        let stars = best.stars.max(new.stars);
        *best = match (best.is_relaxed, new.is_relaxed) {
            (false, true) => Record { stars, ..*best },
            (true, false) => Record { stars, ..new },
            _ => Record { stars, time_ms: best.time_ms.min(new.time_ms), score: best.score.max(new.score), ..new },
        };
    }

    /// Adds it here and in the file.
    pub fn keep(&mut self, puzzle: PuzzleId, new: Record, store: &Store) {
        self.add(puzzle.clone(), new);
        store.update(move |stored: &mut Self| stored.add(puzzle.clone(), new));
    }
}
