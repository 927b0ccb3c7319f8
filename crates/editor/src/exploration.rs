//! Playing moves on the canvas without editing, with the move map of each position.

use std::time::Duration;

use egui::Context;
use llk_core::measure::MoveMap;
use llk_core::{Board, Level, Move, Pos};
use llk_ui::platform::Task;

use crate::loss::Loss;

/// The first map comes soon. A second follows where that left moves unknown.
const MAP_TIMES: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(5)];
const EXPLAINING_TIME: Duration = Duration::from_secs(5);

enum Finding {
    Map(Box<MoveMap>),
    WhyLost(Loss),
}

pub struct Exploration {
    pub level: Level,
    pub played: Vec<Move>,
    /// The position after `played`.
    pub board: Board,
    /// The first tile of the next move.
    pub picked: Option<Pos>,
    /// `None` until it has been worked out.
    pub map: Option<MoveMap>,
    pub why_lost: Option<Loss>,
    task: Task<Finding>,
}

impl Exploration {
    pub fn new(ctx: &Context, level: Level, played: Vec<Move>) -> Self {
        let mut board = level.board();
        let played: Vec<Move> = played.into_iter().take_while(|&next| board.play(next).is_ok()).collect();
        let task = study(ctx, level.clone(), played.clone(), board.clone());
        Self { level, played, board, picked: None, map: None, why_lost: None, task }
    }

    pub fn poll(&mut self) {
        while let Some(finding) = self.task.poll() {
            match finding {
                Finding::Map(map) => self.map = Some(*map),
                Finding::WhyLost(loss) => self.why_lost = Some(loss),
            }
        }
    }

    /// Picks a tile, or plays it with the one that is picked. `None` is a click beside the grid.
    pub fn click(&mut self, ctx: &Context, at: Option<Pos>) {
        let tile = at.filter(|&pos| self.board.cell(pos).is_some_and(|cell| cell.is_tile()));
        match (self.picked, tile) {
            (Some(first), Some(second)) if self.board.link(Move(first, second)).is_ok() => {
                *self = Self::new(ctx, self.level.clone(), [&self.played[..], &[Move(first, second)]].concat());
            }
            (picked, _) => self.picked = tile.filter(|_| picked != tile),
        }
    }

    pub fn take_back(&mut self, ctx: &Context) {
        if let Some((_, before)) = self.played.split_last() {
            *self = Self::new(ctx, self.level.clone(), before.to_vec());
        }
    }
}

fn study(ctx: &Context, level: Level, played: Vec<Move>, board: Board) -> Task<Finding> {
    Task::stream(ctx, move |budget, send| {
        for time in MAP_TIMES {
            let Some(map) = llk_core::move_map(&level, &played, &budget.clone().with_time(time)) else { return };
            send(Finding::Map(Box::new(map.clone())));
            if let Some(loss) = Loss::find(&level, &played, &board, &map, &budget.clone().with_time(EXPLAINING_TIME)) {
                send(Finding::WhyLost(loss));
            }
            if map.count(llk_core::Fate::Unknown) == 0 {
                return;
            }
        }
    })
}
