//! A game as the player handles it: the selection, searches under way, and what was last said.

use std::cell::OnceCell;
use std::time::Duration;

use egui::Context;
use llk_core::board::{Loss, MoveError};
use llk_core::game::{Assurance, Hint, Outlook, Refusal};
use llk_core::level::Style;
use llk_core::{Board, Cell, Change, Game, Level, Move, Pos, Prop, Status};

use llk_ui::art::Looks;
use llk_ui::platform::clock::now;
use llk_ui::platform::{Found, Search, Task};
use llk_ui::view::Effects;
use llk_ui::{command, tr};

use super::advice::Advice;
use super::command::PlayCommand;
use super::event::GameEvent;
use super::lesson;

/// After this long a hint is given unproved, and a bomb takes the most promising pair.
const PROP_TIME: Duration = Duration::from_millis(1500);
const SHUFFLE_TIME: Duration = Duration::from_secs(10);
const OUTLOOK_TIME: Duration = Duration::from_secs(3);
/// A dead end waits this long for the outlook, which decides the ways out that it offers.
const WAIT_FOR_OUTLOOK: Duration = Duration::from_millis(500);
const REMARK_TIME: Duration = Duration::from_secs(3);
/// Tied pairs leave one after another, so that each can be seen to go.
const TIME_BETWEEN_TIES: Duration = Duration::from_millis(350);
/// The clock warns from here on, or from a fifth of a shorter limit.
const LOW_TIME: Duration = Duration::from_secs(20);

pub fn is_time_low(game: &Game, now: Duration) -> bool {
    let limit = game.rules().time_limit.map_or(0, |limit| limit.get().into());
    game.time_left(now).is_some_and(|left| left <= LOW_TIME.min(Duration::from_secs(limit) / 5))
}

/// What is worked out once, when the game is over.
pub struct Ending {
    pub at: Duration,
    pub has_solution: bool,
}

pub enum Remark {
    Warning(String),
    Praise(String),
}

pub struct Session {
    pub game: Game,
    pub selected: Option<Pos>,
    /// Shown once the keyboard has been used.
    pub cursor: Option<Pos>,
    /// Cells that a zoomed board has yet to bring into view.
    pub to_reveal: Vec<Pos>,
    pub effects: Effects,
    pub advice: Option<Advice>,
    /// The game is over, and stays paused.
    pub has_given_up: bool,
    /// A passing message, and when it goes.
    remark: Option<(Remark, Duration)>,
    searching: Option<(Prop, Task<Found>)>,
    outlook: Task<Found>,
    position_changed_at: Duration,
    events: Vec<GameEvent>,
    /// The whole seconds played when the events were last taken.
    seconds_played: u64,
    ending: OnceCell<Ending>,
}

impl Session {
    pub fn new(ctx: &Context, game: Game) -> Self {
        let mut session = Self {
            seconds_played: game.elapsed(now(ctx)).as_secs(),
            game,
            selected: None,
            cursor: None,
            to_reveal: Vec::new(),
            effects: Effects::default(),
            advice: None,
            has_given_up: false,
            remark: None,
            searching: None,
            outlook: Task::default(),
            position_changed_at: now(ctx),
            events: Vec::new(),
            ending: OnceCell::new(),
        };
        session.position_changed(ctx);
        session
    }

    pub fn remark(&self, ctx: &Context) -> Option<&Remark> {
        let (remark, until) = self.remark.as_ref().filter(|(_, until)| now(ctx) < *until)?;
        ctx.request_repaint_after(until.saturating_sub(now(ctx)));
        Some(remark)
    }

    fn say(&mut self, ctx: &Context, text: String) {
        self.remark = Some((Remark::Warning(text), now(ctx) + REMARK_TIME));
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self, now: Duration) -> Vec<GameEvent> {
        let seconds = self.game.elapsed(now).as_secs();
        if std::mem::replace(&mut self.seconds_played, seconds) != seconds {
            match self.game.status(now) {
                Status::TimeUp => self.events.push(GameEvent::TimeUp),
                Status::Playing => {
                    self.events.push(GameEvent::SecondPassed { is_time_low: is_time_low(&self.game, now) });
                }
                Status::Paused | Status::Won => {}
            }
        }
        std::mem::take(&mut self.events)
    }

    /// For a game that is over.
    pub fn ending(&self, now: Duration) -> &Ending {
        self.ending.get_or_init(|| Ending { at: now, has_solution: self.game.dealt_level().solution.is_some() })
    }

    pub fn is_over(&self, now: Duration) -> bool {
        self.has_given_up || matches!(self.game.status(now), Status::Won | Status::TimeUp)
    }

    pub fn is_searching(&self) -> bool {
        self.searching.is_some()
    }

    /// Whether the outlook is still being sought, and is worth a moment's wait.
    pub fn awaits_outlook(&self, ctx: &Context) -> bool {
        let wait = (self.position_changed_at + WAIT_FOR_OUTLOOK).saturating_sub(now(ctx));
        let is_waiting = self.outlook.is_running() && !wait.is_zero();
        if is_waiting {
            ctx.request_repaint_after(wait);
        }
        is_waiting
    }

    pub fn pause(&mut self, now: Duration) {
        if self.game.status(now) == Status::Playing {
            self.game.pause(now);
            self.searching = None;
            self.events.push(GameEvent::Paused);
        }
    }

    /// Lifts the countdown, if there is one and the game is neither won nor given up.
    pub fn relax(&mut self, now: Duration) {
        if self.has_given_up || self.game.is_relaxed() {
            return;
        }
        self.game.relax(now);
        if self.game.is_relaxed() {
            self.ending.take();
            self.events.push(GameEvent::Relaxed);
        }
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        match command {
            PlayCommand::Restart | PlayCommand::NewGame => {
                self.game.restart(now(ctx));
                let mut events = std::mem::take(&mut self.events);
                events.push(GameEvent::StartedOver);
                *self = Self { cursor: self.cursor, events, ..Self::new(ctx, self.game.clone()) };
            }
            _ if self.has_given_up => {}
            PlayCommand::WatchRival | PlayCommand::ZoomIn | PlayCommand::ZoomOut | PlayCommand::Fit => {}
            PlayCommand::GiveUp => {
                self.pause(now(ctx));
                self.has_given_up = true;
                self.events.push(GameEvent::GaveUp);
            }
            PlayCommand::Pause if self.game.status(now(ctx)) == Status::Paused => {
                self.game.resume(now(ctx));
                command::release_focus(ctx);
            }
            PlayCommand::Pause => self.pause(now(ctx)),
            PlayCommand::Undo => self.act(ctx, Game::undo),
            PlayCommand::Redo => self.act(ctx, Game::redo),
            PlayCommand::Rewind => self.rewind(ctx),
            PlayCommand::ShowOrder => self.show_order(),
            PlayCommand::Hint => self.ask(ctx, Prop::Hint),
            PlayCommand::Bomb => self.ask(ctx, Prop::Bomb),
            PlayCommand::Shuffle => self.ask(ctx, Prop::Shuffle),
        }
    }

    fn rewind(&mut self, ctx: &Context) {
        let mistake = self.game.mistake().filter(|_| self.game.check_rewind(now(ctx)).is_ok());
        self.act(ctx, Game::rewind);
        if let Some(mistake) = mistake {
            self.to_reveal = [&[mistake.pair.0, mistake.pair.1], mistake.harm.tiles()].concat();
            self.advice = Some(Advice::Rewound(mistake));
        }
    }

    fn show_order(&mut self) {
        if self.game.hint_moves().len() > 1 {
            self.advice = Some(Advice::order(self.game.hint_moves()));
        }
    }

    /// A click on a cell, or Enter on it. `looks` are those of `level`.
    pub fn pick(&mut self, ctx: &Context, pos: Pos, level: &Level, looks: &Looks) {
        let has_missed_a_goal = self.game.loss().is_some_and(|loss| loss != Loss::NoPair);
        if self.game.status(now(ctx)) != Status::Playing || has_missed_a_goal {
            return;
        }
        let Some(cell) = self.game.board().cell(pos) else { return };
        if cell.is_frozen() || cell == Cell::Stone {
            // The selection stays, as its partner may be elsewhere.
            self.effects.show_refusal(pos, ctx.time());
            self.events.push(GameEvent::Missed);
            return self.say(ctx, if cell.is_frozen() { tr!("miss-frozen") } else { tr!("miss-stone") });
        }
        if lesson::tie_number(&self.game, pos).is_some() {
            self.remark = Some((Remark::Praise(tr!("lesson-still-tied")), now(ctx) + REMARK_TIME));
            return;
        }
        let is_tile = cell.is_tile();
        self.selected.take_if(|first| lesson::are_of_one_side(&self.game, level, looks, Move(*first, pos)));
        match self.selected.take() {
            Some(first) if is_tile && first != pos && self.game.style() == Style::Lesson => {
                self.answer(ctx, Move(first, pos));
            }
            Some(first) if is_tile && first != pos => {
                if let Err(error) = self.game.board().link(Move(first, pos)) {
                    self.effects.show_mismatch(Move(first, pos), error == MoveError::NoLink, ctx.time());
                    if self.game.board().cell(first).is_some_and(|cell| cell.marks().is_face_down) {
                        self.effects.peek(first, ctx.time());
                    }
                    self.selected = Some(pos);
                    self.events.push(GameEvent::Missed);
                }
                self.act(ctx, |game, now| game.play(Move(first, pos), now));
            }
            None if is_tile => {
                self.selected = Some(pos);
                self.events.push(GameEvent::Selected);
            }
            Some(_) | None => {}
        }
    }

    /// Plays a pair in a lesson. A wrong one leaves nothing selected, or the next click would be an answer too.
    fn answer(&mut self, ctx: &Context, pair: Move) {
        if self.game.board().link(pair) == Err(MoveError::DifferentKinds) {
            self.effects.show_wrong_pair(pair, ctx.time());
            self.effects.peek(pair.0, ctx.time());
            self.effects.peek(pair.1, ctx.time());
            self.events.push(GameEvent::WrongPair);
        }
        self.act(ctx, |game, now| game.play(pair, now));
    }

    fn release_tie(&mut self, ctx: &Context) {
        if self.game.status(now(ctx)) != Status::Playing || !self.game.has_tie_to_release() {
            return;
        }
        let wait = (self.position_changed_at + TIME_BETWEEN_TIES).saturating_sub(now(ctx));
        if !wait.is_zero() {
            return ctx.request_repaint_after(wait);
        }
        // The player may be in the middle of the next pair.
        let (selected, before) = (self.selected, self.game.board().clone());
        self.act(ctx, |game, now| game.release_tie(now).ok_or(Refusal::NotPlaying));
        let slides = before.slides_to(self.game.board());
        self.selected = selected.map(|pos| slides.iter().find(|slide| slide.from == pos).map_or(pos, |slide| slide.to));
        ctx.request_repaint();
    }

    fn ask(&mut self, ctx: &Context, prop: Prop) {
        if self.searching.as_ref().is_some_and(|(sought, _)| *sought == prop) {
            return;
        }
        match self.game.ask(prop, now(ctx)) {
            Ok(question) => {
                let time = if prop == Prop::Shuffle { SHUFFLE_TIME } else { PROP_TIME };
                self.searching = Some((prop, Search::Ask(question).start(ctx, time)));
            }
            Err(refusal) => self.explain(ctx, refusal),
        }
    }

    pub fn poll(&mut self, ctx: &Context) {
        self.release_tie(ctx);
        if let Some(Found::Answer(answer)) = self.outlook.poll() {
            self.act(ctx, |game, now| game.accept(answer, now));
        }
        let found = self.searching.as_mut().and_then(|(_, task)| task.poll());
        self.searching.take_if(|(_, task)| !task.is_running());
        if let Some(Found::Answer(answer)) = found {
            self.act(ctx, |game, now| game.accept(answer, now));
        }
    }

    fn act(&mut self, ctx: &Context, action: impl FnOnce(&mut Game, Duration) -> Result<Change, Refusal>) {
        let before: Board = self.game.board().clone();
        let change = match action(&mut self.game, now(ctx)) {
            Ok(change) => change,
            Err(refusal) => return self.explain(ctx, refusal),
        };
        let event = match change {
            Change::Hinted(hint) => return self.announce_hint(ctx, hint),
            Change::Tied(_) => {
                self.remark = Some((Remark::Praise(tr!("lesson-tied")), now(ctx) + REMARK_TIME));
                // In a jam it goes without a line, and so needs a frame.
                ctx.request_repaint();
                return self.events.push(GameEvent::Tied);
            }
            Change::Matched(..) | Change::Lifted(_) => GameEvent::Matched { combo: self.game.combo(now(ctx)) },
            Change::Bombed(_) => GameEvent::Bombed,
            Change::Shuffled => GameEvent::Shuffled,
            Change::Undone => GameEvent::Undone,
            Change::Learnt => return,
        };
        self.events.push(event);
        let advice = self.advice.take();
        self.effects.show_change(&change, &before, self.game.board(), ctx.time());
        if let Change::Matched(pair, _) = change {
            self.advice = advice.and_then(|advice| advice.after(pair));
            self.show_earnings(ctx, pair.1);
        }
        if self.game.status(now(ctx)) == Status::Won {
            self.events.push(GameEvent::Won { score: self.game.score(now(ctx)), time: self.game.elapsed(now(ctx)) });
            self.effects.celebrate(ctx.time());
        }
        self.position_changed(ctx);
        if matches!(change, Change::Bombed(_)) && self.game.board().has_goals() && !self.game.is_stuck() {
            match self.game.outlook() {
                Outlook::Winnable => {}
                Outlook::Unknown => self.say(ctx, tr!("bomb-unproved")),
                Outlook::Lost { .. } => self.say(ctx, tr!("bomb-lost")),
            }
        }
    }

    /// The combo and the seconds that the match at `pos` has earned.
    fn show_earnings(&mut self, ctx: &Context, pos: Pos) {
        let (combo, rules) = (self.game.combo(now(ctx)), self.game.rules());
        let mut earnings = Vec::new();
        if combo > 0 && self.game.style() != Style::Lesson {
            earnings.push(tr!("combo", count = combo + 1));
        }
        if self.game.time_left(now(ctx)).is_some() && rules.time_bonus > 0 {
            earnings.push(tr!("seconds-earned", seconds = rules.time_bonus));
        }
        if !earnings.is_empty() {
            self.effects.show_caption(pos, earnings.join(" · "), ctx.time());
        }
    }

    fn announce_hint(&mut self, ctx: &Context, hint: Hint) {
        self.events.push(GameEvent::Hinted);
        self.to_reveal = vec![hint.pair.0, hint.pair.1];
        self.advice = None;
        self.remark = None;
        // Whatever the outlook, a move with a reason does no harm.
        if hint.assurance == Assurance::Unproved && hint.reason.is_none() {
            self.say(ctx, tr!("hint-unproved"));
        }
    }

    fn position_changed(&mut self, ctx: &Context) {
        self.selected = None;
        self.remark = None;
        self.position_changed_at = now(ctx);
        self.outlook = match self.game.outlook() {
            Outlook::Winnable => Task::default(),
            Outlook::Unknown | Outlook::Lost { .. } => Search::Ask(self.game.ask_outlook()).start(ctx, OUTLOOK_TIME),
        };
        // A bomb or a shuffle is still wanted after a quick move; a hint is not.
        if let Some((prop, _)) = self.searching.take().filter(|(prop, _)| *prop != Prop::Hint) {
            self.ask(ctx, prop);
        }
    }

    fn explain(&mut self, ctx: &Context, refusal: Refusal) {
        let turns = u32::from(self.game.rules().link_turns);
        let text = match refusal {
            Refusal::CannotHelp(prop)
                if prop != Prop::Undo && self.game.loss().is_some_and(|loss| loss != Loss::NoPair) =>
            {
                return;
            }
            Refusal::Illegal(MoveError::DifferentKinds) if self.game.style() == Style::Lesson => tr!("lesson-wrong"),
            Refusal::Illegal(MoveError::DifferentKinds) => tr!("miss-other-kind"),
            Refusal::Illegal(MoveError::NoLink) if !self.game.rules().outside => {
                tr!("miss-no-link-inside", turns = turns)
            }
            Refusal::Illegal(MoveError::NoLink) => tr!("miss-no-link", turns = turns),
            Refusal::NoneLeft(prop) => tr!("none-left", prop = format!("{prop:?}")),
            Refusal::CannotHelp(prop) => tr!("cannot-help", prop = format!("{prop:?}")),
            Refusal::NoMistake(Outlook::Winnable) => tr!("rewind-winnable"),
            Refusal::NoMistake(Outlook::Unknown) => tr!("rewind-unknown"),
            Refusal::NoMistake(Outlook::Lost { .. }) => tr!("rewind-no-move"),
            Refusal::OutOfTime => tr!("shuffle-out-of-time"),
            Refusal::BonusSpent => tr!("undo-bonus-spent"),
            Refusal::NotPlaying | Refusal::Illegal(_) | Refusal::NothingToRedo | Refusal::Outdated => return,
        };
        self.say(ctx, text);
    }
}
