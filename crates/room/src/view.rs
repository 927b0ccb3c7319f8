//! What everyone in a room sees.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GuestId(pub u32);

/// How someone is doing in one race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    /// The most pairs that they have had off the board, or on a level with targets, the most targets.
    pub pairs: u16,
    /// When their win reached the host, on the race's clock.
    pub finished_ms: Option<u32>,
    /// They have given up, or their time is up.
    pub is_out: bool,
}

impl Lane {
    pub fn is_done(&self) -> bool {
        self.finished_ms.is_some() || self.is_out
    }

    /// The less, the better: first to clear, and then by what was cleared.
    pub(crate) fn merit(&self) -> impl Ord + use<> {
        (self.finished_ms.unwrap_or(u32::MAX), Reverse(self.pairs))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub id: GuestId,
    pub name: String,
    pub is_here: bool,
    pub is_ready: bool,
    pub levels_won: u16,
    /// Over the races that are over.
    pub points: u32,
    /// `None` for someone who has had no part in this race.
    pub lane: Option<Lane>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    Dealing,
    /// No deal that can be won was found.
    Undealt,
    /// The clock is below zero during the countdown.
    Running {
        clock_ms: i64,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    /// It goes up with each start.
    pub round: u32,
    /// The index among the room's levels.
    pub level: usize,
    /// The pairs of that level, or its targets.
    pub pairs: u16,
    pub stage: Stage,
    /// Nobody is at the host's controls, so the guests start each race by all being ready.
    pub starts_when_ready: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// It goes up with each message that changes the view, so that a late one changes nothing.
    pub serial: u64,
    /// `None` where everyone plays at their own pace.
    pub race: Option<Race>,
    /// In the order in which they joined.
    pub standings: Vec<Standing>,
    /// Nobody new is let in.
    pub is_locked: bool,
}

impl View {
    pub fn standing(&self, id: GuestId) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.id == id)
    }

    /// Those in this race from the best, each with their place. Equals share one.
    pub fn ranking(&self) -> Vec<(usize, &Standing, Lane)> {
        let racers = self.standings.iter().filter_map(|standing| Some((standing, standing.lane?)));
        placed(racers, |(_, lane)| lane.merit()).map(|(place, (standing, lane))| (place, standing, lane)).collect()
    }

    /// Everyone from the most points, each with their place.
    pub fn by_points(&self) -> Vec<(usize, &Standing)> {
        placed(self.standings.iter(), |standing| Reverse(standing.points)).collect()
    }
}

fn placed<T, K: Ord>(items: impl Iterator<Item = T>, merit: impl Fn(&T) -> K) -> impl Iterator<Item = (usize, T)> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_key(&merit);
    let places: Vec<usize> = items.iter().map(|own| 1 + items.partition_point(|it| merit(it) < merit(own))).collect();
    places.into_iter().zip(items)
}

/// The latest view, with the race's clock running on between messages.
#[derive(Clone, Debug, Default)]
pub struct LiveView {
    pub view: View,
    /// When the race starts or started, in milliseconds of our own time.
    start_ms: Option<i64>,
}

impl LiveView {
    pub fn take(&mut self, view: View, now: Duration) {
        if view.serial <= self.view.serial {
            return;
        }
        let round_of = |view: &View| view.race.map(|race| race.round);
        let known = self.start_ms.filter(|_| round_of(&view) == round_of(&self.view));
        self.start_ms = match view.race.map(|race| race.stage) {
            // A message can only be late, and our own clock may have slept, so the earliest start is the truest.
            Some(Stage::Running { clock_ms }) => {
                Some((now.as_millis() as i64).saturating_sub(clock_ms).min(known.unwrap_or(i64::MAX)))
            }
            _ => None,
        };
        self.view = view;
    }

    pub fn take_progress(&mut self, serial: u64, progress: &[(GuestId, u16)]) {
        // After a gap, it may be about a race that we have not heard of.
        if Some(serial) != self.view.serial.checked_add(1) {
            return;
        }
        self.view.serial = serial;
        for &(id, pairs) in progress {
            let standing = self.view.standings.iter_mut().find(|standing| standing.id == id);
            if let Some(lane) = standing.and_then(|standing| standing.lane.as_mut()) {
                lane.pairs = pairs;
            }
        }
    }

    /// `None` unless a race is about to start.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        let left = u64::try_from(self.start_ms?.saturating_sub(now.as_millis() as i64)).ok()?;
        (left > 0).then(|| Duration::from_millis(left))
    }

    /// `None` unless a race is running.
    pub fn clock(&self, now: Duration) -> Option<Duration> {
        u64::try_from((now.as_millis() as i64).saturating_sub(self.start_ms?)).ok().map(Duration::from_millis)
    }
}
