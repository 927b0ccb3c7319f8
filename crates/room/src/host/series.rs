//! Races one after another: the start, the clock, who has come how far, and the points.

use std::collections::BTreeMap;
use std::time::Duration;

use llk_core::{Game, Level};

use crate::levels::Levels;
use crate::limits::{COUNTDOWN, GRACE, PATIENCE};
use crate::protocol::{Place, RaceDeal};
use crate::view::{GuestId, Lane, Race, Stage};

struct Racer {
    lane: Lane,
    has_given_up: bool,
    /// With the bonus that they have earned.
    time_limit: Option<Duration>,
    moved_at: Duration,
}

struct Running {
    start: Duration,
    deal: RaceDeal,
    /// The kind of each `?`.
    kinds: Vec<u16>,
    time_limit: Option<Duration>,
}

enum Phase {
    Lobby,
    Dealing,
    Undealt,
    Running(Running),
    Over,
}

pub struct Series {
    pub round: u32,
    pub level: usize,
    pub starts_when_ready: bool,
    phase: Phase,
    racers: BTreeMap<GuestId, Racer>,
    points: BTreeMap<GuestId, u32>,
}

impl Series {
    pub fn new(starts_when_ready: bool) -> Self {
        let (racers, points) = Default::default();
        Self { round: 0, level: 0, starts_when_ready, phase: Phase::Lobby, racers, points }
    }

    pub fn race(&self, levels: &Levels, now: Duration) -> Race {
        let stage = match &self.phase {
            Phase::Lobby => Stage::Lobby,
            Phase::Dealing => Stage::Dealing,
            Phase::Undealt => Stage::Undealt,
            Phase::Running(race) => Stage::Running { clock_ms: now.as_millis() as i64 - race.start.as_millis() as i64 },
            Phase::Over => Stage::Over,
        };
        let pairs = levels.get(self.level).map_or(0, |level| steps_to_win(&level.whole));
        Race { round: self.round, level: self.level, pairs, stage, starts_when_ready: self.starts_when_ready }
    }

    pub fn lane(&self, id: GuestId) -> Option<Lane> {
        self.racers.get(&id).map(|racer| racer.lane)
    }

    pub fn points(&self, id: GuestId) -> u32 {
        self.points.get(&id).copied().unwrap_or(0)
    }

    pub fn is_between_races(&self) -> bool {
        matches!(self.phase, Phase::Lobby | Phase::Undealt | Phase::Over)
    }

    /// Returns whether the level is now to be dealt.
    pub fn start(&mut self, level: usize) -> bool {
        if !self.is_between_races() {
            return false;
        }
        (self.round, self.level, self.phase) = (self.round + 1, level, Phase::Dealing);
        self.racers.clear();
        true
    }

    /// After the last of several levels, a new series begins.
    pub fn start_next(&mut self, levels: &Levels) -> bool {
        let next = if matches!(self.phase, Phase::Lobby) { self.level } else { self.level + 1 };
        if next == levels.count() && levels.count() > 1 {
            self.return_to_lobby();
        }
        self.start(next % levels.count())
    }

    pub fn return_to_lobby(&mut self) {
        if self.is_between_races() {
            *self = Self { round: self.round, ..Self::new(self.starts_when_ready) };
        }
    }

    /// `dealt` is `None` if no deal was found.
    pub fn take_deal(&mut self, round: u32, level: &Level, dealt: Option<&Level>, seed: u64, now: Duration) {
        if round != self.round || !matches!(self.phase, Phase::Dealing) {
            return;
        }
        let game = dealt.and_then(|dealt| Game::new(dealt, seed, now));
        self.phase = match game.and_then(|game| Some((game.dealt_kinds(level)?, game))) {
            Some((kinds, game)) => Phase::Running(Running {
                start: now + COUNTDOWN,
                deal: RaceDeal { round, board: game.dealt_level().to_ron(), seed },
                kinds,
                time_limit: game.time_limit(),
            }),
            None => Phase::Undealt,
        };
    }

    fn running(&self, round: u32) -> Option<&Running> {
        if let Phase::Running(race) = &self.phase { Some(race).filter(|_| round == self.round) } else { None }
    }

    pub fn deal(&self, round: u32) -> Option<&RaceDeal> {
        self.running(round).map(|race| &race.deal)
    }

    /// Whether an attempt can have been made there, on this deal. That of an earlier race is no longer known.
    pub fn can_hold(&self, place: Place, kinds: &[u16]) -> bool {
        let Some(round) = place.round else { return false };
        match self.running(round) {
            Some(race) => place.level == self.level && kinds == race.kinds,
            None => round < self.round || (round == self.round && matches!(self.phase, Phase::Over)),
        }
    }

    pub fn is_counting_down(&self, place: Place, now: Duration) -> bool {
        place.round.and_then(|round| self.running(round)).is_some_and(|race| now < race.start)
    }

    /// Gives a lane to someone who has none in the race that is running.
    pub fn enter(&mut self, id: GuestId, now: Duration) {
        if let Some(&Running { time_limit, .. }) = self.running(self.round) {
            let racer = Racer { lane: Lane::default(), has_given_up: false, time_limit, moved_at: now };
            self.racers.entry(id).or_insert(racer);
        }
    }

    pub fn forget(&mut self, id: GuestId) {
        self.racers.remove(&id);
        self.points.remove(&id);
    }

    pub fn give_up(&mut self, id: GuestId, round: u32) {
        if let Some(racer) = self.racers.get_mut(&id).filter(|_| round == self.round) {
            racer.has_given_up = true;
        }
    }

    /// Takes note of a game that has just been added to. What counts is when that arrived, and not what the guest says.
    pub fn follow(&mut self, id: GuestId, place: Place, game: &Game, now: Duration) {
        let Some(race) = place.round.and_then(|round| self.running(round)) else { return };
        let clock = now.saturating_sub(race.start);
        let Some(racer) = self.racers.get_mut(&id).filter(|racer| racer.lane.finished_ms.is_none()) else { return };
        (racer.time_limit, racer.moved_at) = (game.time_limit(), now);
        if !racer.has_given_up && racer.time_limit.is_none_or(|limit| clock <= limit + GRACE) {
            racer.lane.pairs = racer.lane.pairs.max(game.board().progress() as u16);
            if game.board().is_won() {
                racer.lane.finished_ms = Some(clock.as_millis().try_into().unwrap_or(u32::MAX - 1));
            }
        }
    }

    /// Sees whose time is up, and ends a race that waits for nobody.
    pub fn advance(&mut self, now: Duration) {
        let Some(&Running { start, .. }) = self.running(self.round) else { return };
        for racer in self.racers.values_mut() {
            let is_late = racer.time_limit.is_some_and(|limit| now > start + limit + GRACE);
            racer.lane.is_out = racer.lane.finished_ms.is_none() && (racer.has_given_up || is_late);
        }
        let is_awaited = |racer: &Racer| !racer.lane.is_done() && now < racer.moved_at + PATIENCE;
        if self.racers.values().any(|racer| racer.lane.is_done()) && !self.racers.values().any(is_awaited) {
            self.end();
        }
    }

    /// Each racer who has made any progress gets a point, and one more for each other racer whom they have beaten.
    pub fn end(&mut self) {
        if matches!(self.phase, Phase::Dealing) {
            self.phase = Phase::Lobby;
        }
        if !matches!(self.phase, Phase::Running(_)) {
            return;
        }
        self.phase = Phase::Over;
        for (&id, racer) in self.racers.iter().filter(|(_, racer)| racer.lane.pairs > 0) {
            let beaten = self.racers.values().filter(|other| racer.lane.merit() < other.lane.merit()).count();
            *self.points.entry(id).or_default() += 1 + beaten as u32;
        }
    }
}

/// As [`Board::progress`](llk_core::Board::progress) counts them.
fn steps_to_win(level: &Level) -> u16 {
    match level.grid.places(|cell| cell.marks().is_target).count() {
        0 => level.grid.tile_count() as u16 / 2,
        targets => targets as u16,
    }
}
