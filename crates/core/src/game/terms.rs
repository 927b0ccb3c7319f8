//! The words in which a game answers.

use serde::{Deserialize, Serialize};

use super::reason::Reason;
use crate::board::{Link, MoveError};
use crate::{Move, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Paused,
    Won,
    TimeUp,
}

/// A help whose use the rules can limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Prop {
    /// Shows a pair that links, and that keeps the board solvable if it still is.
    Hint,
    /// Removes a random pair, linked or not; one that leaves the board solvable, if any does.
    Bomb,
    /// Rearranges the tiles over the cells they occupy, into a solvable board.
    Shuffle,
    /// Needs no search: see [`Game::undo`](crate::Game::undo).
    Undo,
}

impl Prop {
    /// How often `rules` allow it; `None` when there is no limit.
    pub fn limit(self, rules: &Rules) -> Option<u32> {
        match self {
            Self::Hint => rules.hint_limit,
            Self::Bomb => rules.bomb_limit,
            Self::Shuffle => rules.shuffle_limit,
            Self::Undo => rules.undo_limit,
        }
    }
}

/// A legal move, and how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub pair: Move,
    pub assurance: Assurance,
    /// [`Game::hint_moves`](crate::Game::hint_moves) spells it out.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assurance {
    /// The board is solvable after it.
    Safe,
    /// The search ran out of time.
    Unproved,
    /// Moves alone can no longer win, whichever is played.
    Lost,
}

/// Whether moves alone can still win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Unknown,
    Winnable,
    /// `moves_ago` is 1 when the last move lost the game. It is `None` when no move is proved to be at fault.
    Lost {
        moves_ago: Option<usize>,
    },
}

/// What an action did. Cells are those from before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Matched(Move, Link),
    /// A right pair of a lesson has no line yet: see [`Game::release_tie`](crate::Game::release_tie).
    Tied(Move),
    /// A tied pair has left a lesson in which no pair had a line.
    Lifted(Move),
    Bombed(Move),
    Shuffled,
    Undone,
    Hinted(Hint),
    /// Only the outlook may have changed.
    Learnt,
}

/// Why an action did nothing, and cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is paused or over")]
    NotPlaying,
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("no {0:?} is left")]
    NoneLeft(Prop),
    /// No pair to hint, no pair free of ice to bomb, no other solvable arrangement found, or nothing to undo.
    #[error("{0:?} cannot help here")]
    CannotHelp(Prop),
    /// There is nowhere to rewind to, with this outlook.
    #[error("no move is proved to have lost the game")]
    NoMistake(Outlook),
    #[error("the search ran out of time")]
    OutOfTime,
    #[error("giving back the time bonus would run the clock out")]
    BonusSpent,
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// Also for an answer that was damaged on its way.
    #[error("the answer is about an earlier position")]
    Outdated,
}
