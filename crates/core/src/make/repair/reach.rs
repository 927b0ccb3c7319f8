//! Goals that cannot be met: which are to blame, and how many more moves would do.

use std::num::{NonZeroU32, NonZeroUsize};

use crate::board::{Pair, problem};
use crate::level::rules::Mechanics;
use crate::level::{Fuse, Marks};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Budget, Cell, Grid, Level, Pos, solver};

/// For each of the many boards that are tried, about a twentieth of a second.
const STEPS_A_BOARD: u64 = 3_000_000;
/// More goals than this are not dropped one by one.
const MOST_GOALS_DROPPED: usize = 24;

/// Goals that no game meets together, even with every other goal taken away. Cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfReach {
    /// Empty where the whole board has to be cleared.
    pub targets: Vec<Pos>,
    pub fuses: Vec<Pos>,
    /// `None` if it is not to blame.
    pub move_limit: Option<u32>,
}

fn is_proved_lost(grid: &Grid, mechanics: Mechanics, meter: &mut Meter) -> Result<bool, Stop> {
    let board = Board::with_mechanics(grid, mechanics);
    Ok(meter.within(STEPS_A_BOARD, |meter| solver::search(&board, meter))? == Some(None))
}

/// For a board with goals that is proved lost. `None` if it could not be cleared without them either.
pub(super) fn out_of_reach(board: &Board, meter: &mut Meter) -> Result<Option<OutOfReach>, Stop> {
    let mut grid = Grid::from_fn(board.size(), |pos| board.cell(pos).unwrap_or(Cell::Hole));
    let mut mechanics = board.mechanics();
    let has_targets = board.target_count() > 0;
    if !has_targets && meter.within(STEPS_A_BOARD, |meter| solver::search(&board.without_goals(), meter))? == Some(None)
    {
        return Ok(None);
    }
    let unlimited = Mechanics { move_limit: None, ..mechanics };
    if mechanics.move_limit.is_some() && is_proved_lost(&grid, unlimited, meter)? {
        mechanics = unlimited;
    }
    let goals: Vec<Pos> = grid.places(|cell| cell.marks().is_goal()).take(MOST_GOALS_DROPPED).collect();
    let drops: [fn(Marks) -> Marks; 2] =
        [|marks| Marks { fuse: None, ..marks }, |marks| Marks { is_target: false, ..marks }];
    for (drop, &pos) in drops.iter().flat_map(|drop| goals.iter().map(move |pos| (drop, pos))) {
        let mut easier = grid.clone();
        easier[pos] = grid[pos].with_marks(drop(grid[pos].marks()));
        // Without its last target, a board would have to be cleared, which is harder.
        if easier != grid && easier.marks().is_target == has_targets && is_proved_lost(&easier, mechanics, meter)? {
            grid = easier;
        }
    }
    Ok(Some(OutOfReach {
        targets: grid.places(|cell| cell.marks().is_target).collect(),
        fuses: grid.places(|cell| cell.marks().fuse.is_some()).collect(),
        move_limit: mechanics.move_limit,
    }))
}

/// `level` with fuses and a move limit that are just long enough for a win, and no tile moved. `None` if no such win is
/// found, or if nothing had to be longer.
///
/// ```
/// use llk_core::make::give_more_moves;
/// use llk_core::{Budget, Level};
///
/// let mut level = Level::new("1@1 2 2 1".parse()?);
/// level.rules.outside = false;
/// let longer = give_more_moves(&level, &Budget::default()).expect("two moves are enough");
/// assert_eq!(longer.grid, "1@2 2 2 1".parse()?);
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn give_more_moves(level: &Level, budget: &Budget) -> Option<Level> {
    if !level.board().has_goals() || !problem::validity_problems(level).is_empty() {
        return None;
    }
    let meter = &mut budget.clone().with_threads(NonZeroUsize::MIN).start();
    let mut win = |candidate: Level| {
        let board = candidate.board();
        let order = meter.within(STEPS_A_BOARD, |meter| solver::search(&board, meter)).ok()???;
        // Only as much as this win needs.
        let goes_at = |pos: Pos| order.iter().position(|pair: &Pair| pair.iter().any(|&tile| board.place(tile) == pos));
        let mut longer =
            lengthened(level, |pos, now| now.max(pos.and_then(goes_at).map_or(order.len(), |index| index + 1)));
        longer.solution = longer.board().moves_of(&order);
        Some(longer)
    };
    let mut longer = [1, 2, 3, 4, 6, 8, 12, 16, 32, 999]
        .into_iter()
        .find_map(|extra| win(lengthened(level, |_, now| now.saturating_add(extra))))?;
    // Another win may need less of any one of them.
    let fuses: Vec<Pos> = level.grid.places(|cell| cell.marks().fuse.is_some()).collect();
    for deadline in fuses.into_iter().map(Some).chain([None]) {
        while length_of(&longer, deadline) > length_of(level, deadline)
            && let Some(shorter) = win(lengthened(&longer, |pos, now| now - usize::from(pos == deadline)))
        {
            longer = shorter;
        }
    }
    (longer.grid != level.grid || longer.rules != level.rules).then_some(longer)
}

/// Of the fuse on this cell, or with `None`, of the move limit.
fn length_of(level: &Level, deadline: Option<Pos>) -> Option<u32> {
    match deadline {
        Some(pos) => level.grid[pos].marks().fuse.map(|fuse| fuse.removals().into()),
        None => level.rules.move_limit.map(u32::from),
    }
}

/// `length` gets the cell of a fuse, or `None` for the move limit, and how long that is now.
fn lengthened(level: &Level, length: impl Fn(Option<Pos>, usize) -> usize) -> Level {
    let mut longer = level.clone();
    for (pos, cell) in level.grid.iter() {
        if let Some(fuse) = cell.marks().fuse {
            let removals = length(Some(pos), fuse.removals().into());
            let fuse = u16::try_from(removals).ok().and_then(Fuse::new).unwrap_or(Fuse::LONGEST);
            longer.grid[pos] = cell.with_marks(Marks { fuse: Some(fuse), ..cell.marks() });
        }
    }
    if let Some(limit) = level.rules.move_limit {
        longer.rules.move_limit =
            NonZeroU32::new(u32::try_from(length(None, limit.get() as usize)).unwrap_or(u32::MAX));
    }
    longer
}
