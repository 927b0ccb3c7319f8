//! The game in hand, and the saved games from which each level resumes.

use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::{Game, Level, SavedGame};
use llk_ui::platform::Host;
use llk_ui::platform::clock::now;
use llk_ui::stored::{Claim, Reporter, Slot, Store};
use serde::{Deserialize, Serialize};

use super::progress::PuzzleId;
use super::quick;
use super::source::Source;
use crate::play::{DealAhead, GameEvent, PlayScreen};

#[derive(Serialize, Deserialize)]
struct Saved {
    source: Source,
    /// The text of the level before dealing.
    level: String,
    game: SavedGame,
}

/// A level, and where it came from.
#[derive(Clone)]
pub struct Pick {
    pub source: Source,
    pub level: Level,
}

impl Pick {
    /// Each place has one saved game: a file, a campaign level, a day, quick play, and each shared puzzle.
    pub fn shares_place_with(&self, source: &Source, level: &Level) -> bool {
        self.source == *source && (*source != Source::Shared || self.level.record_id() == level.record_id())
    }

    /// Whether a game of `level` in this place is what the player has asked for.
    pub fn goes_on_with(&self, level: &Level) -> bool {
        self.source != Source::Quick && self.level.record_id() == level.record_id()
    }

    fn fixed_seed(&self) -> Option<u64> {
        if let Source::Daily(date) = &self.source { Some(quick::daily_seed(date)) } else { None }
    }
}

/// A saved game that this program has claimed.
pub struct Unfinished {
    pub pick: Pick,
    game: Game,
    slot: Slot,
}

pub fn folder(host: &Host) -> PathBuf {
    host.data_folder.join("games")
}

impl Unfinished {
    /// The latest saved game that has a move in it: in the place of `wanted`, or else anywhere.
    pub fn claim(folder: &Path, reporter: &Reporter, wanted: Option<&Pick>) -> Option<Self> {
        let judge = |saved: Saved| {
            if wanted.is_some_and(|wanted| wanted.source != saved.source) {
                return Claim::Leave;
            }
            let (Ok(level), Some(game)) = (Level::from_ron(&saved.level), Game::restore(&saved.game)) else {
                return Claim::Damaged;
            };
            if wanted.is_some_and(|wanted| !wanted.shares_place_with(&saved.source, &level)) {
                Claim::Leave
            } else if PlayScreen::has_moves(&game, &level) {
                Claim::Take((Pick { source: saved.source, level }, game))
            } else {
                Claim::Remove
            }
        };
        let (slot, (pick, game)) = Slot::claim(folder, reporter, judge).next()?;
        Some(Self { pick, game, slot })
    }
}

pub struct Current {
    pub source: Source,
    pub puzzle: PuzzleId,
    pub screen: PlayScreen,
    slot: Slot,
}

impl Current {
    pub fn new(ctx: &Context, host: &Host, pick: Pick, ahead: DealAhead) -> Self {
        let (puzzle, seed) = (PuzzleId::of(&pick.source, &pick.level), pick.fixed_seed());
        let screen = PlayScreen::with_deal(ctx, pick.level, seed, ahead);
        Self { source: pick.source, puzzle, screen, slot: Slot::new(&folder(host)) }
    }

    /// The game is paused.
    pub fn resume(ctx: &Context, Unfinished { pick, game, slot }: Unfinished) -> Self {
        let (puzzle, seed) = (PuzzleId::of(&pick.source, &pick.level), pick.fixed_seed());
        Self { source: pick.source, puzzle, screen: PlayScreen::resume(ctx, pick.level, seed, game), slot }
    }

    pub fn title(&self) -> String {
        self.source.title(self.screen.level())
    }

    pub fn abandon(mut self, store: &Store) {
        self.slot.empty(store);
    }

    /// Saves after each action and each second of play, since being killed gives no warning.
    pub fn autosave(&mut self, ctx: &Context, store: &Store, events: &[GameEvent]) {
        if !events.iter().any(|event| event.changes_the_game()) {
            return;
        }
        let Some(game) = self.screen.game_in_progress(ctx).cloned() else { return self.slot.empty(store) };
        let (level, now) = (self.screen.level().clone(), now(ctx));
        let source = match &self.source {
            // RON cannot hold a path that is not Unicode.
            Source::File(path) if path.to_str().is_none() => Source::Shared,
            source => source.clone(),
        };
        self.slot.fill(store, move || Saved { source: source.clone(), level: level.to_ron(), game: game.save(now) });
    }
}
