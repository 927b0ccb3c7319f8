//! A won game in few bytes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::clock::{Clock, milliseconds};
use super::score::Tally;
use super::step_list::{Pairs, StepList};
use super::terms::{Prop, Status};

const TENTH_MS: u64 = 100;

/// The fields and their order are part of the challenge code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recording {
    steps: StepList,
    /// Of each match.
    combos: Vec<u8>,
    /// The tenths of a second since the step before.
    pauses: Vec<u64>,
    /// What the last step took beyond that.
    last_milliseconds: u8,
    hints_used: u32,
    undos_used: u32,
}

impl Recording {
    pub fn of(game: &Game) -> Self {
        let mut recording = Self { hints_used: game.hints_used, undos_used: game.undos_used, ..Self::default() };
        recording.steps = StepList::new(game.history.board_at(0), game.history.done());
        recording.combos = game.tally.combos().take(game.matches()).collect();
        let mut clock = 0;
        for &time in game.step_times.iter().take(game.history.depth()) {
            recording.pauses.push((milliseconds(time) / TENTH_MS).saturating_sub(clock));
            clock = milliseconds(time) / TENTH_MS;
            recording.last_milliseconds = (milliseconds(time) % TENTH_MS) as u8;
        }
        recording
    }

    /// The matches, which are a solution if there was no bomb and no shuffle.
    pub fn pairs(&self) -> &Pairs {
        &self.steps.pairs
    }

    /// Plays it all on a fresh `game`. `None` unless each step is legal, within the limits and in time, and they win.
    pub fn replay(&self, mut game: Game) -> Option<Game> {
        const MOST_SHUFFLES: usize = 1_000;
        if self.steps.shuffles() > MOST_SHUFFLES {
            return None;
        }
        let steps = self.steps.replay(game.board().clone())?;
        let (count, mut time) = (steps.len(), Duration::ZERO);
        for (step, &pause) in steps.into_iter().zip(&self.pauses) {
            time = time.checked_add(Duration::from_millis(pause.checked_mul(TENTH_MS)?))?;
            if game.history.depth() + 1 == count {
                time = time.checked_add(Duration::from_millis(self.last_milliseconds.into()))?;
            }
            if game.status(time) != Status::Playing {
                return None;
            }
            game.history.push(step);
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
