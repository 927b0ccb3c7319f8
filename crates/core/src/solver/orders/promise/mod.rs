//! How likely a position under gravity is to go on for long, by a small table that was fitted to played boards.
//!
//! It only orders the work, so it cannot make a verdict wrong.

#[cfg(test)]
mod fitting;
mod signs;
mod weights;

use crate::Board;
use crate::board::{Pair, Sliding, Tile};

type Weights = [i16; signs::SIGNS];

pub(super) struct Promise(&'static Weights);

impl Promise {
    /// `None` for a board that is unlike those which the tables were fitted to.
    pub fn fitted_for(board: &Board) -> Option<Self> {
        let has_large_kind = board.families().iter().any(|family| family.len() > signs::MOST_COPIES);
        match board.features().sliding {
            _ if has_large_kind || board.has_wild_tiles() => None,
            Sliding::InRows | Sliding::InColumns => Some(Self(&weights::ONE_AXIS)),
            Sliding::OnBothAxes => Some(Self(&weights::BOTH_AXES)),
            Sliding::Never | Sliding::Turning => None,
        }
    }

    /// `share_gone` tells from how many of how many rival positions a tile has gone.
    pub fn of(&self, board: &Board, legal: &[Pair], share_gone: impl Fn(Tile) -> (usize, usize)) -> i32 {
        let mut promise = 0;
        signs::of_position(board, legal, |sign, count| promise += count * i32::from(self.0[sign]));
        for &tile in legal.as_flattened() {
            let [_, if_free] = signs::of_tile(share_gone(tile));
            promise += i32::from(self.0[if_free]);
        }
        promise
    }
}
