//! The state of one level, from dealing to the result.

mod commands;
mod frame;
mod stages;

use std::time::Duration;

use egui::Context;
use llk_core::level::Style;
use llk_core::make::DealError;
use llk_core::{Challenge, Game, Level, Prop, Status};
use llk_ui::art::{Looks, TileSet};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Found, MissedDepth, Task};
use llk_ui::view::{Camera, Replay};

use super::command::PlayCommand;
use super::dealing::{Deal, DealAhead};
use super::event::GameEvent;
use super::lesson;
use super::mechanics::Mechanic;
use super::session::Session;

enum Stage {
    Dealing(Task<Found>),
    Refused(DealError),
    /// A challenge waits to be accepted.
    Invited,
    Playing(Box<Session>),
}

/// A command that would end the game in progress, if the player agrees.
#[derive(Clone, Copy)]
struct Unconfirmed {
    command: PlayCommand,
    was_running: bool,
}

pub struct PlayScreen {
    /// Only this game counts, so it is worth keeping even before its first move. Starting over ends that.
    pub(crate) is_first_attempt: bool,
    level: Level,
    mechanics: Vec<Mechanic>,
    looks: Looks,
    /// The tile set and the id of the game for which `looks` were made.
    looks_are_for: Option<(TileSet, Option<u64>)>,
    /// A lesson shows its words before its first game.
    is_showing_words: bool,
    /// A board of the words that were missed. It covers this screen, and leaves no record.
    practice: Option<Box<PlayScreen>>,
    deal: Deal,
    stage: Stage,
    /// The deal for the next game, sought during this one.
    next_deal: Option<Task<Found>>,
    depth_check: Task<Found>,
    missed_depth: Option<MissedDepth>,
    /// Each search that runs out of time gives the next one longer.
    searches_given_up: u32,
    replay: Option<Replay>,
    camera: Camera,
    unconfirmed: Option<Unconfirmed>,
    /// The game is paused only for as long as a menu is open.
    waits_for_menu: bool,
    events: Vec<GameEvent>,
}

/// Where the player wants to go from this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Next,
    Back,
    /// To send the game that was won to a friend.
    Challenge,
    SendResults,
    /// The new mechanic has been seen, so the game can begin.
    Learnt(Mechanic),
}

impl PlayScreen {
    pub fn new(ctx: &Context, level: Level) -> Self {
        Self::with_deal(ctx, level, Deal::Random, DealAhead::default())
    }

    pub(crate) fn with_deal(ctx: &Context, level: Level, deal: Deal, ahead: DealAhead) -> Self {
        let mut screen = Self::at(Stage::Dealing(Task::default()), level, deal);
        screen.next_deal = ahead.into_deal_of(&screen.level).filter(|_| screen.deal.is_random());
        screen.deal(ctx);
        screen
    }

    pub(crate) fn resume(ctx: &Context, level: Level, deal: Deal, game: Game) -> Self {
        let mut screen = Self::at(Stage::Playing(Box::new(Session::new(ctx, game))), level, deal);
        screen.check_depth(ctx);
        screen.prepare_next_deal(ctx);
        screen
    }

    fn at(stage: Stage, level: Level, deal: Deal) -> Self {
        Self {
            is_first_attempt: false,
            mechanics: Mechanic::to_recall(&level),
            looks: Looks::new(&level, TileSet::default()),
            looks_are_for: None,
            is_showing_words: lesson::has_words(&level) && matches!((&stage, &deal), (Stage::Dealing(_), Deal::Random)),
            practice: None,
            level,
            deal,
            stage,
            next_deal: None,
            depth_check: Task::default(),
            missed_depth: None,
            searches_given_up: 0,
            replay: None,
            camera: Camera::default(),
            unconfirmed: None,
            waits_for_menu: false,
            events: Vec::new(),
        }
    }

    /// Closes a solution that is being watched, or a practice. Returns whether there was one.
    pub fn uncover(&mut self) -> bool {
        self.replay.take().is_some() || self.practice.take().is_some()
    }

    pub fn practice(&self) -> Option<&Self> {
        self.practice.as_deref()
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level as a share code should hold it. `None` while a deal that is the same for everyone is awaited.
    pub fn level_to_share(&self) -> Option<Level> {
        let mut level = self.level.clone();
        if self.deal.is_random() && level.needs_dealing() {
            return Some(level);
        }
        // The solution spares whoever gets the code the search.
        match self.game().map(Game::dealt_level).or_else(|| self.rival().map(|rival| rival.dealt().clone())) {
            Some(dealt) => (level.grid, level.solution) = (dealt.grid, dealt.solution),
            None if level.needs_dealing() => return None,
            None => {}
        }
        Some(level)
    }

    pub(crate) fn rival(&self) -> Option<&Challenge> {
        self.deal.rival().map(|rival| &**rival)
    }

    fn session(&self) -> Option<&Session> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    /// `None` until the level is dealt.
    pub fn game(&self) -> Option<&Game> {
        self.session().map(|session| &session.game)
    }

    /// The game, if it has had a move or is a first attempt, and is not over: ending it would lose something.
    pub fn game_in_progress(&self, ctx: &Context) -> Option<&Game> {
        let Session { game, .. } = self.session().filter(|session| !session.has_given_up)?;
        let is_worth_keeping = match game.status(now(ctx)) {
            Status::Won => false,
            // When time is up, Keep playing can still win it.
            Status::Playing | Status::Paused | Status::TimeUp => {
                self.is_first_attempt || Self::has_moves(game, &self.level)
            }
        };
        is_worth_keeping.then_some(game)
    }

    /// Whether anything was played in `game`, a game of `level`, even if it was undone.
    pub fn has_moves(game: &Game, level: &Level) -> bool {
        let has_answers = game.style() == Style::Lesson && (game.wrong_pairs().count() + game.ties().count() > 0);
        game.board().tile_count() < level.grid.tile_count()
            || game.used(Prop::Shuffle) > 0
            || game.can_redo()
            || has_answers
    }

    /// Whether it is won, given up or out of time.
    pub(crate) fn is_over(&self, ctx: &Context) -> bool {
        self.session().is_some_and(|session| session.is_over(now(ctx)))
    }

    pub(crate) fn has_given_up(&self) -> bool {
        self.session().is_some_and(|session| session.has_given_up)
    }

    /// Puts the game's clock forward to that of its race.
    pub(crate) fn catch_up(&mut self, ctx: &Context, elapsed: Duration) {
        if let Stage::Playing(session) = &mut self.stage
            && !session.has_given_up
        {
            session.game.catch_up(elapsed, now(ctx));
        }
    }

    /// Stops the clock until the player resumes.
    pub fn pause(&mut self, ctx: &Context) {
        self.pause_at(now(ctx));
    }

    /// `time` may lie before this frame, if nothing has been played since.
    pub fn pause_at(&mut self, time: Duration) {
        self.waits_for_menu = false;
        if let Some(practice) = &mut self.practice {
            practice.pause_at(time);
        }
        if let Stage::Playing(session) = &mut self.stage {
            session.pause(time);
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self, ctx: &Context) -> Vec<GameEvent> {
        let mut events = std::mem::take(&mut self.events);
        if let Stage::Playing(session) = &mut self.stage {
            events.extend(session.take_events(now(ctx)));
        }
        if let Some(practice) = &mut self.practice {
            events.extend(practice.take_events(ctx).into_iter().filter_map(GameEvent::cue).map(GameEvent::Practised));
        }
        events
    }
}
