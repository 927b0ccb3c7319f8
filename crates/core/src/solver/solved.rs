//! A board together with the way to win it.

use super::verdict::Solution;
use crate::board::Pair;
use crate::{Board, Cell, Kind};

/// A board without wild tiles, and the pairs that clear it.
#[derive(Clone)]
pub(crate) struct Solved {
    pub board: Board,
    pub order: Vec<Pair>,
}

impl Solved {
    /// Gives each wild pair in `order` the next of `kinds`, from the end, and each other wild tile the kind of
    /// its partner.
    pub fn from_wild(wild: &Board, order: &[Pair], mut kinds: Vec<Kind>) -> Self {
        let mut cells = vec![Cell::DEALT; wild.tile_numbers()];
        for &[a, b] in order {
            let kind = wild.kind_of(a).or(wild.kind_of(b)).or_else(|| kinds.pop());
            cells[a.index()] = Cell::tile(kind);
            cells[b.index()] = cells[a.index()];
        }
        let board = wild.with_tiles(|tile| cells[tile.index()]);
        Self { order: board.same_places(wild, order), board }
    }

    /// Every solution that leaves the crate passes through here, and is replayed.
    pub fn solution(&self) -> Solution {
        let moves =
            self.board.moves_of(&self.order).expect("the searches return only legal moves that clear the board");
        Solution { grid: self.board.to_grid(), moves }
    }
}
