//! Whether a position is open, won or lost. No other place says what wins a game.

use super::Board;

/// How a position stands, for someone who has only moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// There is a move. Whether one wins is for the solver to say.
    Open,
    Won,
    /// It is not won, and no pair links.
    Lost,
}

impl Board {
    /// This lists the legal moves. Where only a win matters, [`Board::is_won`] is far cheaper.
    pub fn state(&self) -> State {
        if self.is_won() {
            State::Won
        } else if self.legal_moves().is_empty() {
            State::Lost
        } else {
            State::Open
        }
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        self.is_won_after(0)
    }

    /// For searches that keep a line of legal moves from here, and not the position that it leads to.
    #[inline]
    pub(crate) fn is_won_after(&self, removals: usize) -> bool {
        self.tile_count == 2 * removals
    }
}
