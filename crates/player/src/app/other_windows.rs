//! Keeping up with what the player's other windows and tabs have done, and taking a game over from one of them.

use egui::Context;
use llk_ui::dialogs::{self, Reply};
use llk_ui::tr;

use super::{PlayerApp, Screen};
use crate::library::current::Current;
use crate::library::game_file::Elsewhere;
use crate::library::unfinished;
use crate::play::PlayCommand;

impl PlayerApp {
    /// For whenever the window comes to the front, or shows something else.
    pub(super) fn catch_up(&mut self, ctx: &Context) {
        self.recorder.read_again(&self.shell.store);
        if let Some(current) = self.current.as_ref().filter(|current| current.screen.game_in_progress(ctx).is_some()) {
            current.file.check(&self.shell.store);
        }
        self.look_for_latest_game();
    }

    pub(super) fn is_game_elsewhere(&self) -> bool {
        self.playing().is_some_and(|current| current.file.elsewhere().is_some())
    }

    pub(super) fn follow_other_windows(&mut self, ctx: &Context) {
        match self.taking_over.poll() {
            Some(Some(game)) => {
                let mut game = Current::resume(ctx, game);
                game.screen.run(ctx, PlayCommand::Pause);
                self.play(ctx, game);
            }
            // It has ended meanwhile, which the dialog will now say.
            Some(None) => self.catch_up(ctx),
            None => {}
        }
        // Out of sight, there is nothing to ask about.
        if self.screen != Screen::Play && self.current.take_if(|it| it.file.elsewhere().is_some()).is_some() {
            self.look_for_latest_game();
        }
    }

    pub(super) fn ask_about_taking_over(&mut self, ctx: &Context) {
        let Some(current) = self.current.as_mut().filter(|_| self.screen == Screen::Play) else { return };
        let reply = match current.stop_if_taken(ctx) {
            None => return,
            Some(Elsewhere::PlayedOn) => {
                dialogs::question(ctx, &tr!("elsewhere-title"), &tr!("elsewhere-played-on"), &[tr!("play-here")])
            }
            Some(Elsewhere::Ended) => {
                let is_open = dialogs::sheet(ctx, &tr!("elsewhere-title"), 440.0, |ui| {
                    ui.label(tr!("elsewhere-ended"));
                });
                if is_open { Reply::Waiting } else { Reply::Cancelled }
            }
        };
        match reply {
            Reply::Waiting => return,
            Reply::Cancelled => self.go_back(ctx),
            Reply::Chose(_) => {
                let (host, path, pick) =
                    (self.shell.host.clone(), current.file.path().to_owned(), current.pick.clone());
                self.taking_over =
                    self.shell.store.read(move |folder| unfinished::take_over(folder, &host, &path, pick));
            }
        }
        ctx.request_repaint();
    }
}
