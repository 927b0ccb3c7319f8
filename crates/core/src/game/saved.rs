//! A game as data that can be stored. Restoring replays it, so a damaged one is refused and never trusted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Game;
use super::clock::{Clock, milliseconds};
use super::history::Known;
use super::score::Tally;
use super::step::Step;
use super::step_list::StepList;
use super::terms::Assurance;
use crate::level::{Annotations, DealRules, Faces};
use crate::{Board, Grid, Level, Move};

/// A game at one moment, to be written with any serde format. See [`Game::save`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    /// The text of the dealt level.
    level: String,
    seed: u64,
    #[serde(default)]
    step_list: StepList,
    /// Release 0.1 stored these in its place.
    #[serde(default, skip_serializing)]
    steps: Vec<TextStep>,
    /// How many of the steps are done; the rest can be redone.
    done: usize,
    elapsed_ms: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_relaxed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_retry: bool,
    /// When each step that is done was made.
    #[serde(default)]
    times_ms: Vec<u64>,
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
    /// The level as it was dealt, with its solution if one is known. It has no title and no faces.
    pub fn dealt_level(&self) -> Level {
        let start = self.history.board_at(0);
        let solution = if let Known::Winnable(plan) = self.history.known(0) { start.moves_of(plan) } else { None };
        // Every field is named, so that a new one is not lost from saved games unnoticed.
        Level {
            title: String::new(),
            author: String::new(),
            description: String::new(),
            rules: self.rules,
            deal: DealRules { depth: self.deal_depth, ..DealRules::default() },
            faces: Faces::default(),
            win_message: String::new(),
            grid: start.to_grid(),
            solution,
            annotations: Annotations::default(),
        }
    }

    pub fn save(&self, now: Duration) -> SavedGame {
        let steps = self.history.done().iter().chain(self.history.undone());
        let plan = self.history.last_winnable(self.history.depth());
        SavedGame {
            level: self.dealt_level().to_ron(),
            seed: self.seed,
            step_list: StepList::new(self.history.board_at(0), steps),
            steps: Vec::new(),
            done: self.history.depth(),
            elapsed_ms: milliseconds(self.elapsed(now)),
            is_relaxed: self.is_relaxed,
            is_retry: self.is_retry,
            times_ms: self.step_times.iter().copied().map(milliseconds).collect(),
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
        for step in &saved.steps {
            game.history.push(step.on(game.board())?);
        }
        for step in saved.step_list.replay(game.board().clone())? {
            game.history.push(step);
        }
        if saved.done > game.history.depth() {
            return None;
        }
        game.history.go_back_to(saved.done);
        if let Some((depth, moves)) = saved.plan.as_ref().filter(|(depth, _)| *depth <= saved.done)
            && let Some(plan) = Move::parse_all(moves).and_then(|moves| game.history.board_at(*depth).replay(&moves))
        {
            game.history.learn(*depth, Known::Winnable(plan.into()));
        }
        game.clock = Clock::stopped_at(Duration::from_millis(saved.elapsed_ms));
        game.is_relaxed = saved.is_relaxed && game.rules.time_limit.is_some();
        game.is_retry = saved.is_retry;
        game.hints_used = saved.hints_used;
        game.undos_used = saved.undos_used;
        // Older releases kept no times, so those games are taken to have had an even pace.
        let evenly = (1..=saved.done as u64).map(|step| saved.elapsed_ms / saved.done as u64 * step);
        let fits = saved.times_ms.len() == saved.done
            && saved.times_ms.is_sorted()
            && saved.times_ms.last() <= Some(&saved.elapsed_ms);
        let times_ms = if fits { saved.times_ms.clone() } else { evenly.collect() };
        game.step_times = times_ms.into_iter().map(Duration::from_millis).collect();
        game.tally = saved.points.clone();
        game.position_changed(Duration::ZERO);
        if let Some((pair, is_safe)) = &saved.hint {
            let assurance = if *is_safe { Assurance::Safe } else { Assurance::Unproved };
            game.set_hint(saved.hint_moves.as_ref().unwrap_or(pair), assurance);
        }
        Some(game)
    }
}
