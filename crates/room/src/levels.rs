//! What is played in a room.

use llk_core::board::Problem;
use llk_core::results::{Edition, EditionLevel};
use llk_core::{Opened, ReadError};

/// A level or a pack, without the levels that cannot be played.
#[derive(Debug)]
pub struct Levels {
    pub edition: Edition,
    /// What the guests are sent.
    text: Vec<u8>,
}

impl Levels {
    /// `text` is that of a level file or a pack file, without what is its author's own business.
    pub fn read(text: Vec<u8>) -> Result<Self, ReadError> {
        let mut edition = match llk_core::open(&text)? {
            Opened::Pack { pack, .. } => Edition::of_pack(&pack),
            other => Edition::of_level(&other.into_level()?.level),
        };
        edition.levels.retain(|level| !level.whole.problems().iter().any(Problem::is_invalid));
        if edition.levels.is_empty() { Err(ReadError::NotALevel) } else { Ok(Self { edition, text }) }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// There is at least one.
    pub fn count(&self) -> usize {
        self.edition.levels.len()
    }

    pub fn get(&self, index: usize) -> Option<&EditionLevel> {
        self.edition.levels.get(index)
    }
}
