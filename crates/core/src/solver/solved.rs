//! A board together with the way to win it.

use rand::seq::SliceRandom;

use super::verdict::Solution;
use crate::board::{Pair, Tile};
use crate::{Board, Cell, Kind, random};

/// A board without wild tiles, and the pairs that win it.
#[derive(Clone)]
pub(crate) struct Solved {
    pub board: Board,
    pub order: Vec<Pair>,
}

impl Solved {
    /// Gives each wild pair in `order` the next of `kinds`, from the end, and each other wild tile the kind of
    /// its partner. Wild tiles that a win leaves get what is over.
    pub fn from_wild(wild: &Board, order: &[Pair], mut kinds: Vec<Kind>) -> Self {
        let mut cells = vec![Cell::DEALT; wild.tile_numbers()];
        for &[a, b] in order {
            let kind = wild.kind_of(a).or(wild.kind_of(b)).or_else(|| kinds.pop());
            cells[a.index()] = Cell::tile(kind);
            cells[b.index()] = cells[a.index()];
        }
        let left: Vec<Tile> = wild.tiles().filter(|tile| cells[tile.index()].is_dealt()).collect();
        let mut spare = kinds.repeat(2);
        let fixed_left: Vec<Kind> = left.iter().filter_map(|&tile| wild.kind_of(tile)).collect();
        spare.extend(fixed_left.chunk_by(PartialEq::eq).filter(|same| same.len() % 2 == 1).map(|same| same[0]));
        spare.shuffle(&mut random::seeded(order.len() as u64));
        for tile in left {
            cells[tile.index()] = Cell::tile(wild.kind_of(tile).or_else(|| spare.pop()));
        }
        let board = wild.with_tiles(|tile| cells[tile.index()]);
        Self { order: board.same_places(wild, order), board }
    }

    /// Every solution that leaves the crate passes through here, and is replayed.
    pub fn solution(&self) -> Solution {
        let moves = self.board.moves_of(&self.order).expect("the searches return only legal moves that win");
        Solution { grid: self.board.to_grid(), moves }
    }
}
