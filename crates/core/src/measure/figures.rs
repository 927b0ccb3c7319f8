//! What a fixed level asks of a player who thinks: its depth, its ways, and which moves lose.

use super::move_map::{MoveMap, move_map};
use super::par::{Par, par};

use crate::level::Depth;
use crate::solver::budget::Meter;
use crate::solver::groups::{self, Reasoning};
use crate::solver::ways;
use crate::{Board, Budget, Figure, Level};

/// The figures of a level with no `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// Beyond 4 if no groups clear the board, which is also so when nothing does.
    pub depth: Figure<Depth>,
    /// The distinct pairings of all tiles that win, up to [`Self::MOST_WAYS`].
    pub ways: Figure<u32>,
    pub par: Figure<Par>,
    /// The legal first moves.
    pub openings: MoveMap,
}

impl Figures {
    pub const MOST_WAYS: u32 = ways::MOST;
}

/// `None` for a level that is invalid or has `?`. The openings get a third of the time. So do the depth and the ways,
/// or else par gets half, since no level has all three.
///
/// ```
/// use llk_core::{Budget, Fate, Figure, Level, figures};
///
/// let level = Level::new("1 3 2 1\n1 3 1 2".parse()?);
/// let found = figures(&level, &Budget::default()).expect("it is a fixed level");
/// assert_eq!(found.ways, Figure::Exactly(2));
/// assert_eq!(found.openings.count(Fate::Losing), 1);
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn figures(level: &Level, budget: &Budget) -> Option<Figures> {
    let share = budget.clone().with_share_of_time(3, std::time::Duration::MAX);
    let openings = move_map(level, &[], &share)?;
    let board = level.board();
    let depth = depth_of(&board, &mut share.start());
    let ways = ways::count(&board, openings.solution(), ways::MOST, &mut share.start());
    let par = par(level, &budget.clone().with_share_of_time(2, std::time::Duration::MAX));
    Some(Figures { depth, ways, par, openings })
}

fn depth_of(board: &Board, meter: &mut Meter) -> Figure<Depth> {
    if !groups::is_sound_for(board.features()) {
        return Figure::Undefined;
    }
    match Reasoning::new(board, Depth::MOST, meter) {
        Ok(reasoning) => reasoning.depth().map_or(Figure::Beyond, Figure::Exactly),
        Err(_) => Figure::Unknown,
    }
}
