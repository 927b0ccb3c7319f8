//! Making a level harder by few swaps of tiles.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use super::Fix;
use super::ease::{self, Aim, Ease};
use crate::board::{Problem, problem};
use crate::level::Depth;
use crate::make::DealError;
use crate::make::stretch::{Gain, Stretch};
use crate::make::swapping::{self, Objective, Swap};
use crate::random::{self, Random};
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::{self, Reasoning};
use crate::solver::{self, Solution, Solved, again};
use crate::{Board, Budget, Cell, Level, Pos};

/// Why a level was not made harder.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HardenError {
    #[error("{}", DealError::Invalid(.0.clone()))]
    Invalid(Vec<Problem>),
    #[error("the level has `?` cells; deal it first, or set its difficulty")]
    NeedsDealing,
    #[error("the level is unsolvable; fix it first")]
    Unsolvable,
    #[error("no swap was found that makes the level harder; try another seed, a greater depth or more copies")]
    NothingHarder,
    #[error("the time ran out before a harder level was found")]
    OutOfTime,
}

const MOST_SWAPS: usize = 3;
/// For each swap so many are glanced at, and the most promising few are measured.
const CANDIDATES: usize = 600;
const FINALISTS: usize = 6;
const STEPS_FOR_CANDIDATES: u64 = 15_000_000;
const STEPS_FOR_FINALISTS: u64 = 30_000_000;
const STEPS_A_SOLUTION: u64 = 60_000;
const STEPS_A_DEPTH: u64 = 3_000_000;
/// Up to this win rate of random play, a swap may trade traps for fewer ways.
const FEW_WINS: f64 = 0.25;
/// A smaller gain may be luck, and is not worth a swap.
const WORTHWHILE: f64 = 0.9;

/// Makes `level` harder by at most three swaps, of tiles that are not on `locked` cells: random play wins less, more
/// first moves lose, and there are fewer ways to win. With targets, its par rises instead, or
/// fewer ways reach it. Call it again on the result to go further.
///
/// The result is solvable. Where nothing slides it is within the level's `deal.depth`; without one, a level that has a
/// [`Depth`] still has one. Given the time, the same seed gives the same result. Out of time, it is the best so far.
///
/// ```
/// use llk_core::{Budget, Level, harden};
///
/// let harder = harden(&Level::new("1 1 1 1\n2 2 3 3".parse()?), &[], 0, &Budget::default())?;
/// assert!(!harder.swaps.is_empty() && harder.level.valid_solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn harden(level: &Level, locked: &[Pos], seed: u64, budget: &Budget) -> Result<Fix, HardenError> {
    let problems = problem::validity_problems(level);
    if !problems.is_empty() {
        return Err(HardenError::Invalid(problems));
    }
    if level.needs_dealing() {
        return Err(HardenError::NeedsDealing);
    }
    // Threads would race, and the winner would decide the result.
    let meter = &mut budget.clone().with_threads(NonZeroUsize::MIN).start();
    let board = level.board();
    let order = match level.solution.as_deref().and_then(|moves| board.replay(moves)) {
        Some(order) => order,
        None => solver::search(&board, meter).or(Err(HardenError::OutOfTime))?.ok_or(HardenError::Unsolvable)?,
    };
    let loose: Vec<Pos> = level.grid.places(Cell::is_tile).filter(|pos| !locked.contains(pos)).collect();
    if board.target_count() > 0 {
        return stretch(level, Solved { board, order }, &loose, seed, meter);
    }
    let mut climb =
        Climb::new(Solved { board, order }, level.deal.depth, loose, seed, meter).or(Err(HardenError::OutOfTime))?;
    let outcome = climb.run(meter);
    if climb.swaps.is_empty() {
        return Err(if outcome.is_ok() { HardenError::NothingHarder } else { HardenError::OutOfTime });
    }
    let Solved { board, order } = climb.best;
    let level = Level { grid: board.to_grid(), solution: board.moves_of(&order), ..level.clone() };
    Ok(Fix { level, swaps: climb.swaps })
}

/// With targets, harder means a higher par, up to the move limit, or fewer ways to reach it.
fn stretch(level: &Level, start: Solved, loose: &[Pos], seed: u64, meter: &mut Meter) -> Result<Fix, HardenError> {
    let (longest, gain) = (start.board.last_removal(), Gain::Some { most_swaps: MOST_SWAPS });
    let mut climb = Stretch::new(start, longest, gain, meter).ok().flatten().ok_or(HardenError::OutOfTime)?;
    let outcome = meter.within(4 * STEPS_FOR_FINALISTS, |meter| {
        swapping::pursue(&mut climb, loose, 2 * CANDIDATES, &mut random::seeded(seed), meter)
    });
    let Stretch { best, swaps, .. } = climb;
    if swaps.is_empty() {
        return Err(if outcome.is_ok() { HardenError::NothingHarder } else { HardenError::OutOfTime });
    }
    let Solution { grid, moves } = best.solution();
    Ok(Fix { level: Level { grid, solution: Some(moves), ..level.clone() }, swaps })
}

/// The board after one more swap.
struct Candidate {
    swap: [Pos; 2],
    solved: Solved,
    ease: Ease,
}

/// Keeps no swap, but notes each that leaves the board solvable. On a small board it meets nearly all.
struct Shortlist<'a> {
    held: &'a Solved,
    counted: Option<u32>,
    tried: HashSet<[Pos; 2]>,
    candidates: Vec<Candidate>,
}

impl Objective for Shortlist<'_> {
    fn board(&self) -> &Board {
        &self.held.board
    }

    fn is_met(&self) -> bool {
        self.tried.len() == CANDIDATES
    }

    fn consider(&mut self, swap: Swap, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        let Swap { board, mut cells } = swap;
        cells.sort_unstable();
        if self.tried.insert(cells)
            && let Some(order) = again::after_a_swap(&board, &self.held.order, STEPS_A_SOLUTION, meter)?
        {
            let solved = Solved { board, order };
            let ease = Ease::glance(&solved, self.counted, random, meter)?;
            self.candidates.push(Candidate { swap: cells, solved, ease });
        }
        Ok(())
    }
}

struct Climb {
    best: Solved,
    ease: Ease,
    /// The ways at the start, if they are few enough to count.
    counted: Option<u32>,
    swaps: Vec<[Pos; 2]>,
    /// The cells that are not locked.
    loose: Vec<Pos>,
    depth: Option<Depth>,
    random: Random,
}

impl Climb {
    fn new(start: Solved, depth: Option<Depth>, loose: Vec<Pos>, seed: u64, meter: &mut Meter) -> Result<Self, Stop> {
        let board = &start.board;
        let depth = match depth {
            _ if !groups::is_sound_for(board.features()) => None,
            Some(depth) => Some(depth),
            None => is_within(board, Depth::MOST, 10 * STEPS_A_DEPTH, meter)?.then_some(Depth::MOST),
        };
        let mut random = random::seeded(seed);
        let counted = ease::few_ways(&start, meter)?;
        let ease = Ease::measure(&start, counted, &mut random, meter)?;
        Ok(Self { best: start, ease, counted, swaps: Vec::new(), loose, depth, random })
    }

    fn run(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        // A round that finds nothing has seen only some of the swaps, so there is one to spare.
        for _ in 0..=MOST_SWAPS {
            let (tried, candidates) = (HashSet::new(), Vec::new());
            let mut shortlist = Shortlist { held: &self.best, counted: self.counted, tried, candidates };
            meter.within(STEPS_FOR_CANDIDATES, |meter| {
                swapping::pursue(&mut shortlist, &self.loose, 5 * CANDIDATES, &mut self.random, meter)
            })?;
            let mut candidates = shortlist.candidates;
            let mut winner = None;
            let judged = meter.within(STEPS_FOR_FINALISTS, |meter| {
                for &aim in self.ease.aims() {
                    if winner.is_none() {
                        self.judge(&mut candidates, aim, &mut winner, meter)?;
                    }
                }
                Ok(())
            });
            if let Some(Candidate { swap, solved, ease }) = winner {
                self.swaps.push(swap);
                self.best = solved;
                self.ease = ease;
            }
            judged?;
            if self.swaps.len() == MOST_SWAPS {
                break;
            }
        }
        Ok(())
    }

    /// Measures the most promising `candidates` within the depth. The `winner` is the hardest, if it is worth a swap.
    fn judge(
        &mut self,
        candidates: &mut [Candidate],
        aim: Aim,
        winner: &mut Option<Candidate>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        candidates.sort_by(|a, b| a.ease.score(aim).total_cmp(&b.ease.score(aim)));
        let mut to_beat = WORTHWHILE * self.ease.score(aim);
        let mut measured = 0;
        for candidate in candidates {
            if let Some(depth) = self.depth
                && !is_within(&candidate.solved.board, depth, STEPS_A_DEPTH, meter)?
            {
                continue;
            }
            let ease = Ease::measure(&candidate.solved, self.counted, &mut self.random, meter)?;
            if ease.score(aim) < to_beat && ease.win_rate <= self.ease.win_rate.max(FEW_WINS) {
                to_beat = ease.score(aim);
                *winner = Some(Candidate { swap: candidate.swap, solved: candidate.solved.clone(), ease });
            }
            measured += 1;
            if measured == FINALISTS {
                break;
            }
        }
        Ok(())
    }
}

/// True only when that is shown within `steps`.
fn is_within(board: &Board, depth: Depth, steps: u64, meter: &mut Meter) -> Result<bool, Stop> {
    let reasoning = meter.within(steps, |meter| Reasoning::new(board, depth, meter))?;
    Ok(reasoning.is_some_and(|reasoning| reasoning.depth().is_some()))
}
