//! What each of the game's commands does, and when it can.

use egui::Context;
use llk_core::{Game, Status};
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::clock::now;
use llk_ui::tr;
use llk_ui::view::Replay;

use super::{PlayScreen, Stage, Unconfirmed};
use crate::play::command::PlayCommand;
use crate::play::event::GameEvent;

const ZOOM_STEP: f32 = 1.3;

impl PlayScreen {
    pub fn is_enabled(&self, ctx: &Context, command: PlayCommand) -> bool {
        if let Some(practice) = &self.practice {
            return practice.is_enabled(ctx, command);
        }
        let is_over = self.is_over(ctx);
        match command {
            PlayCommand::WatchRival => self.rival().is_some() && is_over,
            PlayCommand::ZoomIn => self.camera.can_zoom_in() && (!is_over || self.replay.is_some()),
            PlayCommand::ZoomOut | PlayCommand::Fit => self.camera.is_zoomed(),
            PlayCommand::GiveUp if !self.deal.is_contest() => false,
            PlayCommand::NewGame | PlayCommand::Restart if self.deal.is_race() && is_over => false,
            PlayCommand::NewGame if self.deal.is_race() => false,
            PlayCommand::GiveUp | PlayCommand::Pause if is_over => false,
            // The menu offers what can be done once it has closed.
            _ if self.waits_for_menu => {
                let mut game = self.game().cloned();
                if let Some(game) = &mut game {
                    game.resume(now(ctx));
                }
                command.is_enabled(game.as_ref(), now(ctx))
            }
            _ => command.is_enabled(self.game(), now(ctx)),
        }
    }

    /// Nothing can be played behind a menu, so the clock waits for it.
    pub(super) fn follow_menu(&mut self, ctx: &Context) {
        if !egui::Popup::is_any_open(ctx) {
            self.stop_waiting_for_menu(ctx);
        } else if self.game().is_some_and(|game| game.status(now(ctx)) == Status::Playing) {
            self.pause(ctx);
            self.waits_for_menu = true;
        }
    }

    fn stop_waiting_for_menu(&mut self, ctx: &Context) {
        if std::mem::take(&mut self.waits_for_menu) {
            self.run_unasked(ctx, PlayCommand::Pause);
        }
    }

    /// The card that says that time is up is question enough, unless the day depends on it.
    fn would_lose_unasked(&self, ctx: &Context) -> bool {
        let is_time_up = |game: &Game| game.status(now(ctx)) == Status::TimeUp;
        self.game_in_progress(ctx).is_some_and(|game| self.is_first_attempt || !is_time_up(game))
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        if let Some(practice) = &mut self.practice {
            return practice.run(ctx, command);
        }
        self.stop_waiting_for_menu(ctx);
        match command {
            PlayCommand::ZoomIn => self.camera.zoom_by(ctx, ZOOM_STEP, None),
            PlayCommand::ZoomOut => self.camera.zoom_by(ctx, 1.0 / ZOOM_STEP, None),
            PlayCommand::Fit => self.camera.fit(),
            _ => self.run_on_game(ctx, command),
        }
        ctx.request_repaint();
    }

    fn run_on_game(&mut self, ctx: &Context, command: PlayCommand) {
        let starts_over = matches!(command, PlayCommand::NewGame | PlayCommand::Restart);
        let is_restricted = matches!(command, PlayCommand::GiveUp | PlayCommand::WatchRival);
        if (is_restricted || (starts_over && self.deal.is_race())) && !self.is_enabled(ctx, command) {
            return;
        }
        self.replay = None;
        if command == PlayCommand::WatchRival {
            self.replay = self.deal.rival().map(|rival| Replay::of_game(rival.playback(), ctx.time()));
        } else if (command == PlayCommand::GiveUp && self.deal.is_race())
            || ((starts_over || command == PlayCommand::GiveUp) && self.would_lose_unasked(ctx))
        {
            let was_running = self.game().is_some_and(|game| game.status(now(ctx)) == Status::Playing);
            self.pause(ctx);
            self.unconfirmed = Some(Unconfirmed { command, was_running });
        } else {
            self.run_unasked(ctx, command);
        }
    }

    fn run_unasked(&mut self, ctx: &Context, command: PlayCommand) {
        if matches!(command, PlayCommand::NewGame | PlayCommand::Restart) && self.game().is_some() {
            self.is_first_attempt = false;
        }
        if command == PlayCommand::NewGame {
            self.events = self.take_events(ctx);
            self.events.push(GameEvent::StartedOver);
            self.deal(ctx);
        } else if let Stage::Playing(session) = &mut self.stage {
            session.run(ctx, command);
        }
    }

    pub(super) fn confirm(&mut self, ctx: &Context) {
        let Some(Unconfirmed { command, was_running }) = self.unconfirmed else { return };
        let choice = match command {
            PlayCommand::Restart => tr!("start-over"),
            PlayCommand::GiveUp => tr!("command-give-up"),
            _ if !self.deal.is_random() => tr!("start-over"),
            _ => tr!("deal-afresh"),
        };
        let text = match command {
            PlayCommand::GiveUp if self.deal.is_race() => tr!("race-give-up-question"),
            _ if self.deal.is_race() => tr!("race-start-over-question"),
            _ if self.is_first_attempt => tr!("first-attempt-question"),
            _ => tr!("start-over-question"),
        };
        match dialogs::question(ctx, &tr!("abandon-title"), &text, &[choice]) {
            Reply::Waiting => return,
            Reply::Cancelled if was_running => self.run_unasked(ctx, PlayCommand::Pause),
            Reply::Cancelled => {}
            Reply::Chose(_) => self.run_unasked(ctx, command),
        }
        self.unconfirmed = None;
        ctx.request_repaint();
    }
}
