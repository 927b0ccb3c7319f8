//! The game in hand: showing it, and following what happens in it.

use egui::{Context, Ui};
use llk_core::{Game, Status};
use llk_ui::{platform, tr, window};

use super::PlayerApp;
use crate::command::AppCommand;
use crate::library::pick::Pick;
use crate::library::records::Addition;
use crate::library::source::Source;
use crate::play::{self, Exit, LevelInfo, PlayCommand};

/// A new window may be covered for a moment before it comes to the front. That pause is not the player's to end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appearing {
    Awaited,
    HoldsTheGame,
    Done,
}

impl PlayerApp {
    pub(super) fn won_game(&self) -> Option<&Game> {
        self.playing()?.screen.game().filter(|game| game.board().is_won())
    }

    pub(super) fn show_game(&mut self, ui: &mut Ui) -> Option<AppCommand> {
        let credit = self.credit().line;
        // Only the card of a win shows these, and they go through the records.
        let (earnings, is_pack_done) = match self.won_game() {
            Some(_) => (self.earnings(ui.ctx(), self.current.as_ref()?), self.is_pack_done()),
            None => (String::new(), false),
        };
        let (current, records) = (self.current.as_mut()?, &self.recorder.records);
        // Another window may use up the first attempt until the moment that this one begins.
        if current.screen.game().is_none() {
            current.screen.is_first_attempt = current.may_count(records.diary());
        }
        let Pick { source, puzzle, level, .. } = &current.pick;
        let collections = [Some(&self.campaign), Some(&self.puzzle_book), self.folder.as_ref(), self.pack.as_ref()];
        let next = collections.into_iter().flatten().find_map(|collection| collection.after(source, puzzle));
        // This level's own deal comes first.
        if let Some((_, level)) = next.filter(|_| current.screen.game().is_some()) {
            self.next_level.prepare(ui.ctx(), level);
        }
        let has_best = !matches!(source, Source::Daily(_) | Source::Quick);
        let best = records.progress.record(puzzle).filter(|record| has_best && !record.is_relaxed);
        let info = LevelInfo {
            title: if current.is_practice() { tr!("practice-title", level = current.title()) } else { current.title() },
            description: current.description(),
            credit,
            is_built_in: source.is_built_in(),
            is_newcomer: records.progress.records.is_empty(),
            is_pack_done,
            has_next: next.is_some(),
            can_challenge: true,
            can_send_results: source.has_an_author()
                && next.is_none_or(|(next, _)| !matches!(next, Source::Pack { .. })),
            is_in_book: self.puzzle_book.holds(puzzle),
            new_mechanic: records.learnt.first_new_in(level),
            is_relaxed: self.shell.settings.relaxed,
            best_score: best.map(|record| record.score),
            earnings,
        };
        match current.screen.show(ui, &self.shell.settings, &info)? {
            Exit::Back => Some(AppCommand::Back),
            Exit::Challenge => Some(AppCommand::Challenge),
            Exit::SendResults => Some(AppCommand::SendResults),
            Exit::Learnt(mechanic) => {
                self.recorder.enter(&self.shell.store, vec![Addition::Learnt(mechanic)]);
                None
            }
            Exit::Next => {
                self.start(ui.ctx(), next?.into());
                None
            }
        }
    }

    /// Hands what has happened in the game to sound, records and the saved game.
    pub(super) fn follow_game(&mut self, ctx: &Context) {
        let Some(current) = &mut self.current else { return };
        let events = current.screen.take_events(ctx);
        play::play_sounds(&mut self.shell.speaker, &events);
        if current.needs_saving(ctx, &events) {
            let additions = self.earnings.additions(ctx, current, self.recorder.records.diary(), &events);
            let (store, host) = (&self.shell.store, &self.shell.host);
            self.recorder.enter_with(store, additions, |additions| current.save(ctx, store, host, additions));
        }
    }

    pub(super) fn follow_appearing(&mut self, ctx: &Context) {
        let status =
            self.playing().and_then(|current| current.screen.game()).map(|game| game.status(platform::clock::now(ctx)));
        if window::is_out_of_sight(ctx, &self.shell.host) {
            if self.appearing == Appearing::Awaited && status == Some(Status::Playing) {
                self.appearing = Appearing::HoldsTheGame;
            }
        } else if window::has_keyboard(ctx) {
            let was_held = std::mem::replace(&mut self.appearing, Appearing::Done) == Appearing::HoldsTheGame;
            if was_held
                && status == Some(Status::Paused)
                && let Some(current) = &mut self.current
            {
                current.screen.run(ctx, PlayCommand::Pause);
            }
        }
    }
}
