//! What a level means as a position.

use super::Board;
use crate::{Level, Move};

impl Level {
    /// The opening position.
    pub fn board(&self) -> Board {
        Board::new(&self.grid, &self.rules)
    }

    /// The stored solution, if it clears the level as it is now.
    pub fn valid_solution(&self) -> Option<&[Move]> {
        self.solution.as_deref().filter(|moves| !moves.is_empty() && self.board().is_cleared_by(moves))
    }
}
