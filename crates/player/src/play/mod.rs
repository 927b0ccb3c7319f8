//! The play screen: one level from dealing to the result. The editor's play-test is this screen too.

mod board;
mod cards;
mod hud;
mod session;

use std::time::Duration;

use egui::{CentralPanel, Context, Frame, Ui};
use llk_core::{DealError, Game, Level, Prop};
use session::Session;

use crate::commands;
use crate::kit::command::{self, Command};
use crate::kit::settings::Settings;
use crate::kit::task::Task;
use crate::kit::widgets;

commands! {
    pub enum PlayCommand {
        NewGame => "new-game", Dices, [CTRL + N, PLAIN + F2];
        Restart => "restart", RotateCcw, [CTRL + R];
        Pause => "pause", Pause, [PLAIN + P];
        Hint => "hint", Lightbulb, [PLAIN + H];
        Bomb => "bomb", Bomb, [PLAIN + B];
        Shuffle => "shuffle", Shuffle, [PLAIN + S];
        Undo => "undo", Undo2, [CTRL + Z, PLAIN + U];
        Redo => "redo", Redo2, [CTRL + Y, CTRL_SHIFT + Z];
        Rewind => "rewind", Rewind, [PLAIN + W];
    }
}

impl PlayCommand {
    fn prop(self) -> Option<Prop> {
        match self {
            Self::Hint => Some(Prop::Hint),
            Self::Bomb => Some(Prop::Bomb),
            Self::Shuffle => Some(Prop::Shuffle),
            Self::Undo | Self::Rewind => Some(Prop::Undo),
            Self::NewGame | Self::Restart | Self::Pause | Self::Redo => None,
        }
    }
}

/// A fixed level needs no proof to be played, so the search for one is kept short.
const PROOF_TIME: Duration = Duration::from_secs(3);

enum Stage {
    Dealing(Task<Result<Level, DealError>>),
    Refused(DealError),
    Playing(Box<Session>),
}

pub struct PlayScreen {
    level: Level,
    stage: Stage,
}

fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.time()).unwrap_or_default()
}

fn start_dealing(ctx: &Context, level: &Level, seed: u64) -> Stage {
    let level = level.clone();
    Stage::Dealing(Task::spawn(ctx, move |budget| {
        llk_core::deal(&level, seed, &if level.needs_dealing() { budget } else { budget.with_time(PROOF_TIME) })
    }))
}

impl PlayScreen {
    pub fn new(ctx: &Context, level: Level) -> Self {
        Self { stage: start_dealing(ctx, &level, rand::random()), level }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    /// `None` until the level is dealt.
    pub fn game(&self) -> Option<&Game> {
        self.session().map(|session| &session.game)
    }

    /// Stops the clock until the player resumes.
    pub fn pause(&mut self, ctx: &Context) {
        if let Stage::Playing(session) = &mut self.stage {
            session.pause(now(ctx));
        }
    }

    pub fn is_enabled(&self, ctx: &Context, command: PlayCommand) -> bool {
        command == PlayCommand::NewGame || self.session().is_some_and(|session| session.is_enabled(command, now(ctx)))
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        match &mut self.stage {
            _ if command == PlayCommand::NewGame => self.stage = start_dealing(ctx, &self.level, rand::random()),
            Stage::Playing(session) => session.run(ctx, command),
            Stage::Dealing(_) | Stage::Refused(_) => {}
        }
    }

    fn begin(&mut self, ctx: &Context, dealt: &Level) {
        if let Some(game) = Game::new(dealt, rand::random(), now(ctx)) {
            self.stage = Stage::Playing(Box::new(Session::new(ctx, game)));
        }
    }

    fn poll(&mut self, ctx: &Context) {
        match &mut self.stage {
            Stage::Dealing(task) => match task.poll() {
                Some(Ok(dealt)) => self.begin(ctx, &dealt),
                Some(Err(error)) => self.stage = Stage::Refused(error),
                None => {}
            },
            Stage::Playing(session) => session.poll(ctx),
            Stage::Refused(_) => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        let ctx = ui.ctx().clone();
        self.poll(&ctx);
        let mut commands = if command::keys_are_taken(&ctx) { Vec::new() } else { PlayCommand::take_pressed(&ctx) };
        widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
        hud::top_bar(ui, self, settings);
        hud::bottom_bar(ui, self, &mut commands);
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| match &mut self.stage {
            Stage::Dealing(_) => cards::dealing(ui),
            Stage::Refused(error) => {
                if cards::refused(ui, &self.level, error, settings) {
                    self.begin(&ctx, &self.level.clone());
                }
            }
            Stage::Playing(session) => {
                session.effects.reduced_motion = settings.reduced_motion;
                hud::message_line(ui, session, &self.level, settings, &mut commands);
                board::show(ui, session, settings);
                cards::over_board(ui, session, &mut commands);
            }
        });
        for command in commands {
            self.run(&ctx, command);
            ctx.request_repaint();
        }
    }
}
