//! A word and its translation.

use crate::{Face, Kind, Level};

/// The two faces of one kind. Either may be a picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WordPair(pub [Face; 2]);

impl WordPair {
    /// The first two faces of `kind`, or its only face twice. `None` if it has none.
    pub fn of_kind(level: &Level, kind: Kind) -> Option<Self> {
        Some(Self([level.faces.at_turn(kind, 0)?.clone(), level.faces.at_turn(kind, 1)?.clone()]))
    }

    /// Those of all the kinds that have faces, in order.
    pub fn all_of(level: &Level) -> Vec<Self> {
        level.faces.iter().filter_map(|(kind, _)| Self::of_kind(level, kind)).collect()
    }

    /// Its words on one line, such as `cat / 猫`. A picture is left out.
    pub fn name(&self) -> String {
        let mut words: Vec<String> = self.0.iter().filter_map(Face::visible_text).collect();
        words.dedup();
        words.join(" / ")
    }
}
