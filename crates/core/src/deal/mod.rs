//! Giving kinds to `?` cells, so that the board can always be won.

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
    #[error("the level is unsolvable, however it is dealt")]
    Unsolvable,
    #[error("no solvable deal was found in the time allowed")]
    Unknown,
}

/// `level` with every `?` dealt, and its solution. A level with no `?` only gains its solution.
///
/// The same seed gives the same deal, whatever the speed of the machine and the number of threads.
pub fn deal(level: &Level, seed: u64, budget: &Budget) -> Result<Level, DealError> {
    let Solution { grid, moves } = match dealt_solution(level, seed, budget) {
        Verdict::Solvable(solution) => solution,
        Verdict::Invalid(problems) => return Err(DealError::Invalid(problems)),
        Verdict::Unsolvable => return Err(DealError::Unsolvable),
        Verdict::Unknown => return Err(DealError::Unknown),
    };
    Ok(Level { grid, solution: Some(moves), ..level.clone() })
}

fn dealt_solution(level: &Level, seed: u64, budget: &Budget) -> Verdict {
    let budget = budget.clone().with_threads(std::num::NonZeroUsize::MIN);
    if !level.needs_dealing() || !problem::count_problems(&level.grid).is_empty() {
        return solver::solve(level, &budget);
    }
    let kinds = pair_kinds(&level.grid, level.deal.copies);
    match arrange(&level.board(), &kinds, &mut random::seeded(seed), &mut budget.start()) {
        Ok(Some(dealt)) => Verdict::Solvable(dealt.solution()),
        Ok(None) if solver::proof_covers_every_deal(&level.grid) => Verdict::Unsolvable,
        Ok(None) | Err(_) => Verdict::Unknown,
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
    /// Gives each wild pair in `order` one of `kinds`, and each other wild tile the kind of its partner.
    pub fn from_wild(
        wild: &Board,
        order: &[Pair],
        mut kinds: Vec<Kind>,
        random: &mut Random,
    ) -> Self {
        kinds.shuffle(random);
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
        let moves = self.board.moves_of(&self.order);
        assert!(
            self.board.is_cleared_by(&moves),
            "the solver's moves do not clear\n{}",
            self.board.to_grid()
        );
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
    let order = match wild::play_out(wild, random, meter)? {
        Some(order) => Some(order),
        None => solver::search(wild, meter)?,
    };
    Ok(order.map(|order| Dealt::from_wild(wild, &order, kinds.to_vec(), random)))
}
