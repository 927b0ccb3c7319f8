//! Making use of a solution that an edit has made stale. It only suggests moves, so it cannot make a verdict wrong.

use super::plan::{self, Widows};
use crate::board::Pair;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Move};

/// What is left of a stale solution.
#[derive(Default)]
pub(crate) struct HeadStart {
    /// Tiles that may pair, in about the order in which they should go.
    pub pairs: Vec<Pair>,
    /// Legal moves from the start: as many of `pairs` as can be played.
    pub line: Vec<Pair>,
}

/// The tiles that `moves` take off, whatever their kinds and links. A move that finds no two tiles is skipped.
pub(crate) fn tiles_taken(start: &Board, moves: &[Move]) -> Vec<Pair> {
    let mut board = start.clone();
    let mut pairs = Vec::new();
    for &Move(first, second) in moves {
        if let (Some(a), Some(b)) = (board.tile_at(first), board.tile_at(second))
            && a != b
            && !board.is_frozen(a)
            && !board.is_frozen(b)
        {
            board.remove([a, b]);
            pairs.push([a, b]);
        }
    }
    pairs
}

impl HeadStart {
    /// Keeps the pairs that still match. The other tiles pair with the next of their kind that has no partner.
    pub fn new(board: &Board, stale: &[Move], meter: &mut Meter) -> Result<Self, Stop> {
        let mut rule = board.wild_rule();
        let mut widows = Widows::new(board);
        let mut is_listed = vec![false; board.tile_numbers()];
        let mut pairs = Vec::new();

        for pair in tiles_taken(board, stale) {
            if rule.allows(board, pair) {
                rule.update(board, pair, true);
                pairs.push(pair);
            } else {
                pairs.extend(widows.add(board, pair[0]));
                pairs.extend(widows.add(board, pair[1]));
            }
            is_listed[pair[0].index()] = true;
            is_listed[pair[1].index()] = true;
        }
        for tile in board.tiles().filter(|tile| !is_listed[tile.index()]) {
            pairs.extend(widows.add(board, tile));
        }
        // Widowed wild tiles may have been paired where an odd kind is owed them.
        let mut rule = board.wild_rule();
        pairs.retain(|&pair| {
            let is_allowed = rule.allows(board, pair);
            if is_allowed {
                rule.update(board, pair, true);
            }
            is_allowed
        });
        Ok(Self { line: plan::follow_as_far_as_it_goes(board, pairs.clone(), meter)?, pairs })
    }
}
