//! How one level was played by everyone.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::attempt::Attempt;
use super::table::Table;
use crate::{Budget, Cell, Grid, Move, Pos};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// The people who have an attempt at it.
    pub players: usize,
    pub winners_at_first_attempt: usize,
    pub attempts: usize,
    /// Of each winner's first win, from the fastest. Later wins are of a level that they knew.
    pub winning_times: Vec<Duration>,
}

impl Statistics {
    pub fn winners(&self) -> usize {
        self.winning_times.len()
    }

    pub fn median_time(&self) -> Option<Duration> {
        let times = &self.winning_times;
        Some((*times.get(times.len() / 2)? + times[(times.len() - 1) / 2]) / 2)
    }
}

impl Table {
    pub fn statistics(&self, column: usize) -> Statistics {
        let mut statistics = Statistics::default();
        for attempts in self.rows.iter().map(|row| row.attempts(column)) {
            let Some(first) = attempts.first() else { continue };
            statistics.players += 1;
            statistics.attempts += attempts.len();
            statistics.winners_at_first_attempt += usize::from(first.summary.is_won());
            let first_win = attempts.iter().find(|attempt| attempt.summary.is_won());
            statistics.winning_times.extend(first_win.map(|attempt| attempt.summary.time));
        }
        statistics.winning_times.sort_unstable();
        statistics
    }
}

/// A match that is proved to have lost games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LosingMove {
    /// The cells where its tiles were dealt.
    pub pair: Move,
    /// In how many attempts.
    pub count: usize,
}

/// The top left corner of what is not a hole.
fn corner(grid: &Grid) -> (i32, i32) {
    let least = |part: fn(Pos) -> u8| grid.places(|cell| cell != Cell::Hole).map(part).min().unwrap_or(0).into();
    (least(|pos| pos.row), least(|pos| pos.col))
}

/// The [losing moves](crate::game::Playback::losing_moves) of these attempts at one level, from the commonest. They are
/// named on `grid`, which may have other empty margins than what was played. Each attempt gets the whole `budget`.
pub fn losing_moves(attempts: &[Arc<Attempt>], grid: &Grid, budget: &Budget) -> Vec<LosingMove> {
    let (mut counts, own) = (BTreeMap::new(), corner(grid));
    for attempt in attempts.iter().take_while(|_| !budget.is_cancelled()) {
        let theirs = corner(&attempt.level.layout.grid);
        let moved =
            |pos: Pos| grid.size().pos(i32::from(pos.row) + own.0 - theirs.0, i32::from(pos.col) + own.1 - theirs.1);
        for Move(first, second) in attempt.game().map_or_else(Vec::new, |game| game.playback().losing_moves(budget)) {
            if let Some(cells) = moved(first).zip(moved(second)) {
                *counts.entry(cells).or_insert(0) += 1;
            }
        }
    }
    let mut moves: Vec<_> = counts.into_iter().map(|((a, b), count)| LosingMove { pair: Move(a, b), count }).collect();
    moves.sort_by_key(|losing| std::cmp::Reverse(losing.count));
    moves
}
