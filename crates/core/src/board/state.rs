//! Whether a position is open, won or lost. No other place says what wins a game.

use super::{Board, Pair};
use crate::Pos;

/// How a position stands, for someone who has only moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// There is a move. Whether one wins is for the solver to say.
    Open,
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// No pair links. A bomb or a shuffle may still help.
    NoPair,
    /// The fuse of the tile on this cell has burnt down.
    Fuse(Pos),
    MoveLimit,
}

impl Board {
    /// This lists the legal moves. Where only a win matters, [`Board::is_won`] is far cheaper.
    pub fn state(&self) -> State {
        if self.is_won() {
            State::Won
        } else if let Some(loss) = self.missed_deadline() {
            State::Lost(loss)
        } else if self.legal_moves().is_empty() {
            State::Lost(Loss::NoPair)
        } else {
            State::Open
        }
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        if self.target_count() > 0 { self.targets().next().is_none() } else { self.tile_count == 0 }
    }

    fn missed_deadline(&self) -> Option<Loss> {
        match self.fuses().next() {
            Some(due) if due.deadline <= self.removals() => Some(Loss::Fuse(self.place(due.tile))),
            _ => (self.moves_left() == Some(0)).then_some(Loss::MoveLimit),
        }
    }

    /// Whether a target, a fuse or the move limit has ended the game, so that nothing more may be removed.
    #[inline]
    pub(crate) fn has_ended_early(&self) -> bool {
        self.has_goals && (self.is_won() || self.missed_deadline().is_some())
    }

    /// For searches that keep a line of legal moves from here, and not the position that it leads to.
    /// They take only boards without goals.
    #[inline]
    pub(crate) fn is_won_after(&self, removals: usize) -> bool {
        debug_assert!(!self.has_goals);
        self.tile_count == 2 * removals
    }

    /// `line` is legal from here.
    pub(crate) fn is_won_by(&self, line: &[Pair]) -> bool {
        if self.target_count() == 0 {
            return self.tile_count == 2 * line.len();
        }
        line.as_flattened().iter().filter(|&&tile| self.marks_of(tile).is_target).count() == self.targets_left()
    }
}
