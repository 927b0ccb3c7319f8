//! Reusing a solution after the board has changed a little, which is far cheaper than a search.

use crate::Board;
use crate::board::{Pair, Tile};
use crate::solver::budget::{Meter, Stop};

/// The order in which `pairs`, or enough of them, win.
pub(crate) fn follow(start: &Board, pairs: Vec<Pair>, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    let order = follow_as_far_as_it_goes(start, pairs, meter)?;
    Ok(start.is_won_by(&order).then_some(order))
}

/// Plays `pairs` in order, putting off each one that does not link yet. Returns those that it played.
pub(crate) fn follow_as_far_as_it_goes(
    start: &Board,
    mut pairs: Vec<Pair>,
    meter: &mut Meter,
) -> Result<Vec<Pair>, Stop> {
    let mut board = start.clone();
    let mut order = Vec::with_capacity(pairs.len());
    let mut before = usize::MAX;
    while pairs.len() < before {
        before = pairs.len();
        meter.spend(before)?;
        pairs.retain(|&pair| {
            let links = board.links(pair) && !board.has_ended_early();
            if links {
                board.remove(pair);
                order.push(pair);
            }
            !links
        });
    }
    Ok(order)
}

/// By family: a tile that has lost its partner, and waits for the next of its kind to do so.
pub(super) struct Widows(Vec<Option<Tile>>);

impl Widows {
    pub fn new(board: &Board) -> Self {
        Self(vec![None; board.families().len()])
    }

    /// The pair that `tile` completes, if one was waiting.
    pub fn add(&mut self, board: &Board, tile: Tile) -> Option<Pair> {
        let waiting = &mut self.0[board.family_index(tile)];
        let pair = waiting.take().map(|partner| [partner, tile]);
        if pair.is_none() {
            *waiting = Some(tile);
        }
        pair
    }
}

/// Fits the solution of an earlier position to `board`: tiles whose partners have gone pair with each other.
pub(crate) fn adapt(board: &Board, earlier: &[Pair], meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    let mut widows = Widows::new(board);
    let mut pairs = Vec::with_capacity(earlier.len());
    for &[a, b] in earlier {
        if board.has(a) && board.has(b) {
            pairs.push([a, b]);
        } else if let Some(tile) = [a, b].into_iter().find(|&tile| board.has(tile)) {
            pairs.extend(widows.add(board, tile));
        }
    }
    follow(board, pairs, meter)
}
