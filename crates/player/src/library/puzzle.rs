//! What makes two levels one puzzle, for their records and their saved game.

use std::collections::HashMap;

use jiff::civil::Date;
use llk_core::Level;
use serde::{Deserialize, Serialize};

use super::former;
use super::source::Source;

/// What a record is stored under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecordKey(String);

impl RecordKey {
    pub fn of_day(date: &str) -> Self {
        Self(format!("daily {date}"))
    }

    pub fn day(&self) -> Option<Date> {
        self.0.strip_prefix("daily ")?.parse().ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Names a puzzle by its cells, rules and faces. Its file, its words and its empty margins may change.
#[derive(Clone, Debug)]
pub struct PuzzleId {
    pub key: RecordKey,
    /// Release 0.1 counted the margins too, and stored its records under this.
    pub uncropped: RecordKey,
    /// The keys that a built-in level had before it was retuned.
    pub former: Vec<RecordKey>,
}

impl PartialEq for PuzzleId {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl PuzzleId {
    pub fn of(source: &Source, level: &Level) -> Self {
        match source {
            Source::Daily(date) => Self::only(RecordKey::of_day(date)),
            Source::Pack { repeat, .. } => Self::of_level(level).repeated(*repeat),
            Source::Campaign(_) => Self::of_built_in(source.built_in_name().unwrap_or_default(), level),
            Source::File(_) | Source::Quick | Source::Shared | Source::Challenge(_) => Self::of_level(level),
        }
    }

    fn only(key: RecordKey) -> Self {
        Self { uncropped: key.clone(), key, former: Vec::new() }
    }

    fn of_level(level: &Level) -> Self {
        Self { key: RecordKey(level.cropped_record_id()), uncropped: RecordKey(level.record_id()), former: Vec::new() }
    }

    fn of_built_in(name: &str, level: &Level) -> Self {
        let puzzle = Self::of_level(level);
        let former: Vec<RecordKey> = former::ids_of(name).map(|id| RecordKey(id.to_owned())).collect();
        if former.contains(&puzzle.uncropped) {
            // A saved game of the old level, whose stars today's level looks for under this key.
            return Self::only(puzzle.uncropped);
        }
        Self { former, ..puzzle }
    }

    fn repeated(self, repeat: usize) -> Self {
        if repeat == 0 { self } else { Self::only(RecordKey(format!("{} again {repeat}", self.key.0))) }
    }

    pub fn is(&self, key: &RecordKey) -> bool {
        self.key == *key || self.uncropped == *key
    }
}

/// Names a pack's levels in their order. A layout that comes again is a round of its own, to be won again.
#[derive(Default)]
pub struct Rounds(HashMap<RecordKey, usize>);

impl Rounds {
    /// How often the pack has had this level before, and its puzzle.
    pub fn next(&mut self, level: &Level) -> (usize, PuzzleId) {
        let puzzle = PuzzleId::of_level(level);
        let count = self.0.entry(puzzle.key.clone()).or_default();
        let repeat = *count;
        *count += 1;
        (repeat, puzzle.repeated(repeat))
    }
}
