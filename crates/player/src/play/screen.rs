//! The stages of one level, and one frame of each.

use egui::{CentralPanel, Context, Panel, Ui};
use llk_core::{Challenge, DealError, Game, Level, Problem, Prop, Status};
use llk_ui::art::Looks;
use llk_ui::command::{self, Command};
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Found, MissedDepth, Search, Task};
use llk_ui::settings::Settings;
use llk_ui::view::{Geometry, Replay};
use llk_ui::{tr, widgets};

use super::cards::{self, Then};
use super::command::PlayCommand;
use super::dealing::{self, DEAL_TIME, Deal, DealAhead};
use super::event::GameEvent;
use super::mechanics::Mechanic;
use super::result::{self, LevelInfo};
use super::session::Session;
use super::{board, hud, rival};

enum Stage {
    Dealing(Task<Found>),
    Refused(DealError),
    /// A challenge waits to be accepted.
    Invited,
    Playing(Box<Session>),
}

pub struct PlayScreen {
    level: Level,
    mechanics: Vec<Mechanic>,
    deal: Deal,
    stage: Stage,
    /// The deal for the next game, sought during this one.
    next_deal: Option<Task<Found>>,
    depth_check: Task<Found>,
    missed_depth: Option<MissedDepth>,
    /// Each search that runs out of time gives the next one longer.
    searches_given_up: u32,
    replay: Option<Replay>,
    /// A command that would end the game in progress, if the player agrees.
    unconfirmed: Option<PlayCommand>,
    events: Vec<GameEvent>,
}

/// Where the player wants to go from this screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Next,
    Back,
    /// To send the game that was won to a friend.
    Challenge,
}

impl PlayScreen {
    pub fn new(ctx: &Context, level: Level, fixed_seed: Option<u64>) -> Self {
        Self::with_deal(ctx, level, fixed_seed.map_or(Deal::Random, Deal::Seeded), DealAhead::default())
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
            mechanics: Mechanic::used_by(&level),
            level,
            deal,
            stage,
            next_deal: None,
            depth_check: Task::default(),
            missed_depth: None,
            searches_given_up: 0,
            replay: None,
            unconfirmed: None,
            events: Vec::new(),
        }
    }

    /// Returns whether a solution was being watched.
    pub fn stop_watching(&mut self) -> bool {
        self.replay.take().is_some()
    }

    pub fn say(&mut self, ctx: &Context, text: String) {
        if let Stage::Playing(session) = &mut self.stage {
            session.say(ctx, text);
        }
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

    /// The game, if it has had a move and is not over: ending it would lose something.
    pub fn game_in_progress(&self, ctx: &Context) -> Option<&Game> {
        let session = self.session().filter(|session| !session.is_over(now(ctx)))?;
        Some(&session.game).filter(|game| Self::has_moves(game, &self.level))
    }

    /// Whether anything was played in `game`, a game of `level`, even if it was undone.
    pub fn has_moves(game: &Game, level: &Level) -> bool {
        game.board().tile_count() < level.grid.tile_count() || game.used(Prop::Shuffle) > 0 || game.can_redo()
    }

    /// Stops the clock until the player resumes.
    pub fn pause(&mut self, ctx: &Context) {
        if let Stage::Playing(session) = &mut self.stage {
            session.pause(now(ctx));
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self, ctx: &Context) -> Vec<GameEvent> {
        let mut events = std::mem::take(&mut self.events);
        if let Stage::Playing(session) = &mut self.stage {
            events.extend(session.take_events(now(ctx)));
        }
        events
    }

    pub fn is_enabled(&self, ctx: &Context, command: PlayCommand) -> bool {
        let is_over = self.session().is_some_and(|session| session.is_over(now(ctx)));
        match command {
            PlayCommand::WatchRival => self.rival().is_some() && is_over,
            PlayCommand::GiveUp if self.rival().is_none() => false,
            PlayCommand::GiveUp | PlayCommand::Pause if is_over => false,
            _ => command.is_enabled(self.game(), now(ctx)),
        }
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        if matches!(command, PlayCommand::GiveUp | PlayCommand::WatchRival) && !self.is_enabled(ctx, command) {
            return;
        }
        self.replay = None;
        if command == PlayCommand::WatchRival {
            self.replay = self.deal.rival().map(|rival| Replay::of_rival(rival, ctx.time()));
        } else if matches!(command, PlayCommand::NewGame | PlayCommand::Restart | PlayCommand::GiveUp)
            && self.game_in_progress(ctx).is_some()
        {
            self.pause(ctx);
            self.unconfirmed = Some(command);
        } else {
            self.run_unasked(ctx, command);
        }
        ctx.request_repaint();
    }

    fn run_unasked(&mut self, ctx: &Context, command: PlayCommand) {
        if command == PlayCommand::NewGame {
            self.events = self.take_events(ctx);
            self.events.push(GameEvent::StartedOver);
            self.deal(ctx);
        } else if let Stage::Playing(session) = &mut self.stage {
            session.run(ctx, command);
        }
    }

    fn deal(&mut self, ctx: &Context) {
        self.depth_check.cancel();
        self.missed_depth = None;
        self.stage = match self.deal {
            Deal::Rival(_) => Stage::Invited,
            _ => Stage::Dealing(self.next_deal.take().unwrap_or_else(|| self.start_dealing(ctx))),
        };
    }

    /// Other deals come at once, and are not worth preparing.
    fn prepare_next_deal(&mut self, ctx: &Context) {
        self.next_deal = (dealing::is_aimed(&self.level) && self.rival().is_none()).then(|| self.start_dealing(ctx));
    }

    fn start_dealing(&self, ctx: &Context) -> Task<Found> {
        dealing::start(ctx, &self.level, self.deal.seed(), self.searches_given_up)
    }

    fn begin(&mut self, ctx: &Context, dealt: &Level) {
        if let Some(game) = Game::new(dealt, self.rival().map_or_else(rand::random, Challenge::seed), now(ctx)) {
            self.stage = Stage::Playing(Box::new(Session::new(ctx, game)));
            self.check_depth(ctx);
        }
    }

    /// A deal that misses its depth is played all the same, so the player has to be told.
    fn check_depth(&mut self, ctx: &Context) {
        let asks_for_depth = self.level.needs_dealing() && self.level.deal.depth.is_some();
        if let Some(game) = self.game().filter(|_| asks_for_depth) {
            self.depth_check = Search::CheckDepth(game.dealt_level()).start(ctx, DEAL_TIME);
        }
    }

    fn poll(&mut self, ctx: &Context) {
        if let Some(Found::MissedDepth(missed)) = self.depth_check.poll() {
            self.missed_depth = missed;
        }
        match &mut self.stage {
            Stage::Dealing(task) => match task.poll() {
                None if task.is_running() => {}
                Some(Found::Dealt(dealt)) => {
                    self.begin(ctx, &dealt);
                    self.prepare_next_deal(ctx);
                }
                Some(Found::Invalid) => {
                    let problems = self.level.problems().into_iter().filter(Problem::is_invalid).collect();
                    self.stage = Stage::Refused(DealError::Invalid(problems));
                }
                Some(Found::Unsolvable) => self.stage = Stage::Refused(DealError::Unsolvable),
                Some(Found::OutOfTime | Found::Answer(_) | Found::MissedDepth(_)) | None => {
                    self.searches_given_up += 1;
                    self.stage = Stage::Refused(DealError::Unknown);
                }
            },
            Stage::Playing(session) => session.poll(ctx),
            Stage::Refused(_) | Stage::Invited => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, info: &LevelInfo) -> Option<Exit> {
        let ctx = &ui.ctx().clone();
        self.poll(ctx);
        let mut commands = if command::keys_are_taken(ctx) { Vec::new() } else { PlayCommand::take_pressed(ctx) };
        widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
        // One's own clock and score do not belong above a game that is being watched.
        let game = self.game().filter(|_| self.replay.is_none());
        let facts = hud::facts(game, &self.level.rules, &self.mechanics, settings);
        let mut then = hud::top_bar(ui, game, self.rival(), &info.title, facts).then_some(Then::Leave);
        if self.replay.is_some() {
            self.show_replay(ui, settings);
        } else {
            commands
                .extend(hud::bottom_bar(ui, self.game(), &self.level.rules, |command| self.is_enabled(ctx, command)));
            let panel = CentralPanel::default().frame(egui::Frame::NONE);
            then = then.or(panel.show(ui, |ui| self.show_stage(ui, settings, info)).inner);
        }
        self.confirm(ctx);
        for command in commands {
            self.run(ctx, command);
        }
        self.go_on(ctx, then?)
    }

    fn show_stage(&mut self, ui: &mut Ui, settings: &Settings, info: &LevelInfo) -> Option<Then> {
        match &mut self.stage {
            Stage::Dealing(_) => {
                cards::dealing(ui);
                None
            }
            Stage::Invited => rival::invitation(ui, self.deal.rival()?),
            Stage::Refused(error) => cards::refused(ui, error, &self.level, settings),
            Stage::Playing(session) => {
                session.effects.reduced_motion = settings.reduced_motion;
                let description = match (self.missed_depth, info.description.as_str()) {
                    (Some(MissedDepth::Deeper), _) => &tr!("depth-missed-deeper"),
                    // An easier board breaks no promise, so it does not push other words aside.
                    (Some(MissedDepth::Shallower(depth)), "") if self.mechanics.is_empty() => {
                        &tr!("depth-missed-shallower", depth = u32::from(depth))
                    }
                    (_, "") => &Mechanic::explain(&self.mechanics, " "),
                    (_, own) => own,
                };
                let has_rival = self.deal.rival().is_some();
                let way_out = hud::message_line(ui, session, description, has_rival, settings);
                board::show(ui, session, &Looks::new(&self.level, settings.tile_set), settings);
                match session.game.status(now(ui.ctx())) {
                    Status::Playing => way_out.map(Then::Run),
                    Status::Paused if self.unconfirmed.is_some() => None,
                    Status::Paused if !session.has_given_up => cards::paused(ui, has_rival),
                    Status::Paused | Status::Won | Status::TimeUp => {
                        result::show(ui, session, info, &self.level, &self.deal)
                    }
                }
            }
        }
    }

    fn confirm(&mut self, ctx: &Context) {
        let Some(command) = self.unconfirmed else { return };
        let choice = match command {
            PlayCommand::Restart => tr!("start-over"),
            PlayCommand::GiveUp => tr!("command-give-up"),
            _ if self.rival().is_some() => tr!("start-over"),
            _ => tr!("deal-afresh"),
        };
        match dialogs::question(ctx, &tr!("abandon-title"), &tr!("start-over-question"), &[choice]) {
            Reply::Waiting => return,
            Reply::Cancelled => self.run_unasked(ctx, PlayCommand::Pause),
            Reply::Chose(_) => self.run_unasked(ctx, command),
        }
        self.unconfirmed = None;
        ctx.request_repaint();
    }

    fn go_on(&mut self, ctx: &Context, then: Then) -> Option<Exit> {
        ctx.request_repaint();
        match then {
            Then::Next => return Some(Exit::Next),
            Then::Leave => return Some(Exit::Back),
            Then::Challenge => return Some(Exit::Challenge),
            Then::Accept => self.begin(ctx, &self.rival()?.dealt().clone()),
            Then::Run(command) => self.run(ctx, command),
            Then::TryAnyway => self.begin(ctx, &llk_core::deal_unproved(&self.level, rand::random())),
            Then::Watch => {
                let dealt = self.game()?.dealt_level();
                self.replay = Some(Replay::new(&dealt.grid, dealt.rules, dealt.solution?, ctx.time()));
            }
        }
        None
    }

    fn show_replay(&mut self, ui: &mut Ui, settings: &Settings) {
        let Some(replay) = &mut self.replay else { return };
        let is_closed = hud::bar(Panel::bottom("play replay"), 56.0).show(ui, |ui| replay.controls(ui)).inner;
        if let Some((rival, elapsed)) = self.deal.rival().zip(replay.rival_time()) {
            hud::bar(Panel::bottom("play rival"), 40.0).show(ui, |ui| rival::caption(ui, rival, elapsed));
        }
        let room = ui.available_rect_before_wrap();
        let geometry = Geometry::fit(replay.board().size(), room, board::LARGEST_TILE, ui.pixels_per_point());
        replay.paint(ui.painter(), &geometry, &Looks::new(&self.level, settings.tile_set), settings);
        if is_closed {
            self.replay = None;
        }
    }
}
