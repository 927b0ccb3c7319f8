//! Moves that cannot hurt, which spare a search from trying the others.

use std::ops::Range;

use crate::Board;
use crate::board::{Features, Pair, Scope};
use crate::level::Marks;

/// On two axes a tile can get behind any other from the side. And among ice, where a tile is when it goes
/// decides what thaws.
#[inline]
fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::NO_SLIDING,
        marks: Marks { is_frozen: true, is_target: true, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
        || Scope {
            sliding: Scope::ONE_AXIS,
            marks: Marks { is_frozen: false, is_target: true, fuse: None, is_face_down: true },
            wild_tiles: true,
            move_limit: false,
            link_turns: Scope::ANY_TURNS,
        }
        .covers(features)
}

/// Which of the `legal` moves to try: all, just one if it cannot hurt, or none if some ice will never thaw.
#[inline]
pub(super) fn worth_trying(board: &Board, legal: &[Pair]) -> Range<usize> {
    if board.has_ice_that_never_thaws() && board.target_count() == 0 {
        return 0..0;
    }
    if is_sound_for(board.features())
        && let Some(index) = legal.iter().rposition(|&pair| is_harmless(board, pair))
    {
        return index..index + 1;
    }
    0..legal.len()
}

/// The last two of a kind must go together some time. If no tile's place will ever depend on
/// them, taking them now only opens cells, so any win stays a win.
#[inline]
fn is_harmless(board: &Board, pair: Pair) -> bool {
    let [family, other] = pair.map(|tile| board.family_index(tile));
    family == other && board.holds_nothing_back(pair) && board.members(&board.families()[family]).nth(2).is_none()
}
