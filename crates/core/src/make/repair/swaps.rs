//! Making a level solvable by few swaps of tiles.

use super::jam::{Repair, partner_for_a_goal, ways_out};
use super::locks::Locks;
use super::{attempt, sliding, suiting};
use crate::board::{Pair, Problem, problem};
use crate::make::DealError;
use crate::random::{self, Random};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Budget, Cell, Level, Pos, Verdict, solver};

/// A level made solvable, or harder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// With its solution, unless it has `?`.
    pub level: Level,
    /// The cells whose tiles were exchanged, in order. Empty if the level was solvable already.
    pub swaps: Vec<[Pos; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FixError {
    #[error("{}", DealError::Invalid(.0.clone()))]
    Invalid(Vec<Problem>),
    #[error(
        "no arrangement of tiles on these cells can be won; move a tile, a wall, a stone or ice, or allow more moves"
    )]
    Impossible,
    #[error("the time ran out before a fix was found")]
    OutOfTime,
    #[error("no fix was found that leaves the locked tiles where they are")]
    Locked,
}

/// A fix with so few is not worth trying to beat.
const FEW_SWAPS: usize = 2;
const STALE_STEPS: u64 = 20_000_000;
const ATTEMPT_STEPS: u64 = 500_000;
const STEPS_A_CANDIDATE: u64 = 100_000;
/// For the first, second, … swap. A board that needs more than these needs many, and care is wasted on it.
const CANDIDATES: [usize; 4] = [80, 60, 40, 20];
const LATER_CANDIDATES: usize = 6;

/// Makes `level` solvable by few swaps. Given the time, the same level always gets the same fix.
///
/// After a small edit, a stale solution in the level is the way to the fewest.
///
/// ```
/// use llk_core::{Budget, Level, fix};
///
/// let fixed = fix(&Level::new("1 2\n2 1".parse()?), &Budget::default())?;
/// assert_eq!(fixed.swaps.len(), 1);
/// assert!(fixed.level.valid_solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fix(level: &Level, budget: &Budget) -> Result<Fix, FixError> {
    fix_around(level, &[], budget)
}

/// [`fix`], which leaves the tiles on `locked` cells where they are.
pub fn fix_around(level: &Level, locked: &[Pos], budget: &Budget) -> Result<Fix, FixError> {
    let problems = problem::validity_problems(level);
    if !problems.is_empty() {
        return Err(FixError::Invalid(problems));
    }
    let meter = &mut budget.clone().with_threads(std::num::NonZeroUsize::MIN).start();
    let start = level.board();
    let locks = &Locks::new(&start, locked);
    let mut by_stale_solution = None;
    if let Some(stale) = &level.solution {
        let found = meter.within(STALE_STEPS, |meter| suiting::follow_the_layout(&start, stale, locks, meter));
        by_stale_solution = found.ok().flatten().flatten();
    }
    let small = by_stale_solution.take_if(|(swaps, _)| swaps.len() <= FEW_SWAPS);
    // A level whose proof is long should not be changed for want of a little patience.
    let most_patience = std::time::Duration::from_secs(if small.is_some() { 1 } else { 10 });
    let patience = budget.clone().with_share_of_time(3, most_patience);
    let mut level = level.clone();
    if let Verdict::Solvable(solution) = solver::solve(&level, &patience) {
        level.solution = (!level.needs_dealing()).then_some(solution.moves);
        return Ok(Fix { level, swaps: Vec::new() });
    }
    let (swaps, order) = match small {
        Some(found) => found,
        None => match (repair(&start, locks, &mut random::seeded(0), meter), by_stale_solution) {
            (Ok(Some(fresh)), Some(stale)) => std::cmp::min_by_key(fresh, stale, |(swaps, _)| swaps.len()),
            (Ok(Some(found)), None) | (_, Some(found)) => found,
            (Ok(None), None) if locks.is_empty() || is_hopeless(&start) => return Err(FixError::Impossible),
            (Ok(None), None) => return Err(FixError::Locked),
            (Err(_), None) => return Err(FixError::OutOfTime),
        },
    };
    let board = swapped(&start, &swaps);
    level.grid = board.to_grid();
    level.solution = board.moves_of(&order);
    Ok(Fix { level, swaps })
}

fn swapped(start: &Board, swaps: &[[Pos; 2]]) -> Board {
    let mut board = start.clone();
    for &[first, second] in swaps {
        if let (Some(a), Some(b)) = (board.tile_at(first), board.tile_at(second)) {
            board.swap(a, b);
        }
    }
    board
}

fn quick_solution(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
    Ok(meter.within(STEPS_A_CANDIDATE, |meter| solver::search(board, meter))?.flatten())
}

fn is_hopeless(start: &Board) -> bool {
    let wild = start.with_tiles(|_| Cell::DEALT);
    !wild.may_win_by(wild.last_removal()) || problem::layout_forbids_a_win(&wild)
}

fn repair(start: &Board, locks: &Locks, random: &mut Random, meter: &mut Meter) -> Result<Option<Repair>, Stop> {
    if is_hopeless(start) {
        return Ok(None);
    }
    let Some((mut swaps, mut order)) = first_repair(start, locks, random, meter)? else { return Ok(None) };
    // A later swap often makes an earlier one needless.
    for index in (0..swaps.len().min(40)).rev() {
        let fewer = [&swaps[..index], &swaps[index + 1..]].concat();
        if let Some(solution) = quick_solution(&swapped(start, &fewer), meter)? {
            swaps = fewer;
            order = solution;
        }
    }
    Ok(Some((swaps, order)))
}

/// Tries the ways that need few swaps first, and last the one that never fails.
fn first_repair(start: &Board, locks: &Locks, random: &mut Random, meter: &mut Meter) -> Result<Option<Repair>, Stop> {
    if start.has_goals() {
        return repair_with_goals(start, locks, random, meter);
    }
    if let Some(found) = sliding::unjam(start, locks, random, meter)? {
        return Ok(Some(found));
    }
    for _ in 0..5 {
        if let Some(found) = unjam(start, locks, random, meter)? {
            return Ok(Some(found));
        }
    }
    // Among walls, chance can strand tiles.
    suiting::follow_the_layout(start, &[], locks, meter)
}

/// Brings partners next to more and more of the targets and fuses, until the board can be won.
fn repair_with_goals(
    start: &Board,
    locks: &Locks,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Repair>, Stop> {
    const TRIES: usize = 240;
    const TRIES_FOR_EACH_COUNT: usize = 30;
    // A board that has to be cleared must first be clearable.
    let mut first = Vec::new();
    let plain = start.without_goals();
    if start.target_count() == 0 && quick_solution(&plain, meter)?.is_none() {
        first = repair(&plain, locks, random, meter)?.map(|(swaps, _)| swaps).unwrap_or_default();
    }
    let clearable = swapped(start, &first);
    for round in 0..TRIES {
        let (mut board, mut swaps) = (clearable.clone(), first.clone());
        for _ in 0..round.div_ceil(TRIES_FOR_EACH_COUNT) {
            if let Some([a, b]) = partner_for_a_goal(&board, locks, random) {
                swaps.push([board.place(a), board.place(b)]);
                board.swap(a, b);
            }
        }
        if let Some(order) = quick_solution(&board, meter)? {
            return Ok(Some((swaps, order)));
        }
    }
    suiting::follow_the_layout(start, &[], locks, meter)
}

/// Plays to a jam, swaps to get past it, and so on. Swapping two jammed tiles leaves the moves before them legal.
fn unjam(start: &Board, locks: &Locks, random: &mut Random, meter: &mut Meter) -> Result<Option<Repair>, Stop> {
    let (mut board, mut swaps) = (start.clone(), Vec::new());
    let attempt::Attempt { mut moves, end: mut jam } = attempt::best(start, ATTEMPT_STEPS, random, meter)?;
    while !jam.is_won() {
        let careful = CANDIDATES.get(swaps.len()).copied();
        let mut best: Option<(Pair, attempt::Attempt)> = None;
        for [a, b] in ways_out(&jam, locks, careful.unwrap_or(LATER_CANDIDATES), random, meter)? {
            let [mut whole, mut rest] = [board.clone(), jam.clone()];
            whole.swap(a, b);
            rest.swap(a, b);
            if careful.is_some()
                && let Some(order) = quick_solution(&whole, meter)?
            {
                swaps.push([board.place(a), board.place(b)]);
                return Ok(Some((swaps, order)));
            }
            let further = attempt::play_on(&rest, &[], random, meter)?;
            if best.as_ref().is_none_or(|(_, best)| further.moves.len() > best.moves.len()) {
                best = Some(([a, b], further));
            }
        }
        let Some(([a, b], further)) = best else { return Ok(None) };
        swaps.push([board.place(a), board.place(b)]);
        board.swap(a, b);
        moves.extend(further.moves);
        jam = further.end;
    }
    let take = |next: &crate::Move| {
        let pair = [board.tile_at(next.0)?, board.tile_at(next.1)?];
        board.remove(pair);
        Some(pair)
    };
    Ok(moves.iter().map(take).collect::<Option<_>>().map(|order| (swaps, order)))
}
