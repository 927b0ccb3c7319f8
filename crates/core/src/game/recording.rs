//! A won game in few bytes. Like numbers stand together, so that they deflate well.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::clock::{Clock, milliseconds};
use super::score::Tally;
use super::step::{SavedStep, Step};
use super::terms::{Prop, Status};
use crate::board::Pair;
use crate::{Board, Grid, Kind, Move, Pos, Cell};

const TENTH_MS: u64 = 100;

/// The fields and their order are part of the challenge code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recording {
    actions: Vec<Action>,
    /// Of each match and bomb.
    pairs: Pairs,
    /// The kind of each tile after each shuffle, in reading order.
    shuffled: Vec<u16>,
    /// Of each match.
    combos: Vec<u8>,
    /// The tenths of a second since the step before.
    pauses: Vec<u64>,
    /// What the last step took beyond that.
    last_milliseconds: u8,
    hints_used: u32,
    undos_used: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Action {
    Match,
    Bomb,
    Shuffle,
}

/// Pairs one after another, each named by counting in reading order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pairs {
    /// Among all the tiles.
    firsts: Vec<u16>,
    /// Among the later tiles of its kind.
    seconds: Vec<u16>,
}

fn tiles(board: &Board) -> impl Iterator<Item = (Pos, Kind)> + Clone {
    board.size().positions().filter_map(|pos| Some((pos, board.kind_of(board.tile_at(pos)?)?)))
}

impl Pairs {
    fn push(&mut self, board: &Board, pair: Pair) {
        let [a, b] = pair.map(|tile| board.place(tile));
        let (first, second) = (a.min(b), a.max(b));
        let partners = tiles(board).filter(|&(pos, kind)| pos > first && Some(kind) == board.kind_of(pair[0]));
        self.firsts.push(tiles(board).take_while(|&(pos, _)| pos < first).count() as u16);
        self.seconds.push(partners.take_while(|&(pos, _)| pos < second).count() as u16);
    }

    fn get(&self, index: usize, board: &Board) -> Option<Move> {
        let mut tiles = tiles(board);
        let (first, kind) = tiles.nth((*self.firsts.get(index)?).into())?;
        let (second, _) = tiles.filter(|&(_, other)| other == kind).nth((*self.seconds.get(index)?).into())?;
        Some(Move(first, second))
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

impl Recording {
    pub fn of(game: &Game) -> Self {
        let mut recording = Self { hints_used: game.hints_used, undos_used: game.undos_used, ..Self::default() };
        recording.combos = game.tally.combos().take(game.matches()).collect();
        let (mut board, mut clock) = (game.history.board_at(0), 0);
        for (step, &time) in game.history.done().iter().zip(&game.step_times) {
            match step {
                Step::Match(pair) | Step::Bomb(pair) => recording.pairs.push(&board, *pair),
                Step::Shuffle(grid) => {
                    recording.shuffled.extend(grid.iter().filter_map(|(_, cell)| cell.kind()).map(Kind::number));
                }
            }
            recording.actions.push(match step {
                Step::Match(_) => Action::Match,
                Step::Bomb(_) => Action::Bomb,
                Step::Shuffle(_) => Action::Shuffle,
            });
            recording.pauses.push((milliseconds(time) / TENTH_MS).saturating_sub(clock));
            clock = milliseconds(time) / TENTH_MS;
            recording.last_milliseconds = (milliseconds(time) % TENTH_MS) as u8;
            step.apply(&mut board);
        }
        recording
    }

    /// The matches, which are a solution if there was no bomb and no shuffle.
    pub fn pairs(&self) -> &Pairs {
        &self.pairs
    }

    /// Plays it all on a fresh `game`. `None` unless each step is legal, within the limits and in time, and they win.
    pub fn replay(&self, mut game: Game) -> Option<Game> {
        const MOST_SHUFFLES: u32 = 1_000;
        let (mut kinds, mut time, mut shuffles) = (self.shuffled.iter().copied(), Duration::ZERO, 0);
        for (action, &pause) in self.actions.iter().zip(&self.pauses) {
            time = time.checked_add(Duration::from_millis(pause.checked_mul(TENTH_MS)?))?;
            if game.history.depth() + 1 == self.actions.len() {
                time = time.checked_add(Duration::from_millis(self.last_milliseconds.into()))?;
            }
            let (board, pairs_removed) = (game.board(), game.pairs_removed());
            let saved = match action {
                Action::Match => SavedStep::Match(self.pairs.get(pairs_removed, board)?.to_string()),
                Action::Bomb => SavedStep::Bomb(self.pairs.get(pairs_removed, board)?.to_string()),
                Action::Shuffle => {
                    shuffles += 1;
                    let is_tile = |cell: Cell| cell.is_tile();
                    SavedStep::Shuffle(filled(board.to_grid(), is_tile, &mut kinds)?.text_rows())
                }
            };
            if game.status(time) != Status::Playing || shuffles > MOST_SHUFFLES {
                return None;
            }
            game.history.push(saved.on(game.board())?);
            game.step_times.push(time);
        }
        game.clock = Clock::stopped_at(time);
        game.tally = Tally::from_combos(&self.combos);
        (game.hints_used, game.undos_used) = (self.hints_used, self.undos_used);
        let is_within_limit = |prop: Prop| prop.limit(&game.rules).is_none_or(|limit| game.used(prop) <= limit);
        let is_fair = [Prop::Hint, Prop::Bomb, Prop::Shuffle, Prop::Undo].into_iter().all(is_within_limit);
        (is_fair && game.status(time) == Status::Won).then_some(game)
    }
}
