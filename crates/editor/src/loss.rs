//! Why a position is lost, in few enough tiles to take in.

use llk_core::board::{self, State};
use llk_core::game::Harm;
use llk_core::make::OutOfReach;
use llk_core::measure::MoveMap;
use llk_core::{Board, Budget, Explanation, Fate, Gravity, Level, Move, Pos};

pub enum Loss {
    NoMoves,
    /// These few tiles block each other, and cannot all go.
    Blockers(Vec<Pos>),
    /// Walls or stones keep these few tiles from pairing up.
    WalledOff(Vec<Pos>),
    /// The move of this number, from 1, took two tiles that others of their kind needed as partners.
    Partners {
        move_number: usize,
        /// All those others, or none: they may be too many, or some may have gone since.
        others: Vec<Pos>,
    },
    MoveLimit,
    /// With the cells of those goals.
    OutOfReach(OutOfReach, Vec<Pos>),
    /// It is proved, and no few tiles are known to be the cause.
    Unexplained,
}

impl Loss {
    /// `map` is that of `board`, the position after `played`. `None` unless it is proved lost.
    pub fn find(level: &Level, played: &[Move], board: &Board, map: &MoveMap, budget: &Budget) -> Option<Self> {
        if map.fate() != Fate::Losing {
            return None;
        }
        // Where things slide, only a goal can be to blame by itself.
        let cause = if board.state() == State::Lost(board::Loss::MoveLimit) {
            Some(Self::MoveLimit)
        } else if board.has_goals() {
            blockers(map, budget)
        } else if level.rules.gravity == Gravity::Off {
            blockers(map, budget).or_else(|| partners(level, played, board, budget))
        } else {
            None
        };
        Some(cause.unwrap_or(if map.moves().is_empty() { Self::NoMoves } else { Self::Unexplained }))
    }

    pub fn marked(&self) -> &[Pos] {
        match self {
            Self::Blockers(tiles)
            | Self::WalledOff(tiles)
            | Self::Partners { others: tiles, .. }
            | Self::OutOfReach(_, tiles) => tiles,
            Self::NoMoves | Self::MoveLimit | Self::Unexplained => &[],
        }
    }
}

fn blockers(map: &MoveMap, budget: &Budget) -> Option<Loss> {
    match map.explain(budget)? {
        Explanation::Blockers(tiles) if tiles.len() <= Harm::MOST_TILES => Some(Loss::Blockers(tiles)),
        Explanation::WalledOff(tiles) if tiles.len() <= Harm::MOST_TILES => Some(Loss::WalledOff(tiles)),
        Explanation::OutOfReach(goals) => {
            let cells = [&goals.targets[..], &goals.fuses].concat();
            Some(Loss::OutOfReach(goals, cells))
        }
        Explanation::Blockers(_) | Explanation::WalledOff(_) | Explanation::BestAttempt { .. } => None,
    }
}

/// Where nothing slides, a move loses only because every win pairs its two tiles with others.
fn partners(level: &Level, played: &[Move], board: &Board, budget: &Budget) -> Option<Loss> {
    let fatal = fatal_move(level, played, budget)?;
    let kind = level.grid[played[fatal].0].kind()?;
    let mut others: Vec<Pos> = board.to_grid().places_of_kind(kind).collect();
    let has_lost_some = played[fatal + 1..].iter().any(|later| level.grid[later.0].kind() == Some(kind));
    if has_lost_some || others.len() > Harm::MOST_TILES {
        others.clear();
    }
    Some(Loss::Partners { move_number: fatal + 1, others })
}

/// The index of the move that left the last winning position.
fn fatal_move(level: &Level, played: &[Move], budget: &Budget) -> Option<usize> {
    for index in (0..played.len()).rev() {
        match llk_core::move_map(level, &played[..index], budget)?.fate() {
            Fate::Winning => return Some(index),
            Fate::Losing => {}
            _ => return None,
        }
    }
    None
}
