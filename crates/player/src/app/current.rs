//! The game in hand: where its level came from, and the copy from which it resumes.

use std::cell::OnceCell;
use std::time::Duration;

use egui::Context;
use llk_core::{Game, Level, SavedGame, Status};
use serde::{Deserialize, Serialize};

use super::packs::Source;
use super::progress::PuzzleId;
use super::quick;
use crate::kit::Shell;
use crate::kit::slot::Slot;
use crate::play::{PlayScreen, now};

#[derive(Serialize, Deserialize)]
struct Saved {
    source: Source,
    /// The text of the level before dealing.
    level: String,
    game: SavedGame,
}

pub struct Current {
    pub source: Source,
    pub screen: PlayScreen,
    puzzle: OnceCell<PuzzleId>,
    slot: Slot,
    /// The screen's revision and the whole seconds played, as last saved.
    saved: Option<(u64, u64)>,
}

fn folder(shell: &Shell) -> std::path::PathBuf {
    shell.host.data_folder.join("games")
}

fn fixed_seed(source: &Source) -> Option<u64> {
    if let Source::Daily(date) = source { Some(quick::daily_seed(date)) } else { None }
}

impl Current {
    pub fn new(ctx: &Context, shell: &Shell, source: Source, level: Level) -> Self {
        Self {
            screen: PlayScreen::new(ctx, level, fixed_seed(&source)),
            source,
            slot: Slot::new(&folder(shell)),
            saved: None,
            puzzle: OnceCell::new(),
        }
    }

    /// The game that was left unfinished most recently, paused.
    pub fn resume(ctx: &Context, shell: &Shell) -> Option<Self> {
        let read =
            |saved: Saved| Some((Level::from_ron(&saved.level).ok()?, Game::restore(&saved.game)?, saved.source));
        let (slot, (level, game, source)) = Slot::claim(&folder(shell), &shell.store, read)?;
        Some(Self {
            screen: PlayScreen::resume(ctx, level, fixed_seed(&source), game),
            source,
            slot,
            saved: None,
            puzzle: OnceCell::new(),
        })
    }

    pub fn puzzle(&self) -> &PuzzleId {
        self.puzzle.get_or_init(|| match &self.source {
            Source::Daily(date) => PuzzleId::of_day(date),
            _ => PuzzleId::of(self.screen.level()),
        })
    }

    pub fn is_unfinished(&self, now: Duration) -> bool {
        self.screen.game().is_some_and(|game| matches!(game.status(now), Status::Playing | Status::Paused))
    }

    pub fn has_moves(&self) -> bool {
        self.screen.game().is_some_and(|game| game.board().tile_count() < self.screen.level().grid.tile_count())
    }

    pub fn abandon(mut self, shell: &Shell) {
        self.slot.empty(&shell.store);
    }

    /// Saves after each action and each second of play, since being killed gives no warning.
    pub fn keep(&mut self, ctx: &Context, shell: &Shell) {
        let now = now(ctx);
        let Some(game) = self.screen.game().filter(|_| self.is_unfinished(now)) else {
            return self.slot.empty(&shell.store);
        };
        let moment = Some((self.screen.revision(), game.elapsed(now).as_secs()));
        if std::mem::replace(&mut self.saved, moment) != moment {
            let (game, level) = (game.clone(), self.screen.level().clone());
            // RON cannot hold a path that is not Unicode.
            let source = Some(self.source.clone())
                .filter(|source| !matches!(source, Source::File(path) if path.to_str().is_none()));
            self.slot.fill(&shell.store, move || Saved {
                source: source.unwrap_or(Source::Shared),
                level: level.to_ron(),
                game: game.save(now),
            });
        }
    }
}
