//! Giving kinds to `?` cells, so that the board can always be won.

mod bounds;
mod depth;
mod difficulty;
mod fair;
mod mix;
mod puzzle;
mod shortfall;
mod traps;

use std::num::NonZeroUsize;

pub(crate) use fair::fair_deal;
use fair::{plain_shuffle, shuffled};
pub(crate) use mix::mix_well;

pub use puzzle::deal_puzzle;
pub use shortfall::{Shortfall, shortfalls};

use crate::board::{Problem, problem};
use crate::level::{Depth, Style};
use crate::random::{self, Random};
use crate::solver::budget::{Meter, Stop};
use crate::solver::{self, Solution, Solved, groups, par, wild};
use crate::{Board, Budget, Difficulty, Kind, Level, Verdict};

/// Why a level could not be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("the level is invalid: {}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("; "))]
    Invalid(Vec<Problem>),
    #[error("the level is unsolvable")]
    Unsolvable,
    #[error("the time ran out before a solution was found")]
    Unknown,
}

/// `level` with every `?` dealt, and its solution. A level with no `?` only gains its solution.
///
/// The same seed gives the same deal, whatever the speed of the machine and the number of threads.
///
/// ```
/// use llk_core::{Budget, Level, deal};
///
/// let layout = Level::new("? ? ? ?\n7 # # ?".parse()?);
/// let dealt = deal(&layout, 42, &Budget::default())?;
/// assert!(!dealt.needs_dealing() && dealt.valid_solution().is_some());
/// assert_eq!(deal(&layout, 42, &Budget::default())?, dealt);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal(level: &Level, seed: u64, budget: &Budget) -> Result<Level, DealError> {
    // Threads would race, and the winner would decide the deal.
    let budget = budget.clone().with_threads(NonZeroUsize::MIN);
    let Solution { grid, moves } = if level.needs_dealing() && problem::validity_problems(level).is_empty() {
        let meter = &mut budget.start();
        let Solved { board, order } = deal_within(level, seed, meter)?;
        Solved { order: par::tighten(&board, order, meter), board }.solution()
    } else {
        match solver::solve(level, &budget) {
            Verdict::Solvable(solution) => solution,
            Verdict::Invalid(problems) => return Err(DealError::Invalid(problems)),
            Verdict::Unsolvable => return Err(DealError::Unsolvable),
            Verdict::Unknown => return Err(DealError::Unknown),
        }
    };
    Ok(Level { grid, solution: Some(moves), ..level.clone() })
}

/// `level` with its `?` plainly shuffled, for trying an unsolvable level with bombs and shuffles.
pub fn deal_unproved(level: &Level, seed: u64) -> Level {
    let kinds = level.kinds_to_deal();
    Level { grid: plain_shuffle(&level.board(), &kinds, &mut random::seeded(seed)).to_grid(), ..level.clone() }
}

/// Deals a valid level that has `?`.
pub(crate) fn deal_within(level: &Level, seed: u64, meter: &mut Meter) -> Result<Solved, DealError> {
    let (wild, random) = (level.board(), &mut random::seeded(seed));
    let kinds = level.kinds_to_deal();
    let is_aimed = level.deal.depth.is_some() || level.deal.difficulty != Difficulty::Any || wild.has_goals();
    if level.style == Style::Lesson
        && !is_aimed
        && let Some(dealt) = fair::deal_without_clues(&wild, &kinds, random, meter).or(Err(DealError::Unknown))?
    {
        return Ok(dealt);
    }
    match arrange_to_depth(&wild, &kinds, level.deal.depth, random, meter) {
        Ok(Some(first)) => {
            let first = pass_over_quick_wins(&wild, &kinds, first, random, meter).or(Err(DealError::Unknown))?;
            difficulty::tune(&wild, &kinds, first, level.deal, random, meter).or(Err(DealError::Unknown))
        }
        Ok(None) if solver::proof_covers_every_deal(&level.grid) => Err(DealError::Unsolvable),
        Ok(None) | Err(_) => Err(DealError::Unknown),
    }
}

/// `dealt`, or another deal if its targets would go after next to no digging and a better one is soon found.
fn pass_over_quick_wins(
    wild: &Board,
    kinds: &[Kind],
    mut dealt: Solved,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Solved, Stop> {
    const STEPS: u64 = 1_000_000;
    const MOST_DEALS: usize = 100;
    let too_few = wild.target_count() + 2;
    if wild.target_count() > 0 && too_few < wild.last_removal() {
        meter.within(STEPS, |meter| {
            for _ in 0..MOST_DEALS {
                if par::shortest_win(&dealt.board, too_few..=too_few, meter)?.is_none() {
                    break;
                }
                let Some(other) = arrange(wild, kinds, random, meter)? else { break };
                dealt = other;
            }
            Ok(())
        })?;
    }
    Ok(dealt)
}

/// [`arrange`], within `depth` where nothing slides and such a deal is found.
pub(crate) fn arrange_to_depth(
    wild: &Board,
    kinds: &[Kind],
    depth: Option<Depth>,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    let Some(any) = arrange(wild, kinds, random, meter)? else { return Ok(None) };
    match depth.filter(|_| groups::is_sound_for(any.board.features())) {
        Some(depth) => Ok(Some(depth::arrange(wild, kinds, &any, depth, random, meter)?.unwrap_or(any))),
        None => Ok(Some(any)),
    }
}

/// Deals pairs of `kinds` onto the wild tiles of a board. `None` when it is proved that no deal is solvable.
pub(crate) fn arrange(
    wild: &Board,
    kinds: &[Kind],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    if let Some(dealt) = fair_deal(wild, kinds, random, meter)? {
        return Ok(Some(dealt));
    }
    let order = match wild::clear_by_chance(wild, wild::Neighbours::Shunned, random, meter)? {
        Some(order) => Some(order),
        None => solver::search(wild, meter)?,
    };
    let Some(order) = order else { return Ok(None) };
    let mut dealt = Solved::from_wild(wild, &order, shuffled(kinds.to_vec(), random));
    mix_well(&mut dealt, wild, random, meter)?;
    mix::scatter_partners(&mut dealt, wild, random, meter)?;
    Ok(Some(dealt))
}
