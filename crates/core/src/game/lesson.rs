//! What only a lesson has: right pairs that wait for a line, and the words that were missed.

use std::time::Duration;

use super::Game;
use super::act::{Act, PairName};
use super::step::Step;
use super::terms::Change;
use crate::board::{Loss, Pair, State};
use crate::level::Style;
use crate::{Kind, Move};

impl Game {
    /// The right pairs of a lesson that have no line yet, in the order in which they were picked. Each has a small
    /// number, which it keeps.
    pub fn ties(&self) -> impl Iterator<Item = (usize, Move)> {
        self.ties.iter().map(|&(number, pair)| (number, self.board().move_of(pair)))
    }

    pub(super) fn tie(&mut self, pair: Pair, now: Duration) {
        self.note(Act::Tie(PairName::of(pair, self.board())), now);
        self.ties.retain(|(_, tied)| !tied.iter().any(|tile| pair.contains(tile)));
        let number = self.ties.last().map_or(1, |&(last, _)| last + 1);
        self.ties.push((number, pair));
    }

    /// Whether [`Self::release_tie`] has a pair to take.
    pub fn has_tie_to_release(&self) -> bool {
        self.next_release().is_some()
    }

    /// Takes the first tied pair that has a line by now. Where no pair at all has one, the first tied pair goes without,
    /// so that a lesson never jams. A program calls this after each change, at the pace that it can show.
    pub fn release_tie(&mut self, now: Duration) -> Option<Change> {
        self.check_playing(now).ok()?;
        let step = self.next_release()?;
        let change = step.change_on(self.board()).ok()?;
        self.make(step, now);
        Some(change)
    }

    fn next_release(&self) -> Option<Step> {
        let board = self.board();
        let mut free = self.ties.iter().map(|&(_, pair)| pair).filter(|&pair| board.is_matching(pair));
        match free.clone().find(|&pair| board.links(pair)) {
            Some(pair) => Some(Step::Match(pair)),
            None => free.next().filter(|_| self.may_lift()).map(Step::Lift),
        }
    }

    /// Whether a right pair may go without a line.
    pub(super) fn may_lift(&self) -> bool {
        self.style == Style::Lesson && self.state() == State::Lost(Loss::NoPair)
    }

    /// The two kinds of each wrong pair, in order, with the one that was picked first in front.
    pub fn wrong_pairs(&self) -> impl Iterator<Item = [Kind; 2]> {
        self.deeds().iter().filter_map(|deed| deed.wrong_pair())
    }

    /// Each kind that was part of a wrong pair, once. Whoever knows either word does not pair them.
    pub fn missed_kinds(&self) -> Vec<Kind> {
        let mut missed = Vec::new();
        for kind in self.wrong_pairs().flatten() {
            if !missed.contains(&kind) {
                missed.push(kind);
            }
        }
        missed
    }
}
