//! What a player does, as data: in saved games, results, rooms, and the messages to and from a search.
//!
//! It may be damaged, so the only way back to a [`Step`] is to check it against the board.

use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::board::Pair;
use crate::{Board, Cell, Grid, Kind, Move};

/// The variants and their order are part of the code of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Act {
    Match(PairName),
    Bomb(PairName),
    /// The kind of each tile afterwards, in reading order.
    Shuffle(Vec<u16>),
    /// An undo or a rewind, of so many steps.
    TakeBack(u32),
    Redo,
    Hint,
    /// Tiles of these two kinds were picked as a pair.
    WrongPair(u16, u16),
    /// The countdown was lifted.
    Relax,
    /// The player was told this par. It takes a search, which whoever replays the game is spared.
    Par(u32),
    /// A right pair of a lesson was picked, and had no line.
    Tie(PairName),
    /// A right pair left a jammed lesson without a line.
    Lift(PairName),
}

impl Act {
    /// `step` is about to be made on `board`.
    pub(super) fn of_step(step: &Step, board: &Board) -> Self {
        match step {
            Step::Match(pair) => Self::Match(PairName::of(*pair, board)),
            Step::Bomb(pair) => Self::Bomb(PairName::of(*pair, board)),
            Step::Lift(pair) => Self::Lift(PairName::of(*pair, board)),
            Step::Shuffle(grid) => {
                Self::Shuffle(grid.iter().filter_map(|(_, cell)| cell.kind()).map(Kind::number).collect())
            }
        }
    }

    /// `steps` are made one after another from `board`.
    pub(super) fn of_steps(steps: &[Step], mut board: Board) -> Vec<Self> {
        let mut acts = Vec::new();
        for step in steps {
            acts.push(Self::of_step(step, &board));
            step.apply(&mut board);
        }
        acts
    }

    /// `None` unless it is a step that can be made on `board`.
    pub(super) fn to_step(&self, board: &Board) -> Option<Step> {
        match self {
            Self::Match(name) => Step::checked_match(board, name.on(board)?),
            Self::Bomb(name) => Step::checked_bomb(board, name.on(board)?),
            Self::Lift(name) => Step::checked_lift(board, name.on(board)?),
            Self::Shuffle(kinds) if kinds.len() == board.tile_count() => {
                Step::checked_shuffle(board, filled(board.to_grid(), Cell::is_tile, kinds)?)
            }
            Self::Shuffle(_)
            | Self::TakeBack(_)
            | Self::Redo
            | Self::Hint
            | Self::WrongPair(..)
            | Self::Tie(_)
            | Self::Relax
            | Self::Par(_) => None,
        }
    }
}

/// A pair, named by counting in reading order: its first tile among all the tiles, and its second among the later tiles
/// of its kind. Such numbers are small, and deflate well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PairName(pub(super) u16, pub(super) u16);

impl PairName {
    pub(super) fn of(pair: Pair, board: &Board) -> Self {
        let [a, b] = pair.map(|tile| board.place(tile));
        let (first, second) = (a.min(b), a.max(b));
        let between = board.places_of_kin(pair[0]).filter(|&pos| first < pos && pos < second);
        Self(board.tiles_before(first) as u16, between.count() as u16)
    }

    pub(super) fn on(self, board: &Board) -> Option<Move> {
        let tile = board.nth_tile(self.0.into())?;
        let first = board.place(tile);
        let mut later: Vec<_> = board.places_of_kin(tile).filter(|&pos| pos > first).collect();
        later.sort_unstable();
        Some(Move(first, *later.get(usize::from(self.1))?))
    }
}

/// `grid` with the next of `kinds` on each cell that `is_wanted`. `None` if they run out.
pub(crate) fn filled(mut grid: Grid, is_wanted: impl Fn(Cell) -> bool, kinds: &[u16]) -> Option<Grid> {
    let mut kinds = kinds.iter();
    for (pos, cell) in grid.clone().iter().filter(|&(_, cell)| is_wanted(cell)) {
        grid.set(pos, cell.with_kind(Some(Kind::new(*kinds.next()?)?)));
    }
    Some(grid)
}
