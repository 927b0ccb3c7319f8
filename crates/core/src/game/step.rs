//! One thing that was done to the board.

use std::sync::Arc;

use super::terms::Change;
use crate::board::{MoveError, Pair};
use crate::{Board, Cell, Grid, Move};

#[derive(Clone, Debug)]
pub(super) enum Step {
    Match(Pair),
    Bomb(Pair),
    /// A right pair that leaves a jammed lesson.
    Lift(Pair),
    /// The board as it looks afterwards.
    Shuffle(Arc<Grid>),
}

impl Step {
    /// `None` unless the tiles link.
    pub fn checked_match(board: &Board, next: Move) -> Option<Self> {
        board.matching_pair(next).ok().filter(|&pair| board.links(pair)).map(Self::Match)
    }

    /// `None` unless the tiles are of one kind, and free of ice.
    pub fn checked_bomb(board: &Board, next: Move) -> Option<Self> {
        board.matching_pair(next).ok().map(Self::Bomb)
    }

    /// `None` unless the tiles are of one kind and free of ice, and no pair links.
    pub fn checked_lift(board: &Board, next: Move) -> Option<Self> {
        board.matching_pair(next).ok().filter(|_| board.legal_moves().is_empty()).map(Self::Lift)
    }

    /// `None` unless `new` has the same tiles, with only those that are free of ice rearranged.
    pub fn checked_shuffle(board: &Board, new: Grid) -> Option<Self> {
        let old = board.to_grid();
        let is_loose = |cell: Cell| cell.kind().is_some() && !cell.is_frozen();
        let has_same_cells = new.size() == old.size()
            && old.iter().all(|(pos, cell)| {
                cell == new[pos] || (is_loose(cell) && is_loose(new[pos]) && cell.marks() == new[pos].marks())
            });
        (has_same_cells && !board.has_ended_early() && new.kind_counts() == old.kind_counts())
            .then(|| Self::Shuffle(new.into()))
    }

    /// What it does to `board`, on which it is about to be made.
    pub fn change_on(&self, board: &Board) -> Result<Change, MoveError> {
        Ok(match *self {
            Self::Match(pair) => Change::Matched(board.move_of(pair), board.link(board.move_of(pair))?),
            Self::Bomb(pair) => Change::Bombed(board.move_of(pair)),
            Self::Lift(pair) => Change::Lifted(board.move_of(pair)),
            Self::Shuffle(_) => Change::Shuffled,
        })
    }

    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Match(pair) | Self::Bomb(pair) | Self::Lift(pair) => board.remove(*pair),
            Self::Shuffle(grid) => board.rearrange(grid),
        }
    }
}
