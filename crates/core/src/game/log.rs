//! All that was done in a game, in order, with what was undone. It only grows, so a room can send it piece by piece.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::act::Act;
use super::clock::Clock;
use super::step::Step;
use super::terms::Prop;
use crate::Kind;
use crate::measure::Brief;

/// One thing that a player did, and when. The fields and their order are part of the code of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deed(
    /// The tenths of a second of playing time since the deed before.
    pub(super) u32,
    pub(crate) Act,
);

impl Deed {
    pub(crate) fn wrong_pair(&self) -> Option<[Kind; 2]> {
        let Act::WrongPair(first, second) = self.1 else { return None };
        Some([Kind::new(first)?, Kind::new(second)?])
    }

    /// About how many bytes it takes in a code.
    pub fn weight(&self) -> usize {
        4 + if let Act::Shuffle(kinds) = &self.1 { 2 * kinds.len() } else { 0 }
    }
}

pub(crate) fn tenths(time: Duration) -> u32 {
    (time.as_millis() / 100).try_into().unwrap_or(u32::MAX)
}

pub(crate) fn of_tenths(tenths: u32) -> Duration {
    Duration::from_millis(100) * tenths
}

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    pub deeds: Vec<Deed>,
    /// The playing time of the last, in tenths of a second.
    latest: u32,
}

impl Log {
    pub fn push(&mut self, act: Act, elapsed: Duration) {
        let pause = tenths(elapsed).saturating_sub(self.latest);
        self.latest += pause;
        self.deeds.push(Deed(pause, act));
    }
}

impl Game {
    /// Tells this attempt from every other. It is the seed until it is set, and a restart changes it.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Games that share a seed need this, since core draws no random number by itself.
    pub fn set_id(&mut self, id: u64) {
        self.id = id;
    }

    pub fn deeds(&self) -> &[Deed] {
        &self.log.deeds
    }

    pub(super) fn note(&mut self, act: Act, now: Duration) {
        self.log.push(act, self.elapsed(now));
    }

    /// Does what another player has done next, and stops the clock at that moment.
    /// Returns whether the rules allowed it; if not, the position is as it was.
    #[must_use]
    pub fn follow(&mut self, deed: &Deed) -> bool {
        self.do_again(deed, true).is_some()
    }

    /// Without `heeds_limits`, the clock and the props are not looked at, and only the board is.
    pub(super) fn do_again(&mut self, Deed(pause, act): &Deed, heeds_limits: bool) -> Option<()> {
        let now = of_tenths(self.log.latest.checked_add(*pause)?);
        self.clock = Clock::stopped_at(now);
        self.clock.start(now);
        let done = if heeds_limits && !self.allows(act, now) { None } else { self.apply(act, now) };
        self.clock.stop(now);
        done
    }

    fn allows(&self, act: &Act, now: Duration) -> bool {
        let may_use = |prop| self.check_playing(now).is_ok() && self.left(prop) != Some(0);
        match act {
            Act::Match(_) | Act::Redo | Act::WrongPair(..) | Act::Tie(_) => self.check_playing(now).is_ok(),
            Act::Lift(_) => self.check_playing(now).is_ok() && self.may_lift(),
            Act::Bomb(_) => may_use(Prop::Bomb),
            Act::Shuffle(_) => may_use(Prop::Shuffle),
            Act::Hint => may_use(Prop::Hint),
            Act::TakeBack(steps) => {
                let depth = self.history.depth().checked_sub(*steps as usize);
                may_use(Prop::Undo) && depth.is_some_and(|depth| self.check_time_at(depth, now).is_ok())
            }
            Act::Par(_) => self.deeds().is_empty(),
            Act::Relax => !self.is_relaxed && !self.board().is_won(),
        }
    }

    fn apply(&mut self, act: &Act, now: Duration) -> Option<()> {
        match act {
            Act::Match(_) | Act::Bomb(_) | Act::Lift(_) | Act::Shuffle(_) => self.make(act.to_step(self.board())?, now),
            Act::Tie(name) => self.tie(self.board().matching_pair(name.on(self.board())?).ok()?, now),
            Act::TakeBack(steps) => {
                self.take_back(Some(*steps as usize).filter(|steps| (1..=self.history.depth()).contains(steps))?, now);
            }
            Act::Redo => self.can_redo().then(|| self.make_again(now))?,
            Act::Hint => self.count_hint(now),
            Act::WrongPair(..) => self.note(act.clone(), now),
            Act::Par(par) => self.set_brief(Brief { par: Some(*par), ..self.brief }),
            Act::Relax => self.rules.time_limit.map(|_| self.lift_countdown(now))?,
        }
        Some(())
    }

    pub(super) fn make(&mut self, step: Step, now: Duration) {
        self.note(Act::of_step(&step, self.board()), now);
        self.history.push(step);
        self.position_changed(now);
    }

    pub(super) fn make_again(&mut self, now: Duration) {
        self.note(Act::Redo, now);
        self.history.redo();
        self.position_changed(now);
    }

    pub(super) fn take_back(&mut self, steps: usize, now: Duration) {
        self.note(Act::TakeBack(steps as u32), now);
        self.history.go_back_to(self.history.depth() - steps);
        self.undos_used = self.undos_used.saturating_add(1);
        self.position_changed(now);
    }

    pub(super) fn count_hint(&mut self, now: Duration) {
        self.note(Act::Hint, now);
        self.hints_used = self.hints_used.saturating_add(1);
    }

    pub(super) fn lift_countdown(&mut self, now: Duration) {
        self.note(Act::Relax, now);
        self.is_relaxed = true;
    }

    /// Puts the clock forward to `elapsed`, as when a race goes on while its player is away. A won game keeps its time.
    pub fn catch_up(&mut self, elapsed: Duration, now: Duration) {
        if !self.board().is_won() {
            self.clock.advance(elapsed.saturating_sub(self.clock.elapsed(now)));
        }
    }
}
