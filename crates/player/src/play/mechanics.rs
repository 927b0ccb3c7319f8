//! The mechanics that a player may not have met, and the words for them.

use llk_core::{Gravity, Level, Square};
use llk_ui::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanic {
    Ice,
    Stones,
    Gaps,
    TurningGravity,
}

impl Mechanic {
    pub const ALL: [Self; 4] = [Self::Ice, Self::Stones, Self::Gaps, Self::TurningGravity];

    pub fn used_by(level: &Level) -> Vec<Self> {
        Self::ALL.into_iter().filter(|mechanic| mechanic.is_used_by(level)).collect()
    }

    fn is_used_by(self, level: &Level) -> bool {
        let mut squares = level.grid.squares().map(|(_, square)| square);
        match self {
            Self::Ice => squares.any(Square::is_frozen),
            Self::Stones => squares.any(|square| square == Square::Stone),
            // Where nothing slides, a gap is as good as a hole.
            Self::Gaps => level.rules.gravity != Gravity::Off && squares.any(|square| square == Square::Gap),
            Self::TurningGravity => level.rules.gravity_turns,
        }
    }

    /// For the line under the title, which tells of a turning gravity by its next direction.
    pub fn name(self) -> Option<String> {
        match self {
            Self::Ice => Some(tr!("fact-ice")),
            Self::Stones => Some(tr!("fact-stones")),
            Self::Gaps => Some(tr!("fact-gaps")),
            Self::TurningGravity => None,
        }
    }

    /// A sentence on each of `mechanics`, with `separator` between them.
    pub fn explain(mechanics: &[Self], separator: &str) -> String {
        let sentence = |mechanic: &Self| match mechanic {
            Self::Ice => tr!("explain-ice"),
            Self::Stones => tr!("explain-stones"),
            Self::Gaps => tr!("explain-gaps"),
            Self::TurningGravity => tr!("explain-turning"),
        };
        mechanics.iter().map(sentence).collect::<Vec<_>>().join(separator)
    }
}
