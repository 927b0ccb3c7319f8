//! The game in hand.

use std::sync::Arc;

use egui::Context;
use llk_core::results::Attempt;
use llk_core::{Game, Status};
use llk_ui::platform::Host;
use llk_ui::platform::clock::now;
use llk_ui::stored::Store;
use llk_ui::tr;

use super::daily::diary::Diary;
use super::daily::week::Theme;
use super::game_file::{Elsewhere, GameFile, Snapshot};
use super::journal::Entry;
use super::pick::Pick;
use super::privacy;
use super::records::Addition;
use super::source::Source;
use super::unfinished::Unfinished;
use crate::play::{DealAhead, GameEvent, PlayScreen};

pub struct Current {
    pub pick: Pick,
    pub screen: PlayScreen,
    pub file: GameFile,
    /// The game's status, and whether it was a first attempt, when it was last saved.
    saved_as: Option<(Status, bool)>,
    /// The game's id, how many deeds it had and its status, when it was last entered in the journal.
    entered_as: Option<(u64, usize, Status)>,
}

impl Current {
    pub fn new(ctx: &Context, host: &Host, pick: Pick, ahead: DealAhead) -> Self {
        let screen = PlayScreen::with_deal(ctx, pick.level.clone(), pick.deal(), ahead);
        Self {
            file: GameFile::new(&host.data_folder, &pick.game_name()),
            pick,
            screen,
            saved_as: None,
            entered_as: None,
        }
    }

    /// The game is paused. It stays with whichever window has it until it is played on here.
    pub fn resume(ctx: &Context, Unfinished { pick, game, is_first_attempt, file }: Unfinished) -> Self {
        let saved_as = Some((game.status(now(ctx)), is_first_attempt));
        Self { screen: screen_of(ctx, &pick, game, is_first_attempt), pick, file, saved_as, entered_as: None }
    }

    /// Goes on with the same game under `pick`, which may have other words or come from a newer edition.
    pub fn adopt(&mut self, ctx: &Context, pick: Pick) {
        let pick = pick.on_the_grid_of(&self.pick.level);
        if let Some(game) = self.screen.game().cloned().filter(|_| pick.level != self.pick.level) {
            self.screen = screen_of(ctx, &pick, game, self.screen.is_first_attempt);
        }
        self.pick = pick;
    }

    pub fn title(&self) -> String {
        self.pick.source.title(&self.pick.level)
    }

    /// A day's level after its first attempt, which earns nothing.
    pub fn is_practice(&self) -> bool {
        self.pick.source.day().is_some() && !self.screen.is_first_attempt
    }

    /// Whether a game that began now would be the first attempt at a day's level.
    pub fn may_count(&self, diary: Diary<'_>) -> bool {
        self.pick.source.day().is_some_and(|day| diary.is_open(day))
    }

    /// Whether a first attempt has been given up since the last save.
    pub fn has_left_first_attempt(&self) -> bool {
        self.saved_as.is_some_and(|(_, was_first_attempt)| was_first_attempt) && !self.screen.is_first_attempt
    }

    /// Whether it can be played on in this window.
    pub fn is_in_progress(&self, ctx: &Context) -> bool {
        self.screen.game_in_progress(ctx).is_some() && self.file.elsewhere().is_none()
    }

    /// Stops the game if another window has it, and says what that one has done.
    pub fn stop_if_taken(&mut self, ctx: &Context) -> Option<Elsewhere> {
        let elsewhere = self.file.elsewhere()?;
        self.screen.pause(ctx);
        Some(elsewhere)
    }

    pub fn description(&self) -> String {
        match self.pick.source.day() {
            Some(_) if self.is_practice() => tr!("practice-note"),
            Some(day) => Theme::of(day).description(),
            None => self.pick.source.description(&self.pick.level),
        }
    }

    fn standing(&self, ctx: &Context) -> Option<(Status, bool)> {
        Some((self.screen.game()?.status(now(ctx)), self.screen.is_first_attempt))
    }

    /// It is saved as it begins, and after each action and each second of play, since being killed gives no warning.
    pub fn needs_saving(&self, ctx: &Context, events: &[GameEvent]) -> bool {
        self.saved_as != self.standing(ctx) || events.iter().any(|event| event.changes_the_game())
    }

    /// `additions` are what the game has earned. They count only if it is still this window's.
    pub fn save(&mut self, ctx: &Context, store: &Store, host: &Host, additions: Arc<[Addition]>) {
        self.saved_as = self.standing(ctx);
        let attempt = self.new_journal_entry(ctx);
        let Pick { source, level, puzzle, .. } = &self.pick;
        let snapshot = self.screen.game_in_progress(ctx).map(|game| Snapshot {
            source: source.storable(),
            key: puzzle.key.clone(),
            level: level.clone(),
            is_private: privacy::is_private(host, source.file(), [level]),
            is_practice: self.is_practice(),
            game: game.clone(),
            now: now(ctx),
        });
        self.file.save(store, snapshot, attempt, additions);
    }

    fn new_journal_entry(&mut self, ctx: &Context) -> Option<Entry> {
        let game =
            self.screen.game().filter(|game| self.pick.source.has_an_author() && Attempt::has_begun(game, now(ctx)))?;
        let state = Some((game.id(), game.deeds().len(), game.status(now(ctx))));
        let repeat = if let Source::Pack { repeat, .. } = self.pick.source { repeat } else { 0 };
        let is_new = std::mem::replace(&mut self.entered_as, state) != state;
        is_new.then(|| Entry { level: self.pick.level.clone(), repeat, game: game.clone(), now: now(ctx) })
    }
}

fn screen_of(ctx: &Context, pick: &Pick, game: Game, is_first_attempt: bool) -> PlayScreen {
    let mut screen = PlayScreen::resume(ctx, pick.level.clone(), pick.deal(), game);
    screen.is_first_attempt = is_first_attempt;
    screen
}
