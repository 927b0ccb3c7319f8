//! A won game that a friend can try to beat, on the very same deal.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::act::filled;
use super::history::Known;
use super::playback::Playback;
use super::recording::{Pairs, Recording};
use super::score::Score;
use super::terms::{Change, Prop, Status};
use crate::format::code::{self, Cargo};
use crate::format::write;
use crate::level::Faces;
use crate::measure::Brief;
use crate::{Cell, Level, ReadError};

/// What most chats take as one message.
const SHORT_CODE: usize = 1_000;

/// The contents of a code, in postcard's format. The fields and their order never change.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Packed {
    name: String,
    /// Before dealing, as compact RON.
    level: String,
    /// The level's record id, if it had faces that are left out.
    record_id: Option<String>,
    seed: u64,
    /// The kind of each `?`, in reading order.
    dealt: Vec<u16>,
    recording: Recording,
    /// For hints, where the rival's own moves are no solution.
    solution: Option<Pairs>,
}

/// A deal, and the game in which a rival won it. Its moves are checked; its times are taken on trust.
///
/// ```
/// use std::time::Duration;
///
/// use llk_core::{Challenge, Game, Level, Move, Pos};
///
/// let (level, now) = (Level::new("1 1".parse()?), Duration::from_secs(4));
/// let mut game = Game::new(&level, 0, Duration::ZERO).ok_or("not playable")?;
/// game.play(Move(Pos::new(0, 0), Pos::new(0, 1)), now)?;
///
/// let code = Challenge::new(&level, &game, "Me").ok_or("not won")?.to_code();
/// let received = Challenge::from_code(&format!("Beat this: {code}"))?;
/// assert_eq!((received.time(), received.score()), (now, game.score(now)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Challenge {
    packed: Packed,
    level: Level,
    dealt: Level,
    won: Game,
    playback: Arc<Playback>,
}

impl Challenge {
    pub const MAX_NAME_CHARS: usize = 40;

    /// `None` unless `game` is won, not relaxed, and of a deal of `level`. `name` is the winner's, and may be empty.
    ///
    /// Pictures are left out, to keep the code short. So are the description, and then other faces and the win message,
    /// if that brings it under 1,000 characters.
    pub fn new(level: &Level, game: &Game, name: &str) -> Option<Self> {
        Self::of_level_with_id(level, &level.record_id(), game, name)
    }

    /// The challenge that goes back, after `game` has won this deal. Whoever has the faces that this one
    /// [lacks](Self::lacks_faces) can still put them in.
    pub fn answer(&self, game: &Game, name: &str) -> Option<Self> {
        Self::of_level_with_id(&self.level, &self.whole_id(), game, name)
    }

    /// `whole_id` is the record id that `level` has with all its faces.
    fn of_level_with_id(level: &Level, whole_id: &str, game: &Game, name: &str) -> Option<Self> {
        if game.status(Duration::ZERO) != Status::Won || game.is_relaxed {
            return None;
        }
        let start = game.history.board_at(0);
        let is_aided = game.history.last_prop_depth() > 0;
        let mut packed = Packed {
            name: name.trim().chars().take(Self::MAX_NAME_CHARS).collect(),
            level: String::new(),
            record_id: None,
            seed: game.seed,
            dealt: game.dealt_kinds(level)?,
            recording: Recording::of(game),
            solution: match game.history.known(0) {
                Known::Winnable(plan) if is_aided => Some(Pairs::of_solution(start, plan)),
                _ => None,
            },
        };
        let mut sent = Level { faces: level.faces.without_pictures(), solution: None, ..level.clone() };
        let mut choices = vec![packed.carrying(&sent, whole_id)];
        sent.description.clear();
        choices.push(packed.carrying(&sent, whole_id));
        packed.solution = None;
        choices.push(packed.carrying(&sent, whole_id));
        sent.faces = Faces::default();
        choices.push(packed.carrying(&sent, whole_id));
        sent.win_message.clear();
        choices.push(packed.carrying(&sent, whole_id));
        let chosen = choices.iter().position(|choice| choice.to_code().len() < SHORT_CODE).unwrap_or(0);
        let mut challenge = Self::replayed(choices.swap_remove(chosen)).ok()?;
        challenge.fill_from(level);
        Some(challenge)
    }

    /// One line, which [`Self::from_code`] and [`open`](crate::open()) read.
    pub fn to_code(&self) -> String {
        self.packed.to_code()
    }

    /// Reads the first code in `text`, and replays its game.
    pub fn from_code(text: &str) -> Result<Self, ReadError> {
        match code::decode(text)? {
            (Cargo::Challenge, contents) => Self::unpack(&contents),
            (Cargo::Level | Cargo::Pack | Cargo::Result, _) => Err(ReadError::FalseChallenge),
        }
    }

    pub(crate) fn unpack(contents: &[u8]) -> Result<Self, ReadError> {
        Self::replayed(postcard::from_bytes(contents).or(Err(ReadError::DamagedCode))?)
    }

    fn replayed(mut packed: Packed) -> Result<Self, ReadError> {
        packed.name = packed.name.chars().take(Self::MAX_NAME_CHARS).collect();
        let level = Level::from_ron(&packed.level)?;
        let replay = || {
            let grid = filled(level.grid.clone(), Cell::is_dealt, &packed.dealt)?;
            let mut dealt = Level { grid, ..level.clone() };
            dealt.solution = packed.solution.as_ref().unwrap_or(packed.recording.pairs()).to_solution(dealt.board());
            let won = packed.recording.replay(Game::new(&dealt, packed.seed, Duration::ZERO)?)?;
            Some((dealt, won))
        };
        let (dealt, won) = replay().ok_or(ReadError::FalseChallenge)?;
        Ok(Self { packed, level, dealt, playback: Arc::new(won.playback()), won })
    }

    /// The rival's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.packed.name
    }

    /// As its author made it, with any `?`.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// As the rival was dealt it.
    pub fn dealt(&self) -> &Level {
        &self.dealt
    }

    /// With this seed a [`Game`] has the rival's luck with bombs and shuffles.
    pub fn seed(&self) -> u64 {
        self.packed.seed
    }

    /// Whether the level has faces that the code had no room for.
    pub fn lacks_faces(&self) -> bool {
        self.packed.record_id.as_ref().is_some_and(|id| *id != self.level.record_id())
    }

    /// Puts back the faces, the win message and the description that the code left out, if `level` is the one that it
    /// was made from.
    pub fn take_faces_from(&mut self, level: &Level) -> bool {
        // Many levels share a plain layout, and only their titles tell them apart.
        let is_told_apart = !level.faces.is_empty() || level.title == self.level.title;
        let is_the_one = is_told_apart && level.record_id() == self.whole_id();
        if is_the_one {
            self.fill_from(level);
        }
        is_the_one
    }

    pub(crate) fn won_game(&self) -> &Game {
        &self.won
    }

    /// The record id of its level with all its faces.
    pub(crate) fn whole_id(&self) -> String {
        self.packed.record_id.clone().unwrap_or_else(|| self.level.record_id())
    }

    fn fill_from(&mut self, whole: &Level) {
        for level in [&mut self.level, &mut self.dealt] {
            level.faces = whole.faces.clone();
            if level.win_message.is_empty() {
                level.win_message.clone_from(&whole.win_message);
            }
            if level.description.is_empty() {
                level.description.clone_from(&whole.description);
            }
        }
    }

    pub fn time(&self) -> Duration {
        self.won.elapsed(Duration::ZERO)
    }

    pub fn score(&self) -> Score {
        self.won.score(Duration::ZERO)
    }

    /// How often the rival used `prop`.
    pub fn used(&self, prop: Prop) -> u32 {
        self.won.used(prop)
    }

    /// The rival's game. What was undone is not in it.
    pub fn playback(&self) -> &Arc<Playback> {
        &self.playback
    }

    /// How many tiles the rival still [had to remove](crate::Board::tiles_to_go) at this playing time.
    pub fn tiles_left_at(&self, elapsed: Duration) -> usize {
        let made = self.playback.steps().iter().take_while(|step| step.at <= elapsed);
        if self.won.board().target_count() > 0 {
            return self.playback.board_after(made.count()).targets_left();
        }
        self.won.opening_tiles - 2 * made.filter(|step| step.change != Change::Shuffled).count()
    }

    /// The rival's stars, given the brief of the deal, which a challenge does not carry.
    pub fn stars(&self, brief: Brief) -> u8 {
        let is_over_par = brief.par.is_some_and(|par| self.won.pairs_removed() > par as usize);
        self.score().stars - u8::from(is_over_par && self.won.may_earn_third_star(Duration::ZERO))
    }
}

impl Packed {
    /// `sent` is as much of the level with `whole_id` as goes into the code.
    fn carrying(&self, sent: &Level, whole_id: &str) -> Self {
        let record_id = (sent.record_id() != whole_id).then(|| whole_id.to_owned());
        Self { level: write::compact(sent), record_id, ..self.clone() }
    }

    fn to_code(&self) -> String {
        code::encode(Cargo::Challenge, &postcard::to_allocvec(self).expect("writing to memory cannot fail"))
    }
}
