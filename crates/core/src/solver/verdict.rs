//! What a search comes to.

use crate::board::{Pair, Problem};
use crate::solver::budget::Stop;
use crate::{Grid, Move};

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
    /// The moves that win that grid.
    pub moves: Vec<Move>,
}

/// The pairs that win a board in order, `None` when it is proved that none do, or why the search stopped.
pub(crate) type Outcome = Result<Option<Vec<Pair>>, Stop>;
