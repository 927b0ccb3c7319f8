//! The move that lost a game, and what it did.

use super::step::Step;
use super::{Game, Outlook};
use crate::{Move, Pos};

/// The move that lost a game. Its cells are those of the position that [`Game::rewind`] returns to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// 1 when it was the last move.
    pub moves_ago: usize,
    pub pair: Move,
    /// Tiles that block each other for good once the pair has gone, in reading order. Empty where tiles slide, and
    /// until an answer to [`Game::ask_outlook`] has found them.
    pub trapped: Vec<Pos>,
}

impl Game {
    /// `None` unless a move is proved to be at fault: see [`Outlook::Lost`].
    pub fn mistake(&self) -> Option<Mistake> {
        let Outlook::Lost { moves_ago: Some(moves_ago) } = self.outlook() else { return None };
        let depth = self.history.depth() - moves_ago;
        let Step::Match(pair) = self.history.done()[depth] else { return None };
        let board = self.history.board_at(depth);
        let tiles = self.history.trapped_at(depth + 1).unwrap_or_default();
        let mut trapped: Vec<Pos> = tiles.iter().map(|&tile| board.place(tile)).collect();
        trapped.sort_unstable();
        Some(Mistake { moves_ago, pair: board.move_of(pair), trapped })
    }
}
