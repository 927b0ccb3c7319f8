//! The moves that a search has to try.

use crate::Board;
use crate::board::Pair;

/// Replaces the contents of `pairs` with the legal moves, or with just one of them if it cannot hurt.
pub(super) fn list(board: &Board, pairs: &mut Vec<Pair>) {
    board.linked_pairs(pairs);
    if !board.has_wild_tiles()
        && let Some(&pair) = pairs.iter().find(|&&pair| is_harmless(board, pair))
    {
        pairs.clear();
        pairs.push(pair);
    }
}

/// The last two of a kind must go together some time. If no tile's place will ever depend on
/// them, taking them now only opens cells, so any win stays a win.
fn is_harmless(board: &Board, pair: Pair) -> bool {
    board.holds_nothing_back(pair) && board.members(&board.families()[board.family_index(pair[0])]).nth(2).is_none()
}
