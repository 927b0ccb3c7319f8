//! The game in hand, and the saved games from which each level resumes.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use jiff::civil::Date;
use llk_core::{Challenge, Faces, Game, Level, SavedGame};
use llk_ui::platform::Host;
use llk_ui::platform::clock::now;
use llk_ui::stored::{Claim, Reporter, Slot, Store};
use llk_ui::tr;
use serde::{Deserialize, Serialize};

use super::daily::week::{self, Theme};
use super::progress::PuzzleId;
use super::source::Source;
use crate::play::{Deal, DealAhead, GameEvent, PlayScreen};

#[derive(Serialize, Deserialize)]
struct Saved {
    source: Source,
    /// The text of the level before dealing, without its faces.
    level: String,
    /// The record id of a level that has faces. They may be megabytes long, so the slot's attachment holds them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    with_faces: Option<String>,
    /// A day's level is being played again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_practice: bool,
    game: SavedGame,
}

impl Saved {
    fn is_first_attempt(&self) -> bool {
        self.source.day().is_some() && !self.is_practice
    }
}

/// A level, and where it came from.
#[derive(Clone)]
pub struct Pick {
    pub source: Source,
    pub level: Level,
    challenge: Option<Arc<Challenge>>,
}

impl From<(&Source, &Level)> for Pick {
    fn from((source, level): (&Source, &Level)) -> Self {
        Self::new(source.clone(), level.clone())
    }
}

impl Pick {
    pub fn new(source: Source, level: Level) -> Self {
        Self { source, level, challenge: None }
    }

    pub fn of_day(day: Date) -> Self {
        Self::new(Source::Daily(day.to_string()), week::level(day))
    }

    pub fn of_challenge(challenge: Challenge) -> Self {
        let (source, level) = (Source::Challenge(challenge.to_code()), challenge.level().clone());
        Self { source, level, challenge: Some(Arc::new(challenge)) }
    }

    /// Each place has one saved game: a file, a campaign level, a day, quick play, a challenge, and each puzzle that
    /// is shared or in a pack. So a pack's next edition finds the games of the last.
    pub fn shares_place_with(&self, source: &Source, record_id: &str) -> bool {
        match (&self.source, source) {
            (Source::Shared, Source::Shared) | (Source::Pack { .. }, Source::Pack { .. }) => {
                self.level.record_id() == record_id
            }
            (own, other) => own.is_same_place(other),
        }
    }

    /// Whether a game of `level` in this place is what the player has asked for.
    pub fn goes_on_with(&self, level: &Level) -> bool {
        self.challenge.is_some() || (self.source != Source::Quick && self.level.record_id() == level.record_id())
    }

    fn deal(&self) -> Deal {
        match (&self.challenge, self.source.day()) {
            (Some(challenge), _) => Deal::Rival(Arc::clone(challenge)),
            (None, Some(day)) => Deal::Seeded(week::seed(day)),
            (None, None) => Deal::Random,
        }
    }
}

/// A saved game that this program has claimed.
pub struct Unfinished {
    pub pick: Pick,
    game: Game,
    is_first_attempt: bool,
    slot: Slot,
}

pub fn folder(host: &Host) -> PathBuf {
    host.data_folder.join("games")
}

impl Unfinished {
    /// The latest saved game that has a move in it: in the place of `wanted`, or else anywhere.
    pub fn claim(folder: &Path, reporter: &Reporter, wanted: Option<&Pick>) -> Option<Self> {
        let judge = |saved: Saved| {
            if wanted.is_some_and(|wanted| discriminant(&wanted.source) != discriminant(&saved.source)) {
                return Claim::Leave;
            }
            let Ok(level) = Level::from_ron(&saved.level) else { return Claim::Damaged };
            let record_id = saved.with_faces.clone().unwrap_or_else(|| level.record_id());
            if wanted.is_some_and(|wanted| !wanted.shares_place_with(&saved.source, &record_id)) {
                return Claim::Leave;
            }
            let challenge = match &saved.source {
                Source::Challenge(code) => Challenge::from_code(code).map(Some),
                _ => Ok(None),
            };
            let (Some(game), Ok(challenge)) = (Game::restore(&saved.game), challenge) else { return Claim::Damaged };
            if PlayScreen::has_moves(&game, &level) || saved.is_first_attempt() {
                Claim::Take((saved, level, challenge, game))
            } else {
                Claim::Remove
            }
        };
        let (slot, (saved, mut level, challenge, game)) = Slot::claim(folder, reporter, judge).next()?;
        let is_first_attempt = saved.is_first_attempt();
        if let Some(record_id) = saved.with_faces {
            let at_hand = wanted.map(|wanted| wanted.level.clone()).filter(|level| level.record_id() == record_id);
            // Without its faces the game is still worth going on with.
            if let Some(whole) = at_hand.or_else(|| Level::from_bytes(&slot.attachment()?).ok()) {
                level.faces = whole.faces;
            }
        }
        let challenge = challenge.map(|mut challenge| {
            challenge.take_faces_from(&level);
            Arc::new(challenge)
        });
        Some(Self { pick: Pick { source: saved.source, level, challenge }, game, is_first_attempt, slot })
    }
}

pub struct Current {
    pub source: Source,
    pub puzzle: PuzzleId,
    pub screen: PlayScreen,
    slot: Slot,
    has_saved_faces: bool,
}

impl Current {
    pub fn new(ctx: &Context, host: &Host, pick: Pick, ahead: DealAhead) -> Self {
        let (puzzle, deal) = (PuzzleId::of(&pick.source, &pick.level), pick.deal());
        let screen = PlayScreen::with_deal(ctx, pick.level, deal, ahead);
        Self { source: pick.source, puzzle, screen, slot: Slot::new(&folder(host)), has_saved_faces: false }
    }

    /// The game is paused.
    pub fn resume(ctx: &Context, Unfinished { pick, game, is_first_attempt, slot }: Unfinished) -> Self {
        let (puzzle, deal) = (PuzzleId::of(&pick.source, &pick.level), pick.deal());
        let mut screen = PlayScreen::resume(ctx, pick.level, deal, game);
        screen.is_first_attempt = is_first_attempt;
        Self { source: pick.source, puzzle, screen, slot, has_saved_faces: false }
    }

    /// Goes on with the same game under `pick`, which may have other words or come from a newer edition.
    pub fn adopt(&mut self, ctx: &Context, pick: Pick) {
        if let Some(game) = self.screen.game().cloned().filter(|_| pick.level != *self.screen.level()) {
            self.puzzle = PuzzleId::of(&pick.source, &pick.level);
            let is_first_attempt = self.screen.is_first_attempt;
            self.screen = PlayScreen::resume(ctx, pick.level.clone(), pick.deal(), game);
            self.screen.is_first_attempt = is_first_attempt;
            self.has_saved_faces = false;
        }
        self.source = pick.source;
    }

    pub fn title(&self) -> String {
        self.source.title(self.screen.level())
    }

    /// A day's level after its first attempt, which earns nothing.
    pub fn is_practice(&self) -> bool {
        self.source.day().is_some() && !self.screen.is_first_attempt
    }

    pub fn description(&self) -> String {
        match self.source.day() {
            Some(_) if self.is_practice() => tr!("practice-note"),
            Some(day) => Theme::of(day).description(),
            None => self.source.description(self.screen.level()),
        }
    }

    pub fn abandon(mut self, store: &Store) {
        self.slot.empty(store);
    }

    /// Saves after each action and each second of play, since being killed gives no warning.
    pub fn autosave(&mut self, ctx: &Context, store: &Store, events: &[GameEvent]) {
        if !events.iter().any(|event| event.changes_the_game()) {
            return;
        }
        let Some(game) = self.screen.game_in_progress(ctx).cloned() else {
            self.has_saved_faces = false;
            return self.slot.empty(store);
        };
        let (level, now) = (self.screen.level().clone(), now(ctx));
        if !level.faces.is_empty() && !std::mem::replace(&mut self.has_saved_faces, true) {
            let whole = level.clone();
            self.slot.attach(store, move || whole.to_ron().into_bytes());
        }
        let source = match &self.source {
            // RON cannot hold a path that is not Unicode.
            Source::File(path) if path.to_str().is_none() => Source::Shared,
            source => source.clone(),
        };
        let is_practice = self.is_practice();
        self.slot.fill(store, move || {
            let mut bare = level.clone();
            bare.faces = Faces::default();
            let with_faces = (!level.faces.is_empty()).then(|| level.record_id());
            Saved { source: source.clone(), level: bare.to_ron(), with_faces, is_practice, game: game.save(now) }
        });
    }
}
