//! The moves that a search has to try.

use std::ops::Range;

use crate::Board;
use crate::board::Pair;

/// Which of the `legal` moves to try: all, or just one if it cannot hurt.
#[inline]
pub(super) fn worth_trying(board: &Board, legal: &[Pair]) -> Range<usize> {
    let harmless = if board.has_wild_tiles() { None } else { legal.iter().rposition(|&pair| is_harmless(board, pair)) };
    harmless.map_or(0..legal.len(), |index| index..index + 1)
}

/// The last two of a kind must go together some time. If no tile's place will ever depend on
/// them, taking them now only opens cells, so any win stays a win.
#[inline]
fn is_harmless(board: &Board, pair: Pair) -> bool {
    board.holds_nothing_back(pair) && board.members(&board.families()[board.family_index(pair[0])]).nth(2).is_none()
}
