//! A game as the player handles it: the selection, searches under way, and what was last said.

use std::cell::OnceCell;
use std::time::Duration;

use egui::Context;
use llk_core::{Answer, Assurance, Board, Cell, Change, Game, Move, MoveError, Outlook, Pos, Prop, Refusal, Status};

use super::{PlayCommand, now};
use crate::kit::task::{self, Task};
use crate::sound::Cue;
use crate::tr;
use crate::view::Effects;

/// After this long a hint is given unproved, and a bomb takes the most promising pair.
const PROP_TIME: Duration = Duration::from_millis(1500);
const SHUFFLE_TIME: Duration = Duration::from_secs(10);
const OUTLOOK_TIME: Duration = Duration::from_secs(3);
const REMARK_TIME: Duration = Duration::from_secs(3);

pub struct Session {
    pub game: Game,
    pub selected: Option<Pos>,
    /// Shown once the keyboard has been used.
    pub cursor: Option<Pos>,
    pub effects: Effects,
    /// A passing message, and when it goes.
    remark: Option<(String, Duration)>,
    searching: Option<(Prop, Task<Answer>)>,
    outlook: Option<Task<Answer>>,
    /// What has happened since the last frame.
    cues: Vec<Cue>,
    /// The whole seconds left when the clock was last heard.
    heard: Option<u64>,
    /// Worked out once the game is over.
    pub has_solution: OnceCell<bool>,
}

impl Session {
    pub fn new(ctx: &Context, game: Game) -> Self {
        let effects = Effects::default();
        let mut session = Self {
            game,
            selected: None,
            cursor: None,
            effects,
            remark: None,
            searching: None,
            outlook: None,
            cues: Vec::new(),
            heard: None,
            has_solution: OnceCell::new(),
        };
        session.position_changed(ctx);
        session
    }

    pub fn remark(&self, ctx: &Context) -> Option<&str> {
        let (text, until) = self.remark.as_ref().filter(|(_, until)| now(ctx) < *until)?;
        ctx.request_repaint_after(until.saturating_sub(now(ctx)));
        Some(text)
    }

    pub fn say(&mut self, ctx: &Context, text: String) {
        self.remark = Some((text, now(ctx) + REMARK_TIME));
    }

    /// What has happened since the last call, with a tick for each second while time is low.
    pub fn take_cues(&mut self, now: Duration) -> Vec<Cue> {
        let left = self.game.time_left(now).map(|left| left.as_secs() + u64::from(left.subsec_nanos() > 0));
        if std::mem::replace(&mut self.heard, left) != left {
            match self.game.status(now) {
                Status::TimeUp => self.cues.push(Cue::Lose),
                Status::Playing if super::hud::is_time_low(&self.game, now) => self.cues.push(Cue::Tick),
                _ => {}
            }
        }
        std::mem::take(&mut self.cues)
    }

    pub fn is_searching(&self) -> bool {
        self.searching.is_some()
    }

    pub fn pause(&mut self, now: Duration) {
        self.game.pause(now);
        self.searching = None;
    }

    pub fn is_enabled(&self, command: PlayCommand, now: Duration) -> bool {
        let status = self.game.status(now);
        let usable = command.prop().is_none_or(|prop| self.game.check(prop, now).is_ok());
        match command {
            PlayCommand::Pause => matches!(status, Status::Playing | Status::Paused),
            PlayCommand::Redo => status == Status::Playing && self.game.can_redo(),
            PlayCommand::Rewind => usable && matches!(self.game.outlook(), Outlook::Lost { moves_ago: Some(_) }),
            _ => usable,
        }
    }

    pub fn run(&mut self, ctx: &Context, command: PlayCommand) {
        match command {
            PlayCommand::Restart | PlayCommand::NewGame => {
                self.game.restart(now(ctx));
                *self = Self {
                    cursor: self.cursor,
                    cues: std::mem::take(&mut self.cues),
                    ..Self::new(ctx, self.game.clone())
                };
            }
            PlayCommand::Pause if self.game.status(now(ctx)) == Status::Paused => self.game.resume(now(ctx)),
            PlayCommand::Pause => self.pause(now(ctx)),
            PlayCommand::Undo => self.act(ctx, Game::undo),
            PlayCommand::Redo => self.act(ctx, Game::redo),
            PlayCommand::Rewind => self.act(ctx, Game::rewind),
            PlayCommand::Hint | PlayCommand::Bomb | PlayCommand::Shuffle => {
                command.prop().into_iter().for_each(|prop| self.ask(ctx, prop));
            }
        }
    }

    /// A click on a cell, or Enter on it.
    pub fn pick(&mut self, ctx: &Context, pos: Pos) {
        if self.game.status(now(ctx)) != Status::Playing {
            return;
        }
        let is_tile = self.game.board().cell(pos).is_some_and(Cell::is_tile);
        match self.selected.take() {
            Some(first) if is_tile && first != pos => {
                if let Err(error) = self.game.board().link(Move(first, pos)) {
                    self.effects.show_mismatch(Move(first, pos), error == MoveError::NoLink, ctx.time());
                    self.selected = Some(pos);
                    self.cues.push(Cue::Miss);
                }
                self.act(ctx, |game, now| game.play(Move(first, pos), now));
            }
            Some(_) => {}
            None => {
                self.selected = is_tile.then_some(pos);
                self.cues.extend(is_tile.then_some(Cue::Select));
            }
        }
    }

    fn ask(&mut self, ctx: &Context, prop: Prop) {
        if self.searching.as_ref().is_some_and(|(sought, _)| *sought == prop) {
            return;
        }
        match self.game.ask(prop, now(ctx)) {
            Ok(question) => {
                let time = if prop == Prop::Shuffle { SHUFFLE_TIME } else { PROP_TIME };
                self.searching = Some((prop, Task::spawn(ctx, move |budget| question.answer(&budget.with_time(time)))));
            }
            Err(refusal) => self.explain(ctx, refusal),
        }
    }

    pub fn poll(&mut self, ctx: &Context) {
        if let Some(answer) = task::finished(&mut self.outlook) {
            self.act(ctx, |game, now| game.accept(answer, now));
        }
        if let Some(answer) = self.searching.as_ref().and_then(|(_, task)| task.poll()) {
            self.searching = None;
            self.act(ctx, |game, now| game.accept(answer, now));
        }
    }

    fn act(&mut self, ctx: &Context, action: impl FnOnce(&mut Game, Duration) -> Result<Change, Refusal>) {
        let before: Board = self.game.board().clone();
        let outcome = action(&mut self.game, now(ctx));
        self.cues.extend(match outcome {
            Ok(Change::Learnt) | Err(_) => None,
            Ok(_) if self.game.board().tile_count() == 0 => Some(Cue::Win),
            Ok(Change::Matched(..)) => Some(Cue::Match(self.game.combo(now(ctx)))),
            Ok(Change::Hinted(_)) => Some(Cue::Hint),
            Ok(Change::Bombed(_)) => Some(Cue::Bomb),
            Ok(Change::Shuffled) => Some(Cue::Shuffle),
            Ok(_) => Some(Cue::Undo),
        });
        match outcome {
            Ok(Change::Learnt) => {}
            Ok(Change::Hinted(hint)) => match hint.assurance {
                Assurance::Safe => {}
                Assurance::Unproved => self.say(ctx, tr!("hint-unproved")),
                Assurance::Lost => self.say(ctx, tr!("hint-lost")),
            },
            Ok(change) => {
                self.effects.show_change(&change, &before, self.game.board(), ctx.time());
                if self.game.status(now(ctx)) == Status::Won {
                    self.effects.celebrate(ctx.time());
                }
                self.position_changed(ctx);
            }
            Err(refusal) => self.explain(ctx, refusal),
        }
    }

    fn position_changed(&mut self, ctx: &Context) {
        (self.selected, self.remark) = (None, None);
        self.outlook = (self.game.outlook() != Outlook::Winnable).then(|| {
            let question = self.game.ask_outlook();
            Task::spawn(ctx, move |budget| question.answer(&budget.with_time(OUTLOOK_TIME)))
        });
        // A bomb or a shuffle is still wanted after a quick move; a hint is not.
        if let Some((prop, _)) = self.searching.take().filter(|(prop, _)| *prop != Prop::Hint) {
            self.ask(ctx, prop);
        }
    }

    fn explain(&mut self, ctx: &Context, refusal: Refusal) {
        let text = match refusal {
            Refusal::Illegal(MoveError::DifferentKinds) => tr!("miss-other-kind"),
            Refusal::Illegal(MoveError::NoLink) if !self.game.rules().outside => tr!("miss-no-link-inside"),
            Refusal::Illegal(MoveError::NoLink) => tr!("miss-no-link"),
            Refusal::NoneLeft(prop) => tr!("none-left", prop = format!("{prop:?}")),
            Refusal::CannotHelp(prop) => tr!("cannot-help", prop = format!("{prop:?}")),
            Refusal::OutOfTime => tr!("shuffle-out-of-time"),
            Refusal::BonusSpent => tr!("undo-bonus-spent"),
            _ => return,
        };
        self.say(ctx, text);
    }
}
