//! Why a hint is safe, in terms that a player can check by eye.

use std::collections::BTreeSet;

use crate::board::Pair;
use crate::level::Depth;
use crate::solver::budget::Meter;
use crate::solver::groups;
use crate::{Board, Move};

/// Why a move cannot spoil the board. Only a board on which nothing slides gives reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other tile of its kind is left.
    LastPair,
    /// It begins moves that remove all that is left of its kind.
    WholeKind { tiles: usize },
    /// It begins moves that remove all that is left of two or more kinds.
    Group { kinds: usize },
}

impl Reason {
    /// What `moves` show on `board`, and the pairs that they take. `None` unless they are legal and remove whole kinds.
    pub(super) fn shown_by(moves: &[Move], board: &Board) -> Option<(Self, Vec<Pair>)> {
        if !groups::is_sound_for(board.features()) {
            return None;
        }
        let (mut after, mut pairs) = (board.clone(), Vec::new());
        for &next in moves {
            pairs.push(after.matching_pair(next).ok()?);
            after.play(next).ok()?;
        }
        let families: BTreeSet<usize> = pairs.iter().map(|pair| board.family_index(pair[0])).collect();
        if after.tiles().any(|tile| families.contains(&after.family_index(tile))) {
            return None;
        }
        let reason = match (families.len(), pairs.len()) {
            (0, _) => return None,
            (1, 1) => Self::LastPair,
            (1, count) => Self::WholeKind { tiles: 2 * count },
            (kinds, _) => Self::Group { kinds },
        };
        Some((reason, pairs))
    }
}

/// The moves of the group that is plainest to see, if one is found. A board with a `promised` depth is sure to have
/// one, and is worth a longer search.
pub(super) fn plainest_group(board: &Board, promised: Option<Depth>, meter: &mut Meter) -> Option<Vec<Move>> {
    if !groups::is_sound_for(board.features()) {
        return None;
    }
    for family in board.families() {
        if let [a, b] = board.members(family).take(3).collect::<Vec<_>>()[..]
            && board.links([a, b])
        {
            return Some(vec![board.move_of([a, b])]);
        }
    }
    let steps = if promised.is_some() { 40_000_000 } else { 4_000_000 };
    let group = meter.within(steps, |meter| groups::smallest_group(board, Depth::MOST, meter)).ok().flatten()??;
    Some(group.pairs.iter().map(|&pair| board.move_of(pair)).collect())
}
