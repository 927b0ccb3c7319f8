//! A game in progress: the board, the clock, props and undo.

pub(crate) mod act;
mod answer;
mod challenge;
mod clock;
mod history;
mod lesson;
pub(crate) mod log;
mod mistake;
mod playback;
mod question;
mod reason;
mod recording;
mod relaxed;
mod saved;
mod score;
mod searches;
mod step;
mod terms;
mod trap;

use std::sync::OnceLock;
use std::time::Duration;

use act::Act;
pub use answer::Answer;
use answer::Reply;
pub use challenge::Challenge;
use clock::Clock;
use history::{History, Known};
pub use log::Deed;
use log::Log;
pub use mistake::{Harm, Mistake};
pub use playback::{Playback, PlayedStep};
pub use question::Question;
pub use reason::Reason;
pub use saved::SavedGame;
pub use score::Score;
use score::Tally;
use step::Step;
pub use terms::{Assurance, Change, Hint, Outlook, Prop, Refusal, Status};

use crate::board::{Loss, MoveError, Pair, State, problem};
use crate::level::{Depth, Style};
use crate::measure::Brief;
use crate::random::scramble;
use crate::{Board, Cell, Kind, Level, Move, Rules};

/// A game in progress.
///
/// It has no clock of its own: `now` is the time since any fixed moment. Props need a search, so they take
/// three steps, of which the second may run on another thread: [`Game::ask`], [`Question::answer`] and
/// [`Game::accept`].
///
/// ```
/// use std::time::Duration;
///
/// use llk_core::{Budget, Change, Game, Level, Prop, Status};
///
/// let now = Duration::ZERO;
/// let mut game = Game::new(&Level::new("1 3 2 1\n1 3 1 2".parse()?), 0, now).ok_or("not playable")?;
/// while game.status(now) == Status::Playing {
///     let answer = game.ask(Prop::Hint, now)?.answer(&Budget::default());
///     if let Change::Hinted(hint) = game.accept(answer, now)? {
///         game.play(hint.pair, now)?;
///     }
/// }
/// assert_eq!(game.status(now), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// Shuffles keep to it.
    deal_depth: Option<Depth>,
    seed: u64,
    id: u64,
    log: Log,
    history: History,
    opening_tiles: usize,
    clock: Clock,
    is_relaxed: bool,
    is_retry: bool,
    tally: Tally,
    style: Style,
    brief: Brief,
    /// The playing time at which each step that stands was made.
    step_times: Vec<Duration>,
    /// The right pairs of a lesson that wait for a line, with their numbers.
    ties: Vec<(usize, Pair)>,
    hints_used: u32,
    undos_used: u32,
    hint: Option<Hint>,
    /// Empty without a hint.
    hint_moves: Vec<Move>,
    /// These two are worked out when they are asked for, since replaying a game needs neither.
    state: OnceLock<State>,
    legal_moves: OnceLock<usize>,
    /// A search has found no shuffle for this position.
    is_shuffle_futile: bool,
    /// Changes with the position, so that an answer about an older one is refused.
    revision: u64,
}

impl Game {
    /// Starts a dealt level; `None` if it is invalid or has a `?`. The seed decides bombs and shuffles.
    pub fn new(level: &Level, seed: u64, now: Duration) -> Option<Self> {
        if level.needs_dealing() || !problem::validity_problems(level).is_empty() {
            return None;
        }
        let board = level.board();
        let plan = level.solution.as_deref().and_then(|moves| board.replay(moves));
        let history = History::new(board, plan.map_or(Known::Nothing, |plan| Known::Winnable(plan.into())));
        Some(Self { style: level.style, ..Self::start(level.rules, level.deal.depth, seed, history, 0, now) })
    }

    fn start(
        rules: Rules,
        deal_depth: Option<Depth>,
        seed: u64,
        history: History,
        revision: u64,
        now: Duration,
    ) -> Self {
        let mut game = Self {
            rules,
            deal_depth,
            seed,
            id: seed,
            log: Log::default(),
            opening_tiles: history.board().tile_count(),
            history,
            clock: Clock::stopped_at(Duration::ZERO),
            is_relaxed: false,
            is_retry: false,
            tally: Tally::default(),
            style: Style::default(),
            brief: Brief::default(),
            step_times: Vec::new(),
            ties: Vec::new(),
            hints_used: 0,
            undos_used: 0,
            hint: None,
            hint_moves: Vec::new(),
            state: OnceLock::new(),
            legal_moves: OnceLock::new(),
            is_shuffle_futile: false,
            revision,
        };
        game.clock.start(now);
        game.position_changed(now);
        game
    }

    /// The same deal from the start, with a full clock and every prop.
    pub fn restart(&mut self, now: Duration) {
        let fresh = Self::start(self.rules, self.deal_depth, self.seed, self.history.restarted(), self.revision, now);
        let brief = self.brief;
        *self = Self { id: scramble(self.id), style: self.style, is_retry: true, ..fresh };
        self.set_brief(brief);
    }

    /// Whether it has been [restarted](Self::restart), so that the player knew the deal.
    pub fn is_retry(&self) -> bool {
        self.is_retry
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn status(&self, now: Duration) -> Status {
        if self.board().is_won() {
            Status::Won
        } else if self.time_left(now) == Some(Duration::ZERO) {
            Status::TimeUp
        } else if self.clock.is_running() {
            Status::Playing
        } else {
            Status::Paused
        }
    }

    /// How many pairs link now.
    pub fn legal_move_count(&self) -> usize {
        *self.legal_moves.get_or_init(|| self.board().legal_moves().len())
    }

    /// Why no move can be made, in a game that is not won. It can still be taken back.
    pub fn loss(&self) -> Option<Loss> {
        match self.state() {
            State::Lost(_) if self.may_lift() && has_pair_free_of_ice(self.board()) => None,
            State::Lost(loss) => Some(loss),
            State::Open | State::Won => None,
        }
    }

    fn state(&self) -> State {
        *self.state.get_or_init(|| self.board().state())
    }

    /// Whether there is a [loss](Self::loss).
    pub fn is_stuck(&self) -> bool {
        self.loss().is_some()
    }

    /// The time played, without pauses.
    pub fn elapsed(&self, now: Duration) -> Duration {
        self.clock.elapsed(now).min(self.time_allowed(self.pairs_removed()).unwrap_or(Duration::MAX))
    }

    /// `None` in an untimed or [relaxed](Self::relax) game.
    pub fn time_left(&self, now: Duration) -> Option<Duration> {
        Some(self.time_allowed(self.pairs_removed())?.saturating_sub(self.clock.elapsed(now)))
    }

    pub fn pairs_removed(&self) -> usize {
        (self.opening_tiles - self.board().tile_count()) / 2
    }

    /// The time limit, with the bonus that has been earned. It stays when the countdown is lifted.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time_by_the_rules(self.pairs_removed())
    }

    fn time_allowed(&self, pairs: usize) -> Option<Duration> {
        self.time_by_the_rules(pairs).filter(|_| !self.is_relaxed)
    }

    fn time_by_the_rules(&self, pairs: usize) -> Option<Duration> {
        let bonus = u64::from(self.rules.time_bonus) * pairs as u64;
        Some(Duration::from_secs(u64::from(self.rules.time_limit?.get()) + bonus))
    }

    pub fn pause(&mut self, now: Duration) {
        self.clock.stop(now);
    }

    pub fn resume(&mut self, now: Duration) {
        if self.status(now) == Status::Paused {
            self.clock.start(now);
        }
    }

    fn check_playing(&self, now: Duration) -> Result<(), Refusal> {
        if self.status(now) == Status::Playing { Ok(()) } else { Err(Refusal::NotPlaying) }
    }

    fn position_changed(&mut self, now: Duration) {
        self.tally.record(self.matches(), self.elapsed(now));
        self.step_times.resize(self.history.depth(), self.elapsed(now));
        self.ties.retain(|(_, pair)| pair.iter().all(|&tile| self.history.board().has(tile)));
        self.revision += 1;
        self.hint = None;
        self.hint_moves.clear();
        self.is_shuffle_futile = false;
        self.state.take();
        self.legal_moves.take();
        if self.board().is_won() {
            self.clock.stop(now);
        }
    }

    /// Removes a linked pair. Two tiles of different kinds are refused, and count as a wrong pair.
    /// In a lesson, a right pair with no line is tied.
    pub fn play(&mut self, next: Move, now: Duration) -> Result<Change, Refusal> {
        self.check_playing(now)?;
        let link = self.board().link(next);
        let kind_at = |pos| self.board().cell(pos).and_then(Cell::kind).map(Kind::number);
        if let (Err(MoveError::DifferentKinds), Some(first), Some(second)) = (&link, kind_at(next.0), kind_at(next.1)) {
            self.note(Act::WrongPair(first, second), now);
        }
        if link == Err(MoveError::NoLink) && self.style == Style::Lesson {
            self.tie(self.board().matching_pair(next)?, now);
            return Ok(Change::Tied(next));
        }
        let link = link?;
        self.make(Step::Match(self.board().matching_pair(next)?), now);
        Ok(Change::Matched(next, link))
    }

    /// How often `prop` has been used. Undoing a bomb or a shuffle gives it back.
    pub fn used(&self, prop: Prop) -> u32 {
        let done = self.history.done().iter();
        match prop {
            Prop::Hint => self.hints_used,
            Prop::Undo => self.undos_used,
            Prop::Bomb => done.filter(|step| matches!(step, Step::Bomb(_))).count() as u32,
            Prop::Shuffle => done.filter(|step| matches!(step, Step::Shuffle(_))).count() as u32,
        }
    }

    /// How many uses of `prop` are left; `None` when there is no limit.
    pub fn left(&self, prop: Prop) -> Option<u32> {
        Some(prop.limit(&self.rules)?.saturating_sub(self.used(prop)))
    }

    /// Whether `prop` can be used now, or why not. A shuffle passes until a search has shown that it cannot help.
    pub fn check(&self, prop: Prop, now: Duration) -> Result<(), Refusal> {
        self.check_playing(now)?;
        match prop {
            Prop::Hint if self.hint.is_some() => Ok(()),
            _ if self.left(prop) == Some(0) => Err(Refusal::NoneLeft(prop)),
            Prop::Hint if self.is_stuck() => Err(Refusal::CannotHelp(prop)),
            Prop::Bomb | Prop::Shuffle if self.board().has_ended_early() => Err(Refusal::CannotHelp(prop)),
            Prop::Bomb if !has_pair_free_of_ice(self.board()) => Err(Refusal::CannotHelp(prop)),
            Prop::Shuffle if self.is_shuffle_futile => Err(Refusal::CannotHelp(prop)),
            Prop::Undo if self.history.depth() == 0 => Err(Refusal::CannotHelp(prop)),
            Prop::Undo => self.check_time_at(self.history.depth() - 1, now),
            _ => Ok(()),
        }
    }

    /// Whether there would be time left without the bonus of the steps after `depth`.
    fn check_time_at(&self, depth: usize, now: Duration) -> Result<(), Refusal> {
        let pairs = self.history.done()[..depth].iter().filter(|step| !matches!(step, Step::Shuffle(_))).count();
        match self.time_allowed(pairs) {
            Some(allowed) if allowed <= self.clock.elapsed(now) => Err(Refusal::BonusSpent),
            _ => Ok(()),
        }
    }

    /// How many moves [`Game::rewind`] would take back now, or why it would refuse.
    pub fn check_rewind(&self, now: Duration) -> Result<usize, Refusal> {
        self.check_playing(now)?;
        if self.left(Prop::Undo) == Some(0) {
            return Err(Refusal::NoneLeft(Prop::Undo));
        }
        let depth = self.history.depth();
        let moves = match (self.outlook(), self.history.last_winnable(depth)) {
            (Outlook::Lost { moves_ago: Some(moves) }, _) => moves,
            // That a goal is out of reach is often too hard to prove until it has been missed.
            (Outlook::Lost { .. }, Some((winnable, _))) if self.board().has_ended_early() => depth - winnable,
            (outlook, _) => return Err(Refusal::NoMistake(outlook)),
        };
        self.check_time_at(self.history.depth() - moves, now)?;
        Ok(moves)
    }

    /// Takes back the last move, bomb or shuffle, with the time that it gained.
    pub fn undo(&mut self, now: Duration) -> Result<Change, Refusal> {
        self.check(Prop::Undo, now)?;
        self.take_back(1, now);
        Ok(Change::Undone)
    }

    /// Takes back everything since the last position that is known to be winnable, for one undo. See [`Outlook::Lost`].
    pub fn rewind(&mut self, now: Duration) -> Result<Change, Refusal> {
        let moves = self.check_rewind(now)?;
        self.take_back(moves, now);
        Ok(Change::Undone)
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone().is_empty()
    }

    /// Does again what was last undone. The undo stays spent.
    pub fn redo(&mut self, now: Duration) -> Result<Change, Refusal> {
        self.check_playing(now)?;
        let change = self.history.undone().first().ok_or(Refusal::NothingToRedo)?.change_on(self.board())?;
        self.make_again(now);
        Ok(change)
    }

    /// The hint given for this position. Asking for it again is free.
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    /// The hinted move, and after it the others that its [`Reason`] speaks of. Empty without a hint.
    pub fn hint_moves(&self) -> &[Move] {
        &self.hint_moves
    }

    /// Whether moves alone can still win, as far as the answers so far show.
    pub fn outlook(&self) -> Outlook {
        let depth = self.history.depth();
        match self.history.known(depth) {
            Known::Winnable(_) => Outlook::Winnable,
            Known::Nothing if self.board().is_won() || !self.board().has_ended_early() => Outlook::Unknown,
            Known::Nothing | Known::Lost => {
                Outlook::Lost { moves_ago: self.history.first_lost().map(|first| depth + 1 - first) }
            }
        }
    }

    /// The search that settles [`Game::outlook`], and on a stuck board whether a shuffle can help. It is free, and
    /// works while paused.
    pub fn ask_outlook(&self) -> Question {
        self.question(None)
    }

    /// The search for a hint, a bomb or a shuffle. Nothing is spent until its answer is accepted.
    pub fn ask(&self, prop: Prop, now: Duration) -> Result<Question, Refusal> {
        self.check(prop, now).map(|()| self.question(Some(prop)))
    }

    fn question(&self, prop: Option<Prop>) -> Question {
        // The same position draws the same luck, so undoing a bomb or a shuffle gains nothing.
        let seed = self.seed ^ scramble(self.history.depth() as u64);
        Question { history: self.history.clone(), revision: self.revision, seed, deal_depth: self.deal_depth, prop }
    }

    /// Applies an answer and spends its prop. A prop that could not do its job is not spent.
    ///
    /// An answer that does not fit the position, because it is late or damaged, is [`Refusal::Outdated`].
    pub fn accept(&mut self, answer: Answer, now: Duration) -> Result<Change, Refusal> {
        let Answer { revision, depth, learnt, reply } = answer;
        if revision != self.revision || depth != self.history.depth() || !self.history.learn_checked(learnt) {
            return Err(Refusal::Outdated);
        }
        match reply {
            Reply::Outlook { trap, is_shuffle_futile } => {
                if trap.is_some_and(|trap| !self.history.learn_trap(trap)) {
                    return Err(Refusal::Outdated);
                }
                self.is_shuffle_futile |= is_shuffle_futile;
                Ok(Change::Learnt)
            }
            Reply::Hint(moves, assurance) => self.accept_hint(&moves, assurance, now),
            Reply::Step(step, known) => self.accept_step(&step, known, now),
            Reply::CannotHelp(prop) => {
                self.check(prop, now)?;
                self.is_shuffle_futile |= prop == Prop::Shuffle;
                Err(Refusal::CannotHelp(prop))
            }
            Reply::OutOfTime(prop) => self.check(prop, now).and(Err(Refusal::OutOfTime)),
        }
    }

    fn accept_hint(&mut self, moves: &str, assurance: Assurance, now: Duration) -> Result<Change, Refusal> {
        self.check(Prop::Hint, now)?;
        // A free repeat may replace an unproved hint, but never a proved one.
        if let Some(given) = self.hint.filter(|given| given.assurance != Assurance::Unproved) {
            return Ok(Change::Hinted(given));
        }
        let is_first = self.hint.is_none();
        let hint = self.set_hint(moves, assurance).ok_or(Refusal::Outdated)?;
        if is_first {
            self.count_hint(now);
        }
        Ok(Change::Hinted(hint))
    }

    /// `None`, with nothing changed, unless the text begins with a legal move. The reason is what the moves show.
    fn set_hint(&mut self, moves: &str, assurance: Assurance) -> Option<Hint> {
        let moves = Move::parse_all(moves)?;
        let pair = *moves.first().filter(|&&pair| self.board().link(pair).is_ok())?;
        let mut hint = Hint { pair, assurance, reason: None };
        self.hint_moves = vec![pair];
        if let Some((reason, group)) = Reason::shown_by(&moves, self.board()).filter(|_| assurance != Assurance::Lost) {
            hint.reason = Some(reason);
            self.hint_moves = moves;
            self.history.lead_with(&group);
        }
        self.hint = Some(hint);
        self.hint
    }

    fn accept_step(&mut self, act: &Act, known: Known, now: Duration) -> Result<Change, Refusal> {
        let step = act.to_step(self.board()).ok_or(Refusal::Outdated)?;
        let (prop, change) = match step {
            Step::Bomb(pair) => (Prop::Bomb, Change::Bombed(self.board().move_of(pair))),
            Step::Shuffle(_) => (Prop::Shuffle, Change::Shuffled),
            Step::Match(_) | Step::Lift(_) => return Err(Refusal::Outdated),
        };
        self.check(prop, now)?;
        let mut after = self.board().clone();
        step.apply(&mut after);
        if !known.fits(&after) {
            return Err(Refusal::Outdated);
        }
        self.make(step, now);
        self.history.learn(self.history.depth(), known);
        Ok(change)
    }
}

/// Whether a bomb has anything to take.
fn has_pair_free_of_ice(board: &Board) -> bool {
    board.families().iter().any(|family| board.members(family).filter(|&tile| !board.is_frozen(tile)).count() >= 2)
}
