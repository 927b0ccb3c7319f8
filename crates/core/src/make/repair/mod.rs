//! Saying why a level is unsolvable, making it solvable, and making it harder.

mod attempt;
mod blockers;
mod ease;
mod harden;
mod jam;
mod locks;
mod reach;
mod sliding;
mod suiting;
mod swaps;

pub(crate) use blockers::{Blockers, smallest as smallest_blockers};
pub use harden::{HardenError, harden};
pub use reach::{OutOfReach, give_more_moves};
pub use swaps::{Fix, FixError, fix, fix_around};

use crate::board::problem;
use crate::{Board, Budget, Level, Move, Pos, random, solver};

/// Why a level cannot be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// These tiles cannot all leave, however they are paired, even with every other tile out of the way.
    /// Some of them may, so a part of the list proves nothing.
    Blockers(Vec<Pos>),
    /// These are all the tiles of one kind, and walls or stones keep them from pairing up.
    WalledOff(Vec<Pos>),
    /// A target, a fuse or the move limit is to blame.
    OutOfReach(OutOfReach),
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
    if !problem::validity_problems(level).is_empty() {
        return None;
    }
    explain_position(level.board(), budget)
}

pub(crate) fn explain_position(mut board: Board, budget: &Budget) -> Option<Explanation> {
    const ATTEMPT_STEPS: u64 = 5_000_000;
    let (random, meter) = (&mut random::seeded(0), &mut budget.start());
    if board.has_goals() {
        if solver::search(&board, meter).ok()?.is_some() {
            return None;
        }
        if let Some(goals) = reach::out_of_reach(&board, meter).ok()? {
            return Some(Explanation::OutOfReach(goals));
        }
        board = board.without_goals();
    }
    match blockers::smallest(&board, random, meter) {
        Some(Blockers::EachOther(tiles)) => return Some(Explanation::Blockers(attempt::places(&board, tiles))),
        Some(Blockers::WalledOff(tiles)) => return Some(Explanation::WalledOff(attempt::places(&board, tiles))),
        None => {}
    }
    let best = attempt::best(&board, ATTEMPT_STEPS, random, meter).ok().filter(|best| !best.end.is_won())?;
    let moves = if board.has_wild_tiles() { Vec::new() } else { best.moves };
    Some(Explanation::BestAttempt { moves, left: attempt::places(&board, best.end.tiles()) })
}
