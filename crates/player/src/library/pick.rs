//! A level that is about to be played, and which saved game is its own.

use std::sync::Arc;

use jiff::civil::Date;
use llk_core::{Challenge, Level};

use super::daily::{boards, week};
use super::puzzle::{PuzzleId, RecordKey};
use super::source::{CopyId, Source};
use crate::play::Deal;

/// A level, and where it came from.
#[derive(Clone)]
pub struct Pick {
    pub source: Source,
    pub level: Level,
    pub puzzle: PuzzleId,
    challenge: Option<Arc<Challenge>>,
}

/// What a game in progress is to a level that has been picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    /// It goes on.
    Own,
    /// It is the last quick game, or was begun before the level was changed. A new game ends it.
    InItsPlace,
    Unrelated,
}

impl From<(&Source, &Level)> for Pick {
    fn from((source, level): (&Source, &Level)) -> Self {
        Self::new(source.clone(), level.clone())
    }
}

impl Pick {
    pub fn new(source: Source, level: Level) -> Self {
        Self { puzzle: PuzzleId::of(&source, &level), source, level, challenge: None }
    }

    pub fn of_day(day: Date) -> Self {
        Self::new(Source::Daily(day.to_string()), week::level(day))
    }

    pub fn of_challenge(challenge: Challenge) -> Self {
        let (source, level) = (Source::Challenge(challenge.to_code()), challenge.level().clone());
        Self::new(source, level).against(challenge)
    }

    pub fn against(self, challenge: Challenge) -> Self {
        Self { challenge: Some(Arc::new(challenge)), ..self }
    }

    /// A game belongs to its puzzle, wherever that is opened from. A challenge and quick play each have their own.
    pub fn relation_to(&self, source: &Source, key: &RecordKey) -> Relation {
        if self.source == Source::Quick && *source == Source::Quick {
            return Relation::InItsPlace;
        }
        if !self.source.has_game_of_its_puzzle() || !source.has_game_of_its_puzzle() {
            return if self.source == *source { Relation::Own } else { Relation::Unrelated };
        }
        if self.puzzle.is(key) {
            return Relation::Own;
        }
        let holds_one_level = matches!(source, Source::File(_) | Source::Campaign(_));
        if holds_one_level && self.source.is_same_place(source) { Relation::InItsPlace } else { Relation::Unrelated }
    }

    /// Every window arrives at the same name, so that two cannot each begin a game of one puzzle unnoticed.
    pub fn game_name(&self) -> String {
        match &self.source {
            Source::Quick => "quick".to_owned(),
            Source::Challenge(code) => format!("challenge-{}", CopyId::of(code)),
            _ => self.puzzle.key.as_str().replace(' ', "-"),
        }
    }

    /// For going on with a game of `begun`, which is this puzzle, perhaps with other margins.
    pub fn on_the_grid_of(mut self, begun: &Level) -> Self {
        if self.level.grid != begun.grid {
            self.level.grid = begun.grid.clone();
            self.level.solution.clone_from(&begun.solution);
        }
        self
    }

    pub fn deal(&self) -> Deal {
        match (&self.challenge, self.source.day()) {
            (Some(challenge), _) => Deal::Rival(Arc::clone(challenge)),
            (None, Some(day)) => match boards::dealt(day) {
                Some(dealt) => Deal::Given { dealt: Arc::new(dealt), luck: week::seed(day) },
                None => Deal::Random,
            },
            (None, None) => Deal::Random,
        }
    }
}
