//! The play screen: one level from dealing to the result. The editor's play-test is this screen too.

mod board;
mod cards;
mod hud;
mod result;
mod session;

use std::time::Duration;

use egui::{CentralPanel, Context, Panel, Ui};
use llk_core::{DealError, Game, Level, Prop, Score, Status};
use result::Then;
use session::Session;

use crate::commands;
use crate::kit::command::{self, Command};

use crate::kit::task::Task;
use crate::kit::{Shell, widgets};
use crate::view::{Geometry, Replay};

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
    /// For a level whose deal is the same for everyone.
    fixed_seed: Option<u64>,
    stage: Stage,
    replay: Option<Replay>,
    /// Counts what the player has done, for those who keep a copy of the game.
    revision: u64,
}

/// What the program around the screen knows about the level.
pub struct Frame {
    pub title: String,
    pub description: String,
    pub has_next: bool,
    pub best_score: Option<u64>,
}

pub enum PlayEvent {
    /// Sent once for each win, with the time that it took.
    Won(Score, Duration),
    Next,
    Leave,
}

pub fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.time()).unwrap_or_default()
}

fn start_dealing(ctx: &Context, level: &Level, fixed_seed: Option<u64>) -> Stage {
    let (level, seed) = (level.clone(), fixed_seed.unwrap_or_else(rand::random));
    Stage::Dealing(Task::spawn(ctx, move |budget| {
        llk_core::deal(&level, seed, &if level.needs_dealing() { budget } else { budget.with_time(PROOF_TIME) })
    }))
}

impl PlayScreen {
    pub fn new(ctx: &Context, level: Level, fixed_seed: Option<u64>) -> Self {
        Self { stage: start_dealing(ctx, &level, fixed_seed), level, fixed_seed, replay: None, revision: 0 }
    }

    pub fn resume(ctx: &Context, level: Level, fixed_seed: Option<u64>, game: Game) -> Self {
        Self { stage: Stage::Playing(Box::new(Session::new(ctx, game))), level, fixed_seed, replay: None, revision: 0 }
    }

    /// Returns whether a solution was being watched.
    pub fn stop_watching(&mut self) -> bool {
        self.replay.take().is_some()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn say(&mut self, ctx: &Context, text: String) {
        if let Stage::Playing(session) = &mut self.stage {
            session.say(ctx, text);
        }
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
        if let Stage::Playing(session) = &mut self.stage
            && session.game.status(now(ctx)) == Status::Playing
        {
            self.revision += 1;
            session.pause(now(ctx));
        }
    }

    pub fn is_enabled(&self, ctx: &Context, command: PlayCommand) -> bool {
        command == PlayCommand::NewGame || self.session().is_some_and(|session| session.is_enabled(command, now(ctx)))
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        (self.replay, self.revision) = (None, self.revision + 1);
        match &mut self.stage {
            _ if command == PlayCommand::NewGame => self.stage = start_dealing(ctx, &self.level, self.fixed_seed),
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

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, frame: &Frame) -> Option<PlayEvent> {
        let ctx = &ui.ctx().clone();
        self.poll(ctx);
        let mut commands = if command::keys_are_taken(ctx) { Vec::new() } else { PlayCommand::take_pressed(ctx) };
        widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
        let mut event = hud::top_bar(ui, self, &frame.title, &shell.settings).then_some(PlayEvent::Leave);
        if self.replay.is_some() {
            self.show_replay(ui, shell);
        } else {
            hud::bottom_bar(ui, self, &mut commands);
            let then = CentralPanel::default()
                .frame(egui::Frame::NONE)
                .show(ui, |ui| self.show_stage(ui, shell, frame, &mut commands));
            event = event.or(then.inner.and_then(|then| self.go_on(ctx, then)));
        }
        for command in commands {
            self.run(ctx, command);
            ctx.request_repaint();
        }
        let Stage::Playing(session) = &mut self.stage else { return event };
        for cue in session.take_cues(now(ctx)) {
            self.revision += 1;
            shell.speaker.play(cue);
            if cue == crate::sound::Cue::Win && session.game.status(now(ctx)) == Status::Won {
                event = Some(PlayEvent::Won(session.game.score(now(ctx)), session.game.elapsed(now(ctx))));
            }
        }
        event
    }

    fn show_stage(
        &mut self,
        ui: &mut Ui,
        shell: &Shell,
        frame: &Frame,
        commands: &mut Vec<PlayCommand>,
    ) -> Option<Then> {
        let (ctx, settings) = (&ui.ctx().clone(), &shell.settings);
        match &mut self.stage {
            Stage::Dealing(_) => cards::dealing(ui),
            Stage::Refused(error) => return cards::refused(ui, error, &self.level.rules, settings),
            Stage::Playing(session) => {
                session.effects.reduced_motion = settings.reduced_motion;
                hud::message_line(ui, session, &frame.description, settings, commands);
                board::show(ui, session, settings);
                if session.game.status(now(ctx)) == Status::Paused && cards::paused(ui) {
                    commands.push(PlayCommand::Pause);
                }
                if matches!(session.game.status(now(ctx)), Status::Won | Status::TimeUp) {
                    let can_watch = *session.has_solution.get_or_init(|| session.game.dealt_level().solution.is_some());
                    return result::show(
                        ui,
                        &session.game,
                        frame,
                        can_watch,
                        self.level.needs_dealing() && self.fixed_seed.is_none(),
                    );
                }
            }
        }
        None
    }

    fn go_on(&mut self, ctx: &Context, then: Then) -> Option<PlayEvent> {
        ctx.request_repaint();
        match then {
            Then::Next => return Some(PlayEvent::Next),
            Then::Leave => return Some(PlayEvent::Leave),
            Then::Retry => self.run(ctx, PlayCommand::Restart),
            Then::NewDeal => self.run(ctx, PlayCommand::NewGame),
            Then::TryAnyway => self.begin(ctx, &llk_core::deal_unproved(&self.level, rand::random())),
            Then::Watch => {
                let dealt = self.game()?.dealt_level();
                self.replay = Some(Replay::new(dealt.board(), dealt.solution?, ctx.time()));
            }
        }
        None
    }

    fn show_replay(&mut self, ui: &mut Ui, shell: &Shell) {
        let Some(replay) = &mut self.replay else { return };
        let is_closed = hud::bar(Panel::bottom("play replay"), 56.0).show(ui, |ui| replay.controls(ui)).inner;
        let geometry = Geometry::fit(
            replay.board().size(),
            ui.available_rect_before_wrap(),
            board::LARGEST_TILE,
            ui.pixels_per_point(),
        );
        replay.paint(ui.painter(), &geometry, &shell.settings);
        if is_closed {
            self.replay = None;
        }
    }
}
