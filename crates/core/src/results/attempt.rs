//! One game of one level, from its deal to wherever it stopped.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::edition::PlayedLevel;
use crate::game::Deed;
use crate::game::act::{Act, filled};
use crate::game::log::{of_tenths, tenths};
use crate::{Cell, Game, Level, Prop, Status};

/// An attempt as it travels. The fields and their order are part of the code of a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttemptData {
    /// See [`Game::id`].
    pub id: u64,
    /// The kind of each `?`, in reading order.
    pub dealt: Vec<u16>,
    pub deeds: Vec<Deed>,
    /// The playing time, in tenths of a second.
    pub tenths: u32,
}

impl AttemptData {
    /// Deeds past this [weight](Deed::weight) are left out. That is about 25,000 moves.
    pub const MOST_WEIGHT: usize = 100_000;

    /// `None` unless `game` is of a deal of `level`.
    pub fn of(level: &Level, game: &Game, now: Duration) -> Option<Self> {
        let mut weight = 0;
        let fits = |deed: &&Deed| {
            weight += deed.weight();
            weight <= Self::MOST_WEIGHT
        };
        let deeds = game.deeds().iter().take_while(fits).cloned().collect();
        Some(Self { id: game.id(), dealt: game.dealt_kinds(level)?, deeds, tenths: tenths(game.elapsed(now)) })
    }

    pub fn time(&self) -> Duration {
        of_tenths(self.tenths)
    }

    /// About how many bytes it takes in a code.
    pub fn weight(&self) -> usize {
        20 + 2 * self.dealt.len() + self.deeds.iter().map(Deed::weight).sum::<usize>()
    }

    /// `level` as it was dealt.
    pub fn deal(&self, level: &Level) -> Option<Level> {
        let grid = filled(level.grid.clone(), Cell::is_dealt, &self.dealt)?;
        (self.dealt.len() == level.grid.dealt_count()).then(|| Level { grid, ..level.clone() })
    }

    /// The game as far as it came, paused. `None` unless the rules of `level` allow all that was done.
    pub fn replay(&self, level: &Level, seed: u64) -> Option<Game> {
        if self.deeds.iter().map(Deed::weight).sum::<usize>() > Self::MOST_WEIGHT {
            return None;
        }
        let mut game = Game::new(&self.deal(level)?, seed, Duration::ZERO)?;
        game.pause(Duration::ZERO);
        game.set_id(self.id);
        if !self.deeds.iter().all(|deed| game.follow(deed)) {
            return None;
        }
        game.catch_up(self.time(), Duration::ZERO);
        Some(game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// Its time was up, or it had no move, as after a fuse has burnt down.
    Lost,
    /// It could have gone on.
    Left,
}

/// What replaying an attempt shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub ending: Ending,
    pub time: Duration,
    /// Its countdown was lifted.
    pub is_relaxed: bool,
    pub stars: u8,
    /// Those that still had to go.
    pub tiles_left: usize,
    /// If so, only they had to go.
    pub has_targets: bool,
    pub hints: u32,
    pub bombs: u32,
    pub shuffles: u32,
    /// A rewind counts each move that it takes back.
    pub undone_moves: u32,
    pub wrong_pairs: u32,
}

impl Summary {
    fn of(game: &Game, now: Duration) -> Self {
        let ending = match game.status(now) {
            Status::Won => Ending::Won,
            Status::TimeUp => Ending::Lost,
            Status::Playing | Status::Paused if game.is_stuck() => Ending::Lost,
            Status::Playing | Status::Paused => Ending::Left,
        };
        let acts = || game.deeds().iter().map(|deed| &deed.1);
        Self {
            ending,
            time: game.elapsed(now),
            is_relaxed: game.is_relaxed(),
            stars: game.score(now).stars,
            tiles_left: game.board().tiles_to_go(),
            has_targets: game.board().target_count() > 0,
            hints: game.used(Prop::Hint),
            bombs: game.used(Prop::Bomb),
            shuffles: game.used(Prop::Shuffle),
            undone_moves: acts().map(|act| if let Act::TakeBack(steps) = act { *steps } else { 0 }).sum(),
            wrong_pairs: game.wrong_pairs().count() as u32,
        }
    }

    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }

    /// Hints, bombs and shuffles together.
    pub fn props(&self) -> u32 {
        self.hints.saturating_add(self.bombs).saturating_add(self.shuffles)
    }
}

/// An attempt whose moves keep to the rules. Its deal, its par and its times are taken on trust.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub level: Arc<PlayedLevel>,
    pub summary: Summary,
    data: AttemptData,
}

impl Attempt {
    /// Whether anything has happened in `game` that a result should tell.
    pub fn has_begun(game: &Game, now: Duration) -> bool {
        game.deeds().iter().any(|deed| !matches!(deed.1, Act::Relax | Act::Par(_)))
            || game.status(now) == Status::TimeUp
    }

    /// `None` unless `game` is of a deal of `level`.
    pub fn new(level: &Arc<PlayedLevel>, game: &Game, now: Duration) -> Option<Self> {
        let data = AttemptData::of(&level.layout, game, now)?;
        Some(Self { level: Arc::clone(level), summary: Summary::of(game, now), data })
    }

    /// `None` unless it replays.
    pub fn checked(level: &Arc<PlayedLevel>, data: AttemptData) -> Option<Self> {
        let summary = Summary::of(&data.replay(&level.layout, 0)?, Duration::ZERO);
        Some(Self { level: Arc::clone(level), summary, data })
    }

    pub fn data(&self) -> &AttemptData {
        &self.data
    }

    /// The game as far as it came.
    pub fn game(&self) -> Option<Game> {
        self.data.replay(&self.level.layout, 0)
    }

    /// Of two copies of one attempt, the later has the greater.
    pub(super) fn progress(&self) -> (usize, u32) {
        (self.data.deeds.len(), self.data.tenths)
    }
}
