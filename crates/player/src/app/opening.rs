//! How a level gets onto the screen, and what becomes of the game before it.

use std::path::PathBuf;

use egui::Context;
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::Task;
use llk_ui::tr;

use super::{PlayerApp, Screen};
use crate::library::current::{self, Current, Pick, Unfinished};
use crate::library::shelf::Shelf;
use crate::library::source::Source;

/// A level that would take the place of a game in progress.
struct Clash {
    pick: Pick,
    /// `None` when it is the game in hand.
    saved: Option<Current>,
}

#[derive(Default)]
pub struct Opening {
    /// The level that was asked for, if any was, and the saved game that goes with it.
    looking: Task<(Option<Pick>, Option<Unfinished>)>,
    clash: Option<Clash>,
}

impl Opening {
    pub fn is_asking(&self) -> bool {
        self.clash.is_some()
    }
}

impl PlayerApp {
    /// Goes on with the level's own game if it has one, and else deals it.
    pub(super) fn start(&mut self, ctx: &Context, pick: Pick) {
        let in_progress = self.current.as_mut().filter(|current| current.screen.game_in_progress(ctx).is_some());
        match in_progress.filter(|current| pick.shares_place_with(&current.source, &current.screen.level().record_id()))
        {
            Some(current) if pick.goes_on_with(current.screen.level()) => {
                current.adopt(ctx, pick);
                self.screen = Screen::Play;
            }
            Some(_) => self.opening.clash = Some(Clash { pick, saved: None }),
            None => self.look_for_saved_game(Some(pick)),
        }
        ctx.request_repaint();
    }

    fn look_for_saved_game(&mut self, pick: Option<Pick>) {
        let folder = current::folder(&self.shell.host);
        self.opening.looking = self.shell.store.read(move |reporter| {
            let saved = Unfinished::claim(&folder, reporter, pick.as_ref());
            (pick, saved)
        });
    }

    fn play_afresh(&mut self, ctx: &Context, pick: Pick) {
        let ahead = std::mem::take(&mut self.next_level);
        let mut game = Current::new(ctx, &self.shell.host, pick, ahead);
        game.screen.is_first_attempt = self.is_unplayed_day(&game.source);
        self.play(ctx, game);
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
        self.current.take_if(|current| current.screen.game_in_progress(ctx).is_none());
    }

    /// Shows any screen but the game's.
    pub(super) fn leave_for(&mut self, ctx: &Context, screen: Screen) {
        self.put_game_aside(ctx);
        self.screen = screen;
        self.opening.looking.cancel();
        if screen == Screen::Home && self.current.is_none() {
            self.look_for_saved_game(None);
        }
    }

    pub(super) fn browse(&mut self, ctx: &Context, folder: PathBuf) {
        let is_my_levels = folder == self.shell.host.my_levels();
        self.folder = Some(Shelf::of_folder(ctx, folder, is_my_levels));
        self.leave_for(ctx, Screen::Folder);
    }

    pub(super) fn poll_opening(&mut self, ctx: &Context) {
        match self.opening.looking.poll() {
            Some((Some(pick), None)) => self.play_afresh(ctx, pick),
            Some((Some(pick), Some(mut saved))) if pick.goes_on_with(&saved.pick.level) => {
                // Its title may have changed.
                saved.pick = pick;
                self.play(ctx, Current::resume(ctx, saved));
            }
            Some((Some(pick), Some(saved))) => {
                self.opening.clash = Some(Clash { pick, saved: Some(Current::resume(ctx, saved)) });
            }
            Some((None, Some(latest))) => self.current = Some(Current::resume(ctx, latest)),
            Some((None, None)) | None => {}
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
            old.abandon(&self.shell.store);
            self.play_afresh(ctx, pick);
        } else {
            self.play(ctx, old);
        }
        ctx.request_repaint();
    }
}
