//! A game's steps as data: in saved games, challenges, and the messages to and from a search.
//!
//! It may be damaged, so the only way back to a [`Step`] is to check it against the board.

use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::board::Pair;
use crate::{Board, Cell, Grid, Kind, Move};

/// Like numbers stand together, so that they deflate well. The fields and their order are part of the challenge code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct StepList {
    actions: Vec<Action>,
    /// Of each match and bomb.
    pub pairs: Pairs,
    /// The kind of each tile after each shuffle, in reading order.
    shuffled: Vec<u16>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Action {
    Match,
    Bomb,
    Shuffle,
}

impl StepList {
    /// `steps` are made one after another from `board`.
    pub fn new<'a>(mut board: Board, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut list = Self::default();
        for step in steps {
            match step {
                Step::Match(pair) | Step::Bomb(pair) => list.pairs.push(&board, *pair),
                Step::Shuffle(grid) => {
                    list.shuffled.extend(grid.iter().filter_map(|(_, cell)| cell.kind()).map(Kind::number));
                }
            }
            list.actions.push(match step {
                Step::Match(_) => Action::Match,
                Step::Bomb(_) => Action::Bomb,
                Step::Shuffle(_) => Action::Shuffle,
            });
            step.apply(&mut board);
        }
        list
    }

    pub fn shuffles(&self) -> usize {
        self.actions.iter().filter(|action| matches!(action, Action::Shuffle)).count()
    }

    /// `None` unless they can be made one after another from `board`.
    pub fn replay(&self, mut board: Board) -> Option<Vec<Step>> {
        let (mut steps, mut removals, mut kinds) = (Vec::new(), 0, self.shuffled.iter().copied());
        for action in &self.actions {
            let step = match action {
                Action::Match => Step::checked_match(&board, self.pairs.get(removals, &board)?)?,
                Action::Bomb => Step::checked_bomb(&board, self.pairs.get(removals, &board)?)?,
                Action::Shuffle => Step::checked_shuffle(&board, filled(board.to_grid(), Cell::is_tile, &mut kinds)?)?,
            };
            removals += usize::from(!matches!(action, Action::Shuffle));
            step.apply(&mut board);
            steps.push(step);
        }
        Some(steps)
    }
}

/// Pairs one after another, each named by counting in reading order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pairs {
    /// Among all the tiles.
    firsts: Vec<u16>,
    /// Among the later tiles of its kind.
    seconds: Vec<u16>,
}

impl Pairs {
    fn push(&mut self, board: &Board, pair: Pair) {
        let [a, b] = pair.map(|tile| board.place(tile));
        let (first, second) = (a.min(b), a.max(b));
        self.firsts.push(board.tiles_before(first) as u16);
        self.seconds.push(board.places_of_kin(pair[0]).filter(|&pos| first < pos && pos < second).count() as u16);
    }

    fn get(&self, index: usize, board: &Board) -> Option<Move> {
        let tile = board.nth_tile((*self.firsts.get(index)?).into())?;
        let first = board.place(tile);
        let mut later: Vec<_> = board.places_of_kin(tile).filter(|&pos| pos > first).collect();
        later.sort_unstable();
        Some(Move(first, *later.get(usize::from(*self.seconds.get(index)?))?))
    }

    pub fn of_solution(mut board: Board, solution: &[Pair]) -> Self {
        let mut pairs = Self::default();
        for &pair in solution {
            pairs.push(&board, pair);
            board.remove(pair);
        }
        pairs
    }

    /// `None` unless they clear the board.
    pub fn to_solution(&self, mut board: Board) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        while !board.is_won() {
            let next = self.get(moves.len(), &board)?;
            board.play(next).ok()?;
            moves.push(next);
        }
        Some(moves)
    }
}

/// `grid` with the next of `kinds` on each cell that `is_wanted`. `None` if they run out.
pub(super) fn filled(
    mut grid: Grid,
    is_wanted: impl Fn(Cell) -> bool,
    kinds: &mut impl Iterator<Item = u16>,
) -> Option<Grid> {
    for (pos, cell) in grid.clone().iter().filter(|&(_, cell)| is_wanted(cell)) {
        grid.set(pos, cell.with_kind(Some(Kind::new(kinds.next()?)?)));
    }
    Some(grid)
}
