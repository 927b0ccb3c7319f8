//! Seeking a level's deal, now or ahead of its game.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use llk_core::{Challenge, Difficulty, Level};
use llk_ui::platform::{Found, Search, Task};

/// How long a deal is sought, or the proof that a fixed level can be won. A large level gets more for each `?`.
pub(super) const DEAL_TIME: Duration = Duration::from_secs(3);
const DEAL_TIME_A_TILE: Duration = Duration::from_millis(3);
/// A deal that aims at a difficulty or a depth tries many boards, and gets so many times as long.
const AIMED_DEAL_FACTOR: u32 = 5;

/// Where a level's tiles come from.
#[derive(Clone)]
pub enum Deal {
    Random,
    /// The same for everyone.
    Given {
        dealt: Arc<Level>,
        /// The seed of its bombs and shuffles.
        luck: u64,
    },
    Rival(Arc<Challenge>),
    /// The same for everyone in a room, with a clock that nothing stops.
    Race {
        dealt: Arc<Level>,
        luck: u64,
    },
}

impl Deal {
    pub(super) fn is_random(&self) -> bool {
        matches!(self, Self::Random)
    }

    /// Whoever shares a deal has the same luck with bombs and shuffles too.
    pub(super) fn luck(&self) -> u64 {
        match self {
            Self::Random => rand::random(),
            Self::Given { luck, .. } | Self::Race { luck, .. } => *luck,
            Self::Rival(challenge) => challenge.seed(),
        }
    }

    pub(super) fn is_race(&self) -> bool {
        matches!(self, Self::Race { .. })
    }

    /// Whether someone else plays it too. Such a game keeps its countdown, and can be given up.
    pub(super) fn is_contest(&self) -> bool {
        matches!(self, Self::Rival(_) | Self::Race { .. })
    }

    pub(super) fn rival(&self) -> Option<&Arc<Challenge>> {
        if let Self::Rival(challenge) = self { Some(challenge) } else { None }
    }
}

pub(super) fn is_aimed(level: &Level) -> bool {
    level.needs_dealing() && (level.deal.difficulty != Difficulty::Any || level.deal.depth.is_some())
}

/// Each search that has run out of time gives this one longer.
pub(super) fn start(ctx: &Context, level: &Level, searches_given_up: u32) -> Task<Found> {
    let factor = if is_aimed(level) { AIMED_DEAL_FACTOR } else { 1 };
    let time = DEAL_TIME + DEAL_TIME_A_TILE * level.grid.dealt_count() as u32;
    let search = Search::Deal { level: level.clone(), seed: rand::random() };
    search.start(ctx, time * factor * (1 + 2 * searches_given_up))
}

/// The deal of a level that is likely to be played next.
#[derive(Default)]
pub struct DealAhead(Option<(Level, Task<Found>)>);

impl DealAhead {
    /// Does nothing if it has this level's deal already.
    pub fn prepare(&mut self, ctx: &Context, level: &Level) {
        if self.0.as_ref().is_none_or(|(prepared, _)| prepared != level) {
            self.0 = Some((level.clone(), start(ctx, level, 0)));
        }
    }

    /// The deal of any other level is given up.
    pub(super) fn into_deal_of(self, level: &Level) -> Option<Task<Found>> {
        self.0.filter(|(prepared, _)| prepared == level).map(|(_, deal)| deal)
    }
}
