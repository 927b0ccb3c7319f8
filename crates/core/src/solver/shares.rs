//! How many steps each search gets in a turn. `None` sits the turn out.

use super::search::{Job, Search};
use super::walk::Walk;
use crate::board::Family;

pub(super) struct Turn<'a> {
    pub job: Job<'a>,
    /// From 0.
    pub number: u32,
}

impl Turn<'_> {
    /// In tiles.
    const LARGE: u64 = 400;

    /// The steps for the walk, and for the complete search.
    fn walk_and_complete(&self) -> (u64, u64) {
        let Job { board, head_start, worker, .. } = self.job;
        let (tiles, turn) = (board.tile_count() as u64 + 10, u64::from(self.number.min(1_000)));
        // With few copies of a kind the proving search is the better bet as time goes on; with many, the walk.
        // Every second worker bets the other way.
        let is_crowded = board.tile_count() > 5 * board.families().len();
        let (walk, complete) = match turn {
            _ if board.has_goals() => (0, 50 * (turn + 1)),
            _ if !Walk::is_sound_for(board.features()) => (0, 500 * (turn + 1)),
            // Only the pairing search can keep to what is left of a solution.
            _ if !head_start.pairs.is_empty() => (10 * turn, 100 * (turn + 1)),
            // One game, then one relaxed game: between them they decide half of all boards.
            0 => (2, 4),
            1 => (40, 40),
            // A large board that outlasts the relaxed game is far more often won by the walk than proved.
            _ if tiles > Self::LARGE && worker % 2 == 0 => (50 * turn, 8 * turn),
            _ if is_crowded == (worker % 2 == 1) => (20, 50 * turn),
            _ => (30 * turn, 15 * turn),
        };
        (walk * tiles, complete * tiles)
    }

    /// One game decides most layouts, and is how they are dealt. Goals are more often missed.
    pub fn for_chance(&self) -> Option<u64> {
        let board = self.job.board;
        (board.has_wild_tiles() && (self.number == 0 || board.has_goals())).then_some(u64::MAX)
    }

    pub fn for_beam(&self) -> Option<u64> {
        self.job.board.has_goals().then(|| 6 * self.walk_and_complete().1)
    }

    /// Only the first worker has it. The beam has the first turn to itself, since its solutions are shorter.
    pub fn for_unhurried(&self) -> Option<u64> {
        (self.job.board.has_goals() && self.job.worker == 0 && self.number > 0).then(|| self.walk_and_complete().1)
    }

    pub fn for_walk(&self) -> Option<u64> {
        Some(self.walk_and_complete().0)
    }

    pub fn for_complete(&self) -> Option<u64> {
        Some(self.walk_and_complete().1)
    }

    /// For steered games, and as many again for knots.
    pub fn for_steering(&self) -> Option<u64> {
        const FEW_WILD_TILES: usize = 16;
        let (board, complete) = (self.job.board, self.walk_and_complete().1);
        let wild_tiles = board.families().last().filter(|family| family.kind.is_none()).map_or(0, Family::len);
        let has_obstacles = board.features().has_walls || board.features().has_stones;
        match wild_tiles {
            // With so many moves the other searches get nowhere.
            FEW_WILD_TILES.. if board.tiles_slide() => Some(4 * complete),
            1.. if board.tiles_slide() => Some(complete / 2),
            _ if board.tiles_slide() && !self.job.head_start.line.is_empty() => Some(complete / 2),
            _ if self.number < 2 => None,
            FEW_WILD_TILES.. => Some(complete / 2),
            _ if board.tiles_slide() && has_obstacles => Some(complete / 8),
            _ => None,
        }
    }

    /// Only the first worker has the sets. They sit out the first turn, which decides the easy boards.
    pub fn for_sets(&self) -> Option<u64> {
        (self.job.worker == 0 && self.number > 0).then(|| 2 * self.walk_and_complete().1)
    }
}
