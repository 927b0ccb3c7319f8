//! Deciding whether a board can be won. docs/solver.md explains the searches and their terms.

pub(crate) mod again;
mod beam;
pub(crate) mod budget;
mod figure;
pub(crate) mod groups;
pub(crate) mod head_start;
mod orders;
pub(crate) mod pairing;
pub(crate) mod par;
pub(crate) mod plan;
pub(crate) mod playout;
mod portfolio;
#[cfg(test)]
mod samples;
pub(crate) mod script;
mod search;
mod sets;
mod shares;
mod solved;
mod steering;
#[cfg(test)]
mod tests;
mod unhurried;
mod verdict;
mod walk;
pub(crate) mod ways;
pub(crate) mod wild;

pub use budget::{Budget, Cancel};
pub use figure::Figure;
use head_start::HeadStart;
pub(crate) use orders::{can_find_lines, longest_line};
pub(crate) use portfolio::search;
pub(crate) use solved::Solved;
pub(crate) use verdict::Outcome;
pub use verdict::{Solution, Verdict};

use crate::board::problem;
use crate::{Grid, Kind, Level};

/// Decides whether moves alone can win `level`. A valid stored solution answers at once, and after a small edit a
/// stale one gives the search a head start.
///
/// ```
/// use std::time::Duration;
///
/// use llk_core::{Budget, Level, Verdict, solve};
///
/// let budget = Budget::default().with_time(Duration::from_secs(60));
/// let level = Level::new("1 3 2 1\n1 3 1 2".parse()?);
/// let Verdict::Solvable(solution) = solve(&level, &budget) else { panic!("it can be won") };
/// assert!(level.board().is_cleared_by(&solution.moves));
///
/// assert_eq!(solve(&Level::new("1 2\n2 1".parse()?), &budget), Verdict::Unsolvable);
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn solve(level: &Level, budget: &Budget) -> Verdict {
    let problems = problem::validity_problems(level);
    if !problems.is_empty() {
        return Verdict::Invalid(problems);
    }
    if let Some(moves) = level.valid_solution() {
        return Verdict::Solvable(Solution { grid: level.grid.clone(), moves: moves.to_vec() });
    }
    let board = level.board();
    let meter = &mut budget.start();
    let head_start = match &level.solution {
        Some(stale) => HeadStart::new(&board, stale, meter),
        None => Ok(HeadStart::default()),
    };
    match head_start.and_then(|head_start| portfolio::search_from(&board, &head_start, meter)) {
        Ok(Some(order)) if board.has_wild_tiles() => {
            Verdict::Solvable(Solved::from_wild(&board, &order, level.kinds_to_deal()).solution())
        }
        Ok(Some(order)) => Verdict::Solvable(Solved { order: par::tighten(&board, order, meter), board }.solution()),
        Ok(None) if proof_covers_every_deal(&level.grid) => Verdict::Unsolvable,
        Ok(None) | Err(_) => Verdict::Unknown,
    }
}

/// The search takes dealt kinds to differ from fixed ones, which they cannot once all 999 are fixed.
pub(crate) fn proof_covers_every_deal(grid: &Grid) -> bool {
    grid.dealt_count() == 0 || grid.kind_counts().len() < Kind::all().count()
}
