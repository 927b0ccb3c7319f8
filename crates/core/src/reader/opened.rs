//! Whatever a person may be sent: a level, a pack, a challenge or results.

use super::imported::{Imported, Origin};
use super::note::Note;
use crate::results::FoundResults;
use crate::{Challenge, Pack, ReadError};

/// What a file or a pasted text held.
#[derive(Debug)]
pub enum Opened {
    Level(Box<Imported>),
    /// The origin is a level file or a share code.
    Pack {
        pack: Pack,
        origin: Origin,
        notes: Vec<Note>,
    },
    Challenge(Box<Challenge>),
    /// A text with the code of a result. Any challenges in it are results too.
    Results(FoundResults),
}

impl Opened {
    pub(super) fn of_pack(pack: Pack, origin: Origin, mut notes: Vec<Note>) -> Self {
        notes.extend(pack.damage.clone().map(Note::Damaged));
        Self::Pack { pack, origin, notes }
    }

    /// For a use that takes one level. Of a challenge that is its deal, and a pack or results are refused.
    pub fn into_level(self) -> Result<Imported, ReadError> {
        match self {
            Self::Level(imported) => Ok(*imported),
            Self::Challenge(challenge) => {
                Ok(Imported::of_level(challenge.dealt().clone(), Origin::ShareCode, Vec::new()))
            }
            Self::Pack { .. } => Err(ReadError::IsAPack),
            Self::Results(_) => Err(ReadError::AreResults),
        }
    }
}

impl From<Imported> for Opened {
    fn from(imported: Imported) -> Self {
        Self::Level(Box::new(imported))
    }
}
