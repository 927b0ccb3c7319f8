//! What can be done with the level or the pack on the screen: a link to it, a room for it, and its results.

use std::sync::Arc;

use egui::Context;
use llk_core::results::{Edition, PlayerResult};
use llk_core::{Level, Pack};
use llk_ui::command::Command;

use super::{PlayerApp, Screen};
use crate::command::AppCommand;
use crate::library::collection::Collection;
use crate::library::journal;
use crate::library::memory::Memory;

enum Shown {
    Level(Box<Level>),
    Pack(Pack),
}

impl Shown {
    fn edition(&self) -> Edition {
        match self {
            Self::Level(level) => Edition::of_level(level),
            Self::Pack(pack) => Edition::of_pack(pack),
        }
    }
}

fn pack_of(collection: &Collection) -> Option<Shown> {
    Some(Shown::Pack(collection.to_pack(&collection.cover.as_ref()?.title)))
}

impl PlayerApp {
    /// The level in hand stands for the pack that it is in.
    fn shown(&self) -> Option<Shown> {
        match (self.screen, self.playing()) {
            (Screen::Pack, _) => pack_of(self.pack.as_ref()?),
            (Screen::Campaign, _) => Some(Shown::Pack(self.campaign.to_pack(&AppCommand::Campaign.label()))),
            (Screen::PuzzleBook, _) => Some(Shown::Pack(self.puzzle_book.to_pack(&AppCommand::PuzzleBook.label()))),
            (_, Some(current)) => match self.place_in_pack() {
                Some((pack, _)) => pack_of(pack),
                None => Some(Shown::Level(Box::new(current.pick.source.worded(&current.pick.level)))),
            },
            (_, None) => None,
        }
    }

    pub(super) fn can_send_results(&self) -> bool {
        self.screen == Screen::Pack || self.playing().is_some_and(|current| current.pick.source.has_an_author())
    }

    pub(super) fn send_results(&mut self, ctx: &Context) {
        if let Some(current) = &mut self.current {
            current.screen.pause(ctx);
        }
        self.follow_game(ctx);
        let (Some(shown), host) = (self.shown(), self.shell.host.clone()) else { return };
        self.send_results.start(self.shell.store.read(move |folder| {
            let (edition, memory) = (shown.edition(), Memory::with_numbers(folder, &host));
            let attempts = journal::attempts_at(folder.path(), &edition);
            Some(PlayerResult::new(&edition, memory.sender(), &memory.name, attempts))
        }));
    }

    pub(super) fn open_results(&mut self, ctx: &Context) {
        if self.screen != Screen::Results {
            let shown = self.shown();
            self.results.inbox.set_subject(shown.map(|shown| Arc::new(move || shown.edition()) as _));
            self.before_results = if self.screen == Screen::Pack { Screen::Pack } else { Screen::Home };
        }
        self.results.start_afresh();
        self.leave_for(ctx, Screen::Results);
    }

    pub(super) fn show_link(&mut self, ctx: &Context) {
        let level = self.playing().and_then(|current| current.screen.level_to_share());
        match level.map(|level| Shown::Level(Box::new(level))).or_else(|| self.shown()) {
            Some(Shown::Level(level)) => self.shell.show_link(ctx, move || level.share_code()),
            Some(Shown::Pack(pack)) => self.shell.show_link(ctx, move || pack.share_code()),
            None => {}
        }
    }

    /// With nothing on the screen, the room plays a board of quick play.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn play_together(&mut self, ctx: &Context) {
        use llk_ui::web_page::Cargo;

        let quick = || {
            crate::library::source::Source::Quick
                .worded(&self.quick_play.level(llk_ui::art::kinds_in(self.shell.settings.tile_set) as u32))
        };
        let shown = self.shown().unwrap_or_else(|| Shown::Level(Box::new(quick())));
        self.together.offer(ctx, &self.shell, move || match shown {
            Shown::Level(level) => Cargo::of_level(&level),
            Shown::Pack(pack) => Cargo::of_pack(&pack),
        });
    }
}
