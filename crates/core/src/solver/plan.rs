//! Reusing a solution after the board has changed a little, which is far cheaper than a search.

use crate::Board;
use crate::board::{Pair, Tile};
use crate::budget::{Meter, Stop};

/// The order in which `pairs` clear the board, if they do.
pub(crate) fn follow(start: &Board, pairs: Vec<Pair>, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    let order = follow_as_far_as_it_goes(start, pairs, meter)?;
    Ok((2 * order.len() == start.tile_count()).then_some(order))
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
            let links = board.links(pair);
            if links {
                board.remove(pair);
                order.push(pair);
            }
            !links
        });
    }
    Ok(order)
}

/// Fits the solution of an earlier position to `board`: tiles whose partners have gone pair with each other.
pub(crate) fn adapt(board: &Board, earlier: &[Pair], meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    let mut widowed: Vec<Option<Tile>> = vec![None; board.families().len()];
    let mut pairs = Vec::with_capacity(earlier.len());
    for &[a, b] in earlier {
        if board.has(a) && board.has(b) {
            pairs.push([a, b]);
        } else if let Some(tile) = [a, b].into_iter().find(|&tile| board.has(tile)) {
            let slot = &mut widowed[board.family_index(tile)];
            match slot.take() {
                Some(partner) => pairs.push([partner, tile]),
                None => *slot = Some(tile),
            }
        }
    }
    follow(board, pairs, meter)
}
