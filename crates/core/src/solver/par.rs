//! The fewest moves that win a board with targets, and how many solutions have so few.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::orders::{Pursuit, Wanted};
use super::portfolio::search_alone;
use super::verdict::Outcome;
use crate::Board;
use crate::board::{Fingerprint, Pair};
use crate::solver::budget::{Meter, Stop};

/// A shortest win among those with so many `moves`. It is the shortest of all if there is none with fewer.
pub(crate) fn shortest_win(board: &Board, moves: RangeInclusive<usize>, meter: &mut Meter) -> Outcome {
    for most in moves.filter(|&most| most >= board.fewest_removals_to_win()) {
        if let Some(win) = Pursuit::new(board, Wanted::Short(most)).run(meter)? {
            return Ok(Some(win));
        }
    }
    Ok(None)
}

/// A shortest win, given any one.
pub(crate) fn shorten(board: &Board, known: Vec<Pair>, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
    Ok(shortest_win(board, 1..=known.len().saturating_sub(1), meter)?.unwrap_or(known))
}

/// `known`, or with targets a shorter win if one is found quickly. The first that a search comes to may wander, and a
/// player who follows hints should not.
pub(crate) fn tighten(board: &Board, mut known: Vec<Pair>, meter: &mut Meter) -> Vec<Pair> {
    const STEPS_A_TRY: u64 = 500_000;
    let mut cut = known.len().div_ceil(3);
    while board.target_count() > 0 && cut > 0 && known.len() > 1 {
        let hurried = board.with_moves_left(known.len() - cut.min(known.len() - 1));
        match meter.within(STEPS_A_TRY, |meter| search_alone(&hurried, meter)) {
            Ok(Some(Some(shorter))) => known = shorter,
            Ok(_) => cut /= 3,
            Err(_) => break,
        }
    }
    known
}

/// How many sets of pairs win within `moves`. Other orders of the same pairs are one way. It stops at one above `most`.
pub(crate) fn ways_within(board: &Board, moves: usize, most: u32, meter: &mut Meter) -> Result<u32, Stop> {
    let (mut search, mut ways) = (Pursuit::new(board, Wanted::EachShort(moves)), FxHashSet::default());
    while ways.len() <= most as usize
        && let Some(win) = search.run(meter)?
    {
        ways.insert(Fingerprint::default().with_pairing(&win));
    }
    Ok(ways.len() as u32)
}
