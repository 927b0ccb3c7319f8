//! Deciding whether a board can be cleared.

mod orders;
pub(crate) mod plan;
pub(crate) mod wild;

use crate::board::Pair;
use crate::budget::{Meter, Stop};
use crate::{Board, Budget, Grid, Kind, Level, Move, Problem, deal, problem, random};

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
            Verdict::Solvable(
                deal::Dealt::from_wild(&board, &order, kinds, &mut random::seeded(0)).solution(),
            )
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

/// Searches any position, with or without wild tiles.
pub(crate) fn search(board: &Board, meter: &mut Meter) -> Outcome {
    if problem::walls_forbid_a_win(board) {
        return Ok(None);
    }
    if board.has_wild_tiles()
        && let Some(order) = wild::play_out(board, &mut random::seeded(0), meter)?
    {
        return Ok(Some(order));
    }
    orders::Orders::new(board, 0).run(meter)
}
