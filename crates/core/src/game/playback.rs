//! A game that has been played, to be watched and studied.

use std::time::Duration;

use super::Game;
use super::act::Act;
use super::log::Deed;
use super::searches::Searches;
use super::step::Step;
use super::terms::Change;
use crate::solver::budget::Meter;
use crate::{Board, Budget, Move, Rules};

/// A match, a bomb, a shuffle or an undo.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedStep {
    /// The playing time at which it was made.
    pub at: Duration,
    pub change: Change,
}

#[derive(Clone, Debug)]
pub struct Playback {
    start: Game,
    deeds: Vec<Deed>,
    steps: Vec<PlayedStep>,
    /// For each step, how many deeds are done with it.
    deeds_done: Vec<usize>,
}

impl Game {
    pub fn playback(&self) -> Playback {
        let mut start = self.clone();
        start.restart(Duration::ZERO);
        let (mut game, mut steps, mut deeds_done) = (start.clone(), Vec::new(), Vec::new());
        for (done, deed) in (1..).zip(self.deeds()) {
            let change = game.change_by(deed);
            game.do_again(deed, false);
            if let Some(change) = change {
                steps.push(PlayedStep { at: game.elapsed(Duration::ZERO), change });
                deeds_done.push(done);
            }
        }
        Playback { start, deeds: self.deeds().to_vec(), steps, deeds_done }
    }

    /// `None` if it leaves the board as it is.
    fn change_by(&self, deed: &Deed) -> Option<Change> {
        match &deed.1 {
            Act::TakeBack(_) => Some(Change::Undone),
            Act::Redo => self.history.undone().first()?.change_on(self.board()).ok(),
            act => act.to_step(self.board())?.change_on(self.board()).ok(),
        }
    }

    /// The match that is proved to have lost this position, at the cells where its tiles were dealt.
    fn losing_move(&mut self, meter: &mut Meter) -> Option<Move> {
        let mut searches = Searches::new(self.history.clone(), None);
        // Out of time, what has been learnt so far still holds.
        let _ = searches.find_losing_move(meter);
        self.history = searches.into_history();
        let depth = self.history.first_lost()? - 1;
        let Step::Match(pair) = self.history.done()[depth] else { return None };
        // After a shuffle, no tile is the one that was dealt.
        let is_shuffled = self.history.done()[..depth].iter().any(|step| matches!(step, Step::Shuffle(_)));
        let Move(first, second) = (!is_shuffled).then(|| self.history.board_at(0).move_of(pair))?;
        Some(Move(first.min(second), first.max(second)))
    }
}

impl Playback {
    pub fn steps(&self) -> &[PlayedStep] {
        &self.steps
    }

    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The position after the first `count` of [`Self::steps`].
    pub fn board_after(&self, count: usize) -> Board {
        let done = self.deeds_done.iter().take(count).next_back().copied().unwrap_or(0);
        let mut game = self.start.clone();
        for deed in &self.deeds[..done] {
            game.do_again(deed, false);
        }
        game.board().clone()
    }

    /// The matches that are proved to have turned a winnable position into a lost one, each once. Those that were taken
    /// back, or mended by a prop, are among them. Each is named by the cells where its tiles were dealt.
    pub fn losing_moves(&self, budget: &Budget) -> Vec<Move> {
        let (mut game, mut meter, mut moves) = (self.start.clone(), budget.start(), Vec::new());
        for deed in &self.deeds {
            if matches!(deed.1, Act::TakeBack(_) | Act::Bomb(_) | Act::Shuffle(_)) {
                moves.extend(game.losing_move(&mut meter));
            }
            game.do_again(deed, false);
        }
        if !game.board().is_won() {
            moves.extend(game.losing_move(&mut meter));
        }
        moves.sort_unstable_by_key(|&Move(first, second)| (first, second));
        moves.dedup();
        moves
    }
}
