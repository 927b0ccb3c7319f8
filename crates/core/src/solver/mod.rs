//! Deciding whether a board can be cleared.

mod orders;
pub(crate) mod pairing;
pub(crate) mod plan;
mod portfolio;
#[cfg(test)]
mod samples;
mod sets;
mod stranded;
#[cfg(test)]
mod tests;
mod walk;
pub(crate) mod wild;

use crate::board::Pair;
use crate::budget::Stop;
use crate::{Budget, Grid, Kind, Level, Move, Problem, deal, problem};
pub(crate) use orders::longest_line;
pub(crate) use portfolio::search;

/// What the solver knows about a level. It never guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solvable(Solution),
    /// Proved. For a level with `?`, no deal is solvable.
    Unsolvable,
    /// The budget ran out first.
    Unknown,
    /// The level has no tiles, or they cannot pair up.
    Invalid(Vec<Problem>),
}

/// The proof that a level is solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The level's grid, with every `?` dealt.
    pub grid: Grid,
    /// The moves that clear that grid.
    pub moves: Vec<Move>,
}

/// The pairs that clear a board in order, `None` when it is proved that none do, or why the search stopped.
pub(crate) type Outcome = Result<Option<Vec<Pair>>, Stop>;

/// Decides whether moves alone can win `level`. A valid stored solution answers at once.
pub fn solve(level: &Level, budget: &Budget) -> Verdict {
    let problems = problem::count_problems(&level.grid);
    if !problems.is_empty() {
        return Verdict::Invalid(problems);
    }
    if let Some(moves) = level.valid_solution() {
        return Verdict::Solvable(Solution { grid: level.grid.clone(), moves: moves.to_vec() });
    }
    let board = level.board();
    match search(&board, &mut budget.start()) {
        Ok(Some(order)) if board.has_wild_tiles() => {
            let kinds = deal::pair_kinds(&level.grid, level.deal.copies);
            Verdict::Solvable(deal::Dealt::from_wild(&board, &order, kinds).solution())
        }
        Ok(Some(order)) => Verdict::Solvable(deal::Dealt { board, order }.solution()),
        Ok(None) if proof_covers_every_deal(&level.grid) => Verdict::Unsolvable,
        Ok(None) | Err(_) => Verdict::Unknown,
    }
}

/// The search takes dealt kinds to differ from fixed ones, which they cannot once all 999 are fixed.
pub(crate) fn proof_covers_every_deal(grid: &Grid) -> bool {
    grid.count(crate::Cell::Dealt) == 0 || grid.kind_counts().len() < Kind::all().count()
}
