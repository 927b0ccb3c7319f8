//! Deals that can be won without a guess, by one group of kinds after another.

use rand::seq::SliceRandom;

use crate::level::Depth;
use crate::make::swapping::{self, Objective, Swap};
use crate::random::Random;
use crate::solver::Solved;
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::Reasoning;
use crate::solver::wild::{self, Neighbours};
use crate::{Board, Kind};

/// Keeps each swap that is no step back from the wanted depth.
struct Deepening {
    depth: Depth,
    board: Board,
    /// How far groups of that depth get on the board.
    reasoning: Reasoning,
    /// The swaps also mix the deal, so this many more are tried even when the depth is right.
    swaps_owed: usize,
}

/// Less is better: first every tile must go, and then some group must be as large as it may be.
fn miss(reasoning: &Reasoning, depth: Depth) -> (usize, usize) {
    let deepest = reasoning.groups.iter().map(|group| group.size.kinds()).max().unwrap_or(0);
    (reasoning.tiles_left, depth.kinds() - deepest)
}

impl Objective for Deepening {
    fn board(&self) -> &Board {
        &self.board
    }

    fn is_met(&self) -> bool {
        self.swaps_owed == 0 && miss(&self.reasoning, self.depth) == (0, 0)
    }

    fn consider(&mut self, Swap { board, .. }: Swap, _: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        self.swaps_owed = self.swaps_owed.saturating_sub(1);
        let order = self.reasoning.order();
        if miss(&self.reasoning, self.depth) == (0, 0)
            && !Reasoning::is_plainly_within(&board, &order, self.depth, meter)?
        {
            return Ok(());
        }
        let reasoning = Reasoning::along(&board, &order, self.depth, meter)?;
        if miss(&reasoning, self.depth) <= miss(&self.reasoning, self.depth) {
            (self.board, self.reasoning) = (board, reasoning);
        }
        Ok(())
    }
}

/// A deal of `kinds` that is at most `depth` deep, and exactly so where one is found. `None` if there was none in a
/// number of steps that grows with the board. `solvable` is any deal, which serves as a start where chance finds none.
pub(super) fn arrange(
    wild: &Board,
    kinds: &[Kind],
    solvable: &Solved,
    depth: Depth,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    const STARTS: usize = 20;
    const LEAST_SWAPS_A_TILE: usize = 2;
    const MOST_SWAPS_A_TILE: usize = 100;
    let (mut best, loose) = (None::<Deepening>, swapping::dealt_cells(wild));
    let steps = (2_000 * (wild.tile_count() as u64).pow(2)).clamp(4_000_000, 60_000_000);
    meter.within(steps, |meter| {
        for _ in 0..STARTS {
            let built = kind_after_kind(wild, kinds, Neighbours::Shunned, random, meter)?;
            let board = built.as_ref().unwrap_or(solvable).board.clone();
            let reasoning = Reasoning::new(&board, depth, meter)?;
            if best.as_ref().is_none_or(|best| reasoning.tiles_left < best.reasoning.tiles_left) {
                best = Some(Deepening { depth, board, reasoning, swaps_owed: LEAST_SWAPS_A_TILE * loose.len() });
            }
            if best.as_ref().is_some_and(|best| best.reasoning.tiles_left == 0) {
                break;
            }
        }
        let Some(best) = &mut best else { return Ok(false) };
        swapping::pursue(best, &loose, MOST_SWAPS_A_TILE * loose.len(), random, meter)
    })?;
    let won = best.filter(|best| best.reasoning.tiles_left == 0);
    Ok(won.map(|Deepening { board, reasoning, .. }| Solved { board, order: reasoning.order() }))
}

/// A built deal in which the pairs of each kind go one after another, so that few choices are wrong.
pub(super) fn kind_after_kind(
    wild: &Board,
    kinds: &[Kind],
    neighbours: Neighbours,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    let mut runs: Vec<_> = kinds.chunk_by(PartialEq::eq).collect();
    runs.shuffle(random);
    let order = wild::clear_by_chance(wild, neighbours, random, meter)?;
    Ok(order.map(|order| Solved::from_wild(wild, &order, runs.concat())))
}
