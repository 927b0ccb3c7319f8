//! The fewest moves that win a level with targets, and what the player of a puzzle is told.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::board::problem;
use crate::level::Style;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{self, Outcome, ways};
use crate::{Board, Budget, Figure, Level, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// No solution is shorter.
    pub solution: Vec<Move>,
    /// How many sets of pairs win in so few moves, up to [`Figures::MOST_WAYS`](super::Figures::MOST_WAYS).
    pub ways: Figure<u32>,
}

impl Par {
    pub fn moves(&self) -> u32 {
        self.solution.len() as u32
    }
}

/// `Undefined` unless `level` is valid, has targets and no `?`, and can be won.
///
/// ```
/// use llk_core::measure::par;
/// use llk_core::{Budget, Figure, Level};
///
/// let mut level = Level::new("1! 2 2 1 3 3".parse()?);
/// level.rules.outside = false;
/// let Figure::Exactly(found) = par(&level, &Budget::default()) else { panic!("it has a target") };
/// assert_eq!((found.moves(), found.ways), (2, Figure::Exactly(1)));
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn par(level: &Level, budget: &Budget) -> Figure<Par> {
    find(level, ways::MOST, &mut budget.start())
}

fn find(level: &Level, most_ways: u32, meter: &mut Meter) -> Figure<Par> {
    if !level.grid.marks().is_target || level.needs_dealing() || !problem::validity_problems(level).is_empty() {
        return Figure::Undefined;
    }
    let board = level.board();
    let solution = match shortest(level, &board, meter) {
        Ok(Some(order)) => board.moves_of(&order).expect("the searches return only legal moves that win"),
        Ok(None) => return Figure::Undefined,
        Err(_) => return Figure::Unknown,
    };
    let ways = match solver::par::ways_within(&board, solution.len(), most_ways, meter) {
        Ok(ways) if ways <= most_ways => Figure::Exactly(ways),
        Ok(_) => Figure::Beyond,
        Err(Stop::Steps | Stop::Interrupted) => Figure::Unknown,
    };
    Figure::Exactly(Par { solution, ways })
}

fn shortest(level: &Level, board: &Board, meter: &mut Meter) -> Outcome {
    let known = match level.solution.as_deref().and_then(|moves| board.replay(moves)) {
        Some(stored) => Some(stored),
        None => solver::search(board, meter)?,
    };
    known.map(|known| solver::par::shorten(board, known, meter)).transpose()
}

/// What the player of a puzzle is told at the start. It holds only what is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brief {
    pub par: Option<u32>,
    /// Only one set of pairs wins, or wins at par.
    pub has_one_way: bool,
}

/// The brief of a `dealt` level in the style [`Style::Puzzle`]; any other has an empty one. Where there is a par, the
/// level's solution becomes one that reaches it, so that hints do too.
///
/// The work is limited to a second or two by steps and not by time, so that every player gets the same.
pub fn brief(dealt: &mut Level, budget: &Budget) -> Brief {
    const STEPS: u64 = 80_000_000;
    if dealt.style != Style::Puzzle || dealt.needs_dealing() || !problem::validity_problems(dealt).is_empty() {
        return Brief::default();
    }
    let meter = &mut budget.clone().with_threads(NonZeroUsize::MIN).start();
    let found = meter.within(STEPS, |meter| {
        if let Figure::Exactly(par) = find(dealt, 1, meter) {
            let brief = Brief { par: Some(par.moves()), has_one_way: par.ways == Figure::Exactly(1) };
            dealt.solution = Some(par.solution);
            return Ok(brief);
        }
        Ok(Brief { par: None, has_one_way: ways::count(&dealt.board(), None, 1, meter) == Figure::Exactly(1) })
    });
    found.ok().flatten().unwrap_or_default()
}
