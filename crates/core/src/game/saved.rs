//! A game as data that can be stored. Restoring replays it, so a damaged one is refused and never trusted.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::history::{Known, Step};
use super::{Assurance, Clock, Game, Hint, Tally};
use crate::{Board, Grid, Level, Move};

/// A game at one moment, to be written with any serde format. See [`Game::save`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    /// The text of the dealt level.
    level: String,
    seed: u64,
    steps: Vec<SavedStep>,
    /// How many of the steps are done; the rest can be redone.
    done: usize,
    elapsed_ms: u64,
    hints_used: u32,
    undos_used: u32,
    points: Tally,
    /// The hint that is showing, and whether it is proved safe.
    hint: Option<(String, bool)>,
    /// The latest solution known, and the number of steps after which it starts.
    plan: Option<(usize, String)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum SavedStep {
    Match(String),
    Bomb(String),
    Shuffle(Vec<String>),
}

impl SavedStep {
    fn on(&self, board: &Board) -> Option<Step> {
        let pair = |text: &str| board.matching_pair(Move::parse(text)?).ok();
        match self {
            Self::Match(text) => pair(text).filter(|&pair| board.links(pair)).map(Step::Match),
            Self::Bomb(text) => pair(text).map(Step::Bomb),
            Self::Shuffle(rows) => {
                let (new, old) = (Grid::from_text_rows(rows).ok()?, board.to_grid());
                let same_cells = new.size() == old.size()
                    && old.iter().all(|(pos, cell)| cell.kind().is_some() == new[pos].kind().is_some());
                (same_cells && new.kind_counts() == old.kind_counts()).then(|| Step::Shuffle(new.into()))
            }
        }
    }
}

impl Game {
    /// The level as it was dealt, with its solution if one is known. It has no title.
    pub fn dealt_level(&self) -> Level {
        let start = self.history.board_at(0);
        let solution = if let Known::Winnable(plan) = self.history.known(0) { start.moves_of(plan) } else { None };
        Level { rules: self.rules, solution, ..Level::new(start.to_grid()) }
    }

    pub fn save(&self, now: Duration) -> SavedGame {
        let mut board = self.history.board_at(0);
        let steps = self.history.done().iter().chain(self.history.undone()).map(|step| {
            let saved = match step {
                Step::Match(pair) => SavedStep::Match(board.move_of(*pair).to_string()),
                Step::Bomb(pair) => SavedStep::Bomb(board.move_of(*pair).to_string()),
                Step::Shuffle(grid) => SavedStep::Shuffle(grid.text_rows()),
            };
            step.apply(&mut board);
            saved
        });
        let plan = self.history.last_winnable(self.history.depth());
        SavedGame {
            level: self.dealt_level().to_ron(),
            seed: self.seed,
            steps: steps.collect(),
            done: self.history.depth(),
            elapsed_ms: self.elapsed(now).as_millis().try_into().unwrap_or(u64::MAX),
            hints_used: self.hints_used,
            undos_used: self.undos_used,
            points: self.tally.clone(),
            hint: self.hint.map(|hint| (hint.pair.to_string(), hint.assurance == Assurance::Safe)),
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
        game.history.go_back_to(Some(saved.done).filter(|&done| done <= saved.steps.len())?);
        if let Some((depth, moves)) = saved.plan.as_ref().filter(|(depth, _)| *depth <= saved.done)
            && let Some(plan) = Move::parse_all(moves).and_then(|moves| game.history.board_at(*depth).replay(&moves))
        {
            game.history.learn(*depth, Known::Winnable(plan.into()));
        }
        game.clock = Clock::stopped_at(Duration::from_millis(saved.elapsed_ms));
        (game.hints_used, game.undos_used, game.tally) = (saved.hints_used, saved.undos_used, saved.points.clone());
        game.position_changed(Duration::ZERO);
        game.hint = saved.hint.as_ref().and_then(|(pair, is_safe)| {
            let pair = Move::parse(pair).filter(|&pair| game.board().link(pair).is_ok())?;
            Some(Hint { pair, assurance: if *is_safe { Assurance::Safe } else { Assurance::Unproved } })
        });
        Some(game)
    }
}
