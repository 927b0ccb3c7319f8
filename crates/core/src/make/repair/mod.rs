//! Saying why a level is unsolvable, making it solvable, and making it harder.

mod attempt;
mod blockers;
mod ease;
mod harden;
mod jam;
mod locks;
mod sliding;
mod suiting;
mod swaps;

pub(crate) use blockers::{Blockers, smallest as smallest_blockers};
pub use harden::{HardenError, harden};
pub use swaps::{Fix, FixError, fix, fix_around};

use crate::board::problem;
use crate::{Budget, Level, Move, Pos, random};

/// Why a level cannot be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// These tiles cannot all leave, however they are paired, even with every other tile out of the way.
    /// Some of them may, so a part of the list proves nothing.
    Blockers(Vec<Pos>),
    /// These are all the tiles of one kind, and walls or stones keep them from pairing up.
    WalledOff(Vec<Pos>),
    /// When tiles slide there may be no such set. This is the longest game found.
    BestAttempt {
        /// Empty for a level with `?`.
        moves: Vec<Move>,
        /// Where the tiles that it leaves started.
        left: Vec<Pos>,
    },
}

/// Explains a level that [`solve`](crate::solve) has called unsolvable. `None` if the budget is spent first.
///
/// ```
/// use llk_core::{Budget, Explanation, Level, explain};
///
/// let level = Level::new("1 2 3\n2 1 3".parse()?);
/// let Some(Explanation::Blockers(cells)) = explain(&level, &Budget::default()) else { panic!("nothing slides") };
/// assert_eq!(cells.len(), 4); // The 1s and 2s, which cross.
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn explain(level: &Level, budget: &Budget) -> Option<Explanation> {
    const ATTEMPT_STEPS: u64 = 5_000_000;
    if !problem::validity_problems(level).is_empty() {
        return None;
    }
    let (board, random, meter) = (level.board(), &mut random::seeded(0), &mut budget.start());
    match blockers::smallest(&board, random, meter) {
        Some(Blockers::EachOther(tiles)) => return Some(Explanation::Blockers(attempt::places(&board, tiles))),
        Some(Blockers::WalledOff(tiles)) => return Some(Explanation::WalledOff(attempt::places(&board, tiles))),
        None => {}
    }
    let best = attempt::best(&board, ATTEMPT_STEPS, random, meter).ok().filter(|best| !best.end.is_won())?;
    let moves = if level.needs_dealing() { Vec::new() } else { best.moves };
    Some(Explanation::BestAttempt { moves, left: attempt::places(&board, best.end.tiles()) })
}
