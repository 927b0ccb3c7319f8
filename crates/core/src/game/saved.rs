//! A game as data that can be stored. Restoring replays it, so a damaged one is refused and never trusted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::act::Act;
use super::clock::{Clock, milliseconds};
use super::history::Known;
use super::log::Deed;
use super::score::Tally;
use super::step::Step;
use super::terms::Assurance;
use crate::level::{Annotations, DealRules, Faces};
use crate::measure::Brief;
use crate::{Board, Cell, Grid, Kind, Level, Move};

/// A game at one moment, to be written with any serde format. See [`Game::save`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    /// The text of the dealt level.
    level: String,
    seed: u64,
    #[serde(default)]
    id: Option<u64>,
    #[serde(default)]
    deeds: Vec<Deed>,
    /// Release 0.1 stored these four in the place of the deeds.
    #[serde(default, skip_serializing)]
    steps: Vec<TextStep>,
    /// How many of the steps are done; the rest can be redone.
    #[serde(default, skip_serializing)]
    done: usize,
    /// When each step that is done was made.
    #[serde(default, skip_serializing)]
    times_ms: Vec<u64>,
    #[serde(default, skip_serializing)]
    is_relaxed: bool,
    elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_retry: bool,
    #[serde(default)]
    brief: Brief,
    hints_used: u32,
    undos_used: u32,
    points: Tally,
    /// The hint that is showing, and whether it is proved safe.
    hint: Option<(String, bool)>,
    /// The moves of the hint's group, if there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hint_moves: Option<String>,
    /// The latest solution known, and the number of steps after which it starts.
    plan: Option<(usize, String)>,
}

#[derive(Clone, Debug, Deserialize)]
enum TextStep {
    Match(String),
    Bomb(String),
    Shuffle(Vec<String>),
}

impl TextStep {
    fn on(&self, board: &Board) -> Option<Step> {
        match self {
            Self::Match(text) => Step::checked_match(board, Move::parse(text)?),
            Self::Bomb(text) => Step::checked_bomb(board, Move::parse(text)?),
            Self::Shuffle(rows) => Step::checked_shuffle(board, Grid::from_text_rows(rows).ok()?),
        }
    }
}

impl Game {
    /// The level as it was dealt, with its solution if one is known. It has no title, look or faces.
    pub fn dealt_level(&self) -> Level {
        let start = self.history.board_at(0);
        let solution = if let Known::Winnable(plan) = self.history.known(0) { start.moves_of(plan) } else { None };
        // Every field is named, so that a new one is not lost from saved games unnoticed.
        Level {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            style: self.style,
            backdrop: None,
            tile_set: None,
            rules: self.rules,
            deal: DealRules { depth: self.deal_depth, ..DealRules::default() },
            faces: Faces::default(),
            win_message: String::new(),
            grid: start.to_grid(),
            solution,
            annotations: Annotations::default(),
        }
    }

    /// The kind that each `?` of `level` was dealt, in reading order. `None` if this is no game of it.
    pub fn dealt_kinds(&self, level: &Level) -> Option<Vec<u16>> {
        let start = self.history.board_at(0);
        level.grid.dealt_places().map(|pos| start.cell(pos).and_then(Cell::kind).map(Kind::number)).collect()
    }

    pub fn save(&self, now: Duration) -> SavedGame {
        let plan = self.history.last_winnable(self.history.depth());
        SavedGame {
            level: self.dealt_level().to_ron(),
            seed: self.seed,
            id: Some(self.id),
            deeds: self.deeds().to_vec(),
            steps: Vec::new(),
            done: 0,
            times_ms: Vec::new(),
            is_relaxed: false,
            elapsed_ms: milliseconds(self.elapsed(now)),
            is_retry: self.is_retry,
            brief: self.brief,
            hints_used: self.hints_used,
            undos_used: self.undos_used,
            points: self.tally.clone(),
            hint: self.hint.map(|hint| (hint.pair.to_string(), hint.assurance == Assurance::Safe)),
            hint_moves: (self.hint_moves.len() > 1).then(|| Move::write_all(&self.hint_moves)),
            plan: plan.and_then(|(depth, plan)| {
                Some((depth, Move::write_all(&self.history.board_at(depth).moves_of(&plan)?)))
            }),
        }
    }

    /// The game as it was saved, paused. `None` if it does not replay.
    pub fn restore(saved: &SavedGame) -> Option<Self> {
        let mut game = Self::new(&Level::from_ron(&saved.level).ok()?, saved.seed, Duration::ZERO)?;
        game.replay_first_release(saved)?;
        for deed in &saved.deeds {
            game.do_again(deed, false)?;
        }
        if let Some((depth, moves)) = saved.plan.as_ref().filter(|(depth, _)| *depth <= game.history.depth())
            && let Some(plan) = Move::parse_all(moves).and_then(|moves| game.history.board_at(*depth).replay(&moves))
        {
            game.history.learn(*depth, Known::Winnable(plan.into()));
        }
        game.clock = Clock::stopped_at(Duration::from_millis(saved.elapsed_ms));
        game.id = saved.id.unwrap_or(saved.seed);
        game.is_retry = saved.is_retry;
        game.brief = saved.brief;
        game.hints_used = saved.hints_used;
        game.undos_used = saved.undos_used;
        game.tally = saved.points.clone();
        game.position_changed(Duration::ZERO);
        if let Some((pair, is_safe)) = &saved.hint {
            let assurance = if *is_safe { Assurance::Safe } else { Assurance::Unproved };
            game.set_hint(saved.hint_moves.as_ref().unwrap_or(pair), assurance);
        }
        Some(game)
    }

    fn replay_first_release(&mut self, saved: &SavedGame) -> Option<()> {
        let undone = saved.steps.len().checked_sub(saved.done)?;
        if saved.is_relaxed && self.rules.time_limit.is_some() {
            self.lift_countdown(Duration::ZERO);
        }
        // Its first games kept no times, and are taken to have had an even pace.
        let evenly = (1..=saved.done as u64).map(|step| saved.elapsed_ms / saved.done as u64 * step);
        let fits = saved.times_ms.len() == saved.done
            && saved.times_ms.is_sorted()
            && saved.times_ms.last() <= Some(&saved.elapsed_ms);
        let times_ms = if fits { saved.times_ms.clone() } else { evenly.collect() };
        let mut now = Duration::ZERO;
        for (index, step) in saved.steps.iter().enumerate() {
            now = times_ms.get(index).map_or(now, |&time| Duration::from_millis(time));
            self.make(step.on(self.board())?, now);
        }
        if undone > 0 {
            self.take_back(undone, now);
        }
        // It did not store when hints were taken, and a result has to show that they were.
        for _ in saved.steps.iter().take(saved.hints_used as usize) {
            self.note(Act::Hint, now);
        }
        Some(())
    }
}
