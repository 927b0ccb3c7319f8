//! Whatever a person may be sent: a level, a pack or a challenge.

use super::imported::{Imported, Origin};
use super::note::Note;
use crate::{Challenge, Pack, ReadError};

/// What a file or a pasted text held.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and it is taken apart at once")]
pub enum Opened {
    Level(Box<Imported>),
    /// The origin is a level file or a share code.
    Pack {
        pack: Pack,
        origin: Origin,
        notes: Vec<Note>,
    },
    Challenge(Box<Challenge>),
}

impl Opened {
    pub(super) fn of_pack(pack: Pack, origin: Origin, mut notes: Vec<Note>) -> Self {
        notes.extend(pack.damage.clone().map(Note::Damaged));
        Self::Pack { pack, origin, notes }
    }

    /// For a use that takes one level. Of a challenge that is its deal, and a pack is refused.
    pub fn into_level(self) -> Result<Imported, ReadError> {
        match self {
            Self::Level(imported) => Ok(*imported),
            Self::Challenge(challenge) => {
                Ok(Imported::of_level(challenge.dealt().clone(), Origin::ShareCode, Vec::new()))
            }
            Self::Pack { .. } => Err(ReadError::IsAPack),
        }
    }
}

impl From<Imported> for Opened {
    fn from(imported: Imported) -> Self {
        Self::Level(Box::new(imported))
    }
}
