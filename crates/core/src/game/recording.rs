//! A won game as the code of a challenge holds it. Like numbers stand together, so that they deflate well.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::act::{Act, PairName};
use super::clock::{Clock, milliseconds};
use super::score::Tally;
use super::terms::{Prop, Status};
use crate::board::Pair;
use crate::{Board, Move};

const TENTH_MS: u64 = 100;

/// The fields and their order are part of the challenge code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recording {
    actions: Vec<Action>,
    /// Of each step but a shuffle.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Action {
    Match,
    Bomb,
    Shuffle,
    Lift,
}

impl Recording {
    pub fn of(game: &Game) -> Self {
        let mut recording = Self { hints_used: game.hints_used, undos_used: game.undos_used, ..Self::default() };
        for act in Act::of_steps(game.history.done(), game.history.board_at(0)) {
            match act {
                Act::Match(name) => recording.push_pair(Action::Match, name),
                Act::Bomb(name) => recording.push_pair(Action::Bomb, name),
                Act::Lift(name) => recording.push_pair(Action::Lift, name),
                Act::Shuffle(kinds) => {
                    recording.actions.push(Action::Shuffle);
                    recording.shuffled.extend(kinds);
                }
                Act::TakeBack(_)
                | Act::Redo
                | Act::Hint
                | Act::WrongPair(..)
                | Act::Tie(_)
                | Act::Relax
                | Act::Par(_) => {}
            }
        }
        recording.combos = game.tally.combos().take(game.matches()).collect();
        let mut clock = 0;
        for &time in game.step_times.iter().take(game.history.depth()) {
            recording.pauses.push((milliseconds(time) / TENTH_MS).saturating_sub(clock));
            clock = milliseconds(time) / TENTH_MS;
            recording.last_milliseconds = (milliseconds(time) % TENTH_MS) as u8;
        }
        recording
    }

    fn push_pair(&mut self, action: Action, name: PairName) {
        self.actions.push(action);
        self.pairs.push(name);
    }

    /// The matches, which are a solution if there was no bomb and no shuffle.
    pub fn pairs(&self) -> &Pairs {
        &self.pairs
    }

    /// Plays it all on a fresh `game`. `None` unless each step is legal, within the limits and in time, and they win.
    pub fn replay(&self, mut game: Game) -> Option<Game> {
        const MOST_SHUFFLES: usize = 1_000;
        if self.actions.iter().filter(|&&action| action == Action::Shuffle).count() > MOST_SHUFFLES {
            return None;
        }
        let (mut names, mut shuffled, mut time) = (self.pairs.names(), &self.shuffled[..], Duration::ZERO);
        for (action, &pause) in self.actions.iter().zip(&self.pauses) {
            time = time.checked_add(Duration::from_millis(pause.checked_mul(TENTH_MS)?))?;
            if game.history.depth() + 1 == self.actions.len() {
                time = time.checked_add(Duration::from_millis(self.last_milliseconds.into()))?;
            }
            if game.status(time) != Status::Playing {
                return None;
            }
            let act = match action {
                Action::Match => Act::Match(names.next()?),
                Action::Bomb => Act::Bomb(names.next()?),
                Action::Lift if game.may_lift() => Act::Lift(names.next()?),
                Action::Lift => return None,
                Action::Shuffle => Act::Shuffle(shuffled.split_off(..game.board().tile_count())?.to_vec()),
            };
            game.make(act.to_step(game.board())?, time);
        }
        game.clock = Clock::stopped_at(time);
        game.tally = Tally::from_combos(&self.combos);
        (game.hints_used, game.undos_used) = (self.hints_used, self.undos_used);
        let is_within_limit = |prop: Prop| prop.limit(&game.rules).is_none_or(|limit| game.used(prop) <= limit);
        let is_fair = [Prop::Hint, Prop::Bomb, Prop::Shuffle, Prop::Undo].into_iter().all(is_within_limit);
        (is_fair && game.status(time) == Status::Won).then_some(game)
    }
}

/// The [names](PairName) of pairs, one after another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pairs {
    firsts: Vec<u16>,
    seconds: Vec<u16>,
}

impl Pairs {
    fn push(&mut self, PairName(first, second): PairName) {
        self.firsts.push(first);
        self.seconds.push(second);
    }

    fn names(&self) -> impl Iterator<Item = PairName> {
        self.firsts.iter().zip(&self.seconds).map(|(&first, &second)| PairName(first, second))
    }

    pub fn of_solution(mut board: Board, solution: &[Pair]) -> Self {
        let mut pairs = Self::default();
        for &pair in solution {
            pairs.push(PairName::of(pair, &board));
            board.remove(pair);
        }
        pairs
    }

    /// `None` unless they win.
    pub fn to_solution(&self, mut board: Board) -> Option<Vec<Move>> {
        let (mut names, mut moves) = (self.names(), Vec::new());
        while !board.is_won() {
            let next = names.next()?.on(&board)?;
            board.play(next).ok()?;
            moves.push(next);
        }
        Some(moves)
    }
}
