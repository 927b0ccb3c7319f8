//! Solving a board that differs little from one with a known solution. Trying that first is far cheaper than a search.

use super::plan;
use super::portfolio::search;
use super::verdict::Outcome;
use crate::Board;
use crate::board::Pair;
use crate::solver::budget::{Meter, Stop};

/// `earlier` won a position of the same game that had more tiles.
pub(crate) fn after_moves(board: &Board, earlier: Option<&[Pair]>, meter: &mut Meter) -> Outcome {
    if let Some(earlier) = earlier
        && let Some(order) = plan::adapt(board, earlier, meter)?
    {
        return Ok(Some(order));
    }
    search(board, meter)
}

/// `earlier` won the board before two of its tiles were swapped. `None` is no proof: the search gets only `steps`.
pub(crate) fn after_a_swap(
    board: &Board,
    earlier: &[Pair],
    steps: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Pair>>, Stop> {
    if let Some(order) = plan::follow(board, earlier.to_vec(), meter)? {
        return Ok(Some(order));
    }
    Ok(meter.within(steps, |meter| search(board, meter))?.flatten())
}
