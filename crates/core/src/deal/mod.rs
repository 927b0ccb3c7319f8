//! Giving kinds to `?` cells, so that the board can always be won.

mod difficulty;
mod mix;

use std::num::NonZeroUsize;

use rand::seq::SliceRandom;

use crate::board::Pair;
use crate::budget::{Meter, Stop};
use crate::random::{self, Random};
use crate::solver::{self, wild};
use crate::{Board, Budget, Cell, Copies, Grid, Kind, Level, Problem, Solution, Verdict, problem};

/// Why a level could not be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
pub fn deal(level: &Level, seed: u64, budget: &Budget) -> Result<Level, DealError> {
    // Threads would race, and the winner would decide the deal.
    let budget = budget.clone().with_threads(NonZeroUsize::MIN);
    let Solution { grid, moves } = if level.needs_dealing() && problem::count_problems(&level.grid).is_empty() {
        deal_within(level, seed, &mut budget.start())?.solution()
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
    let kinds = pair_kinds(&level.grid, level.deal.copies);
    Level { grid: plain_shuffle(&level.board(), &kinds, &mut random::seeded(seed)).to_grid(), ..level.clone() }
}

/// Deals a valid level that has `?`.
pub(crate) fn deal_within(level: &Level, seed: u64, meter: &mut Meter) -> Result<Dealt, DealError> {
    let (wild, random) = (level.board(), &mut random::seeded(seed));
    let kinds = pair_kinds(&level.grid, level.deal.copies);
    match arrange(&wild, &kinds, random, meter) {
        Ok(Some(first)) => {
            difficulty::tune(&wild, &kinds, first, level.deal.difficulty, random, meter).or(Err(DealError::Unknown))
        }
        Ok(None) if solver::proof_covers_every_deal(&level.grid) => Err(DealError::Unsolvable),
        Ok(None) | Err(_) => Err(DealError::Unknown),
    }
}

/// The kind of each pair of `?` that is left when every odd fixed kind has its partner.
pub(crate) fn pair_kinds(grid: &Grid, copies: Copies) -> Vec<Kind> {
    let fixed = grid.kind_counts();
    let owed = fixed.values().filter(|&count| count % 2 == 1).count();
    let pairs = grid.count(Cell::Dealt).saturating_sub(owed) / 2;
    let mut free: Vec<Kind> = Kind::all().filter(|kind| !fixed.contains_key(kind)).collect();
    if free.is_empty() {
        free.extend(Kind::all());
    }
    let pairs_each = u32::from(copies) as usize / 2;
    (0..pairs).map(|pair| free[pair / pairs_each % free.len()]).collect()
}

/// A board without wild tiles, and the pairs that clear it.
#[derive(Clone)]
pub(crate) struct Dealt {
    pub board: Board,
    pub order: Vec<Pair>,
}

impl Dealt {
    /// Gives each wild pair in `order` the next of `kinds`, from the end, and each other wild tile the kind of its partner.
    pub fn from_wild(wild: &Board, order: &[Pair], mut kinds: Vec<Kind>) -> Self {
        let mut cells = vec![Cell::Dealt; wild.tile_numbers()];
        for &[a, b] in order {
            let kind = wild.kind_of(a).or(wild.kind_of(b)).or_else(|| kinds.pop());
            cells[a.index()] = kind.map_or(Cell::Dealt, Cell::Fixed);
            cells[b.index()] = cells[a.index()];
        }
        let board = wild.with_tiles(|tile| cells[tile.index()]);
        Self { order: board.same_places(wild, order), board }
    }

    /// Every solution that leaves the crate passes through here, and is replayed.
    pub fn solution(&self) -> Solution {
        let moves =
            self.board.moves_of(&self.order).expect("the searches return only legal moves that clear the board");
        Solution { grid: self.board.to_grid(), moves }
    }
}

/// Deals pairs of `kinds` onto the wild tiles of a board. `None` when it is proved that no deal is solvable.
pub(crate) fn arrange(
    wild: &Board,
    kinds: &[Kind],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Dealt>, Stop> {
    if let Some(dealt) = fair_deal(wild, kinds, random, meter)? {
        return Ok(Some(dealt));
    }
    let order = match wild::play_out(wild, wild::Neighbours::Shunned, random, meter)? {
        Some(order) => Some(order),
        None => solver::search(wild, meter)?,
    };
    let Some(order) = order else { return Ok(None) };
    let mut dealt = Dealt::from_wild(wild, &order, shuffled(kinds.to_vec(), random));
    mix::mix_well(&mut dealt, wild, random, meter)?;
    Ok(Some(dealt))
}

fn shuffled(mut kinds: Vec<Kind>, random: &mut Random) -> Vec<Kind> {
    kinds.shuffle(random);
    kinds
}

fn plain_shuffle(wild: &Board, kinds: &[Kind], random: &mut Random) -> Board {
    let owed =
        wild.families().iter().filter(|family| wild.members(family).count() % 2 == 1).filter_map(|family| family.kind);
    let pool: Vec<Kind> = owed.chain(kinds.iter().flat_map(|&kind| [kind; 2])).collect();
    let mut pool = shuffled(pool, random);
    wild.with_tiles(|tile| wild.kind_of(tile).or_else(|| pool.pop()).map_or(Cell::Dealt, Cell::Fixed))
}

/// Shuffles until the solver finds a solution. Above about 12x20 that hardly ever happens, so it soon gives up.
fn fair_deal(wild: &Board, kinds: &[Kind], random: &mut Random, meter: &mut Meter) -> Result<Option<Dealt>, Stop> {
    const STEPS_IN_ALL: u64 = 400_000;
    const STEPS_EACH: u64 = 150_000;
    const MOST_SHUFFLES: usize = 40;
    let found = meter.within(STEPS_IN_ALL, |meter| {
        for _ in 0..MOST_SHUFFLES {
            meter.spend(4 * wild.size().area())?;
            let board = plain_shuffle(wild, kinds, random);
            if let Some(Some(order)) = meter.within(STEPS_EACH, |meter| solver::search(&board, meter))? {
                return Ok(Some(Dealt { board, order }));
            }
        }
        Ok(None)
    });
    found.map(Option::flatten)
}
