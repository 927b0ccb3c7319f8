//! How a level gets onto the screen, and what becomes of the game before it.

use std::path::PathBuf;

use egui::Context;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::Task;
use llk_ui::tr;

use super::{PlayerApp, Screen};
use crate::library::collection::Collection;
use crate::library::current::Current;
use crate::library::pick::{Pick, Relation};
use crate::library::source::Source;
use crate::library::unfinished::{self, Unfinished};

/// A level that would take the place of a game in progress.
struct Clash {
    pick: Pick,
    /// `None` when it is the game in hand.
    saved: Option<Current>,
}

#[derive(Default)]
pub struct Opening {
    /// The level that was asked for, and the saved game that it has to do with.
    picked: Task<(Pick, Option<(Relation, Unfinished)>)>,
    /// The game that Home is to offer.
    latest: Task<Option<Unfinished>>,
    clash: Option<Clash>,
}

impl Opening {
    pub fn is_asking(&self) -> bool {
        self.clash.is_some()
    }

    pub fn is_looking(&self) -> bool {
        self.picked.is_running()
    }
}

impl PlayerApp {
    /// Goes on with the level's own game if it has one, and else deals it.
    pub(super) fn start(&mut self, ctx: &Context, pick: Pick) {
        self.recorder.carry_over(&self.shell.store, [&pick.puzzle]);
        self.catch_up(ctx);
        self.opening = Opening::default();
        ctx.request_repaint();
        if let Some(current) = self.current.as_mut().filter(|current| current.is_in_progress(ctx)) {
            match pick.relation_to(&current.pick.source, &current.pick.puzzle.key) {
                Relation::Own => {
                    current.adopt(ctx, pick);
                    self.screen = Screen::Play;
                    return;
                }
                Relation::InItsPlace => {
                    self.opening.clash = Some(Clash { pick, saved: None });
                    return;
                }
                Relation::Unrelated => {}
            }
        }
        let host = self.shell.host.clone();
        self.opening.picked = self.shell.store.read(move |folder| {
            let saved = unfinished::of_level(folder, &host, &pick);
            (pick, saved)
        });
    }

    /// The game before it stays saved, if it is in progress.
    pub(super) fn play(&mut self, ctx: &Context, game: Current) {
        self.put_game_aside(ctx);
        self.current = Some(game);
        self.screen = Screen::Play;
    }

    fn put_game_aside(&mut self, ctx: &Context) {
        if let Some(current) = &mut self.current {
            current.screen.pause(ctx);
        }
        self.follow_game(ctx);
        // This also stops a deal that is under way.
        self.current.take_if(|current| !current.is_in_progress(ctx));
    }

    /// Shows any screen but the game's.
    pub(super) fn leave_for(&mut self, ctx: &Context, screen: Screen) {
        self.put_game_aside(ctx);
        self.screen = screen;
        self.opening.picked.cancel();
        self.catch_up(ctx);
    }

    /// Home offers the latest game, wherever that was played.
    pub(super) fn look_for_latest_game(&mut self) {
        if self.screen == Screen::Home && self.current.is_none() {
            let host = self.shell.host.clone();
            self.opening.latest = self.shell.store.read(move |folder| unfinished::latest(folder, &host));
        }
    }

    pub(super) fn browse(&mut self, ctx: &Context, folder: PathBuf) {
        let is_my_levels = folder == self.shell.host.my_levels();
        self.folder = Some(Collection::of_folder(ctx, folder, is_my_levels));
        self.leave_for(ctx, Screen::Folder);
    }

    pub(super) fn poll_opening(&mut self, ctx: &Context) {
        if let Some(Some(latest)) = self.opening.latest.poll() {
            self.current.get_or_insert_with(|| Current::resume(ctx, latest));
        }
        match self.opening.picked.poll() {
            Some((_, Some((Relation::Own, saved)))) => self.play(ctx, Current::resume(ctx, saved)),
            Some((pick, Some((_, saved)))) => {
                self.opening.clash = Some(Clash { pick, saved: Some(Current::resume(ctx, saved)) });
            }
            Some((pick, None)) => {
                let ahead = std::mem::take(&mut self.next_level);
                self.play(ctx, Current::new(ctx, &self.shell.host, pick, ahead));
            }
            None => {}
        }
    }

    pub(super) fn ask_about_replacing(&mut self, ctx: &Context) {
        let Some(Clash { pick, .. }) = &self.opening.clash else { return };
        let text = match pick.source {
            Source::Quick => tr!("abandon-quick"),
            _ => tr!("abandon-changed", level = pick.source.title(&pick.level)),
        };
        let reply = dialogs::question(ctx, &tr!("abandon-title"), &text, &[tr!("abandon"), tr!("keep-game")]);
        let Some(Clash { pick, saved }) = self.opening.clash.take_if(|_| !matches!(reply, Reply::Waiting)) else {
            return;
        };
        let Reply::Chose(choice) = reply else { return };
        let Some(old) = saved.or_else(|| self.current.take()) else { return };
        if choice == 0 {
            old.file.abandon(&self.shell.store);
            self.start(ctx, pick);
        } else {
            self.play(ctx, old);
        }
        ctx.request_repaint();
    }
}
