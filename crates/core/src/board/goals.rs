//! Targets, fuses and the move limit: who carries the marks, and what counting shows about being in time.

use std::sync::Arc;

use super::features::Features;
use super::tiles::Tile;
use super::{Board, Setting};
use crate::level::Marks;
use crate::level::rules::Mechanics;
use crate::{Grid, Pos};

/// The marks that slide with their tiles, which is all but ice. Fuses are as long as they were at the start.
#[derive(Debug)]
pub(super) struct Carried {
    by_tile: Vec<Marks>,
    targets: Vec<Tile>,
    /// The shortest first.
    fuses: Vec<Due>,
}

/// A tile that has to be gone after so many removals from the start of the game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Due {
    pub tile: Tile,
    pub deadline: usize,
}

impl Carried {
    /// `places` are those of the tiles, and `all` is every mark on `grid`.
    pub fn of(grid: &Grid, all: Marks, places: &[Pos]) -> Option<Self> {
        let without_ice = |marks: Marks| Marks { is_frozen: false, ..marks };
        (without_ice(all) != Marks::NONE)
            .then(|| Self::new(places.iter().map(|&pos| without_ice(grid[pos].marks())).collect()))
    }

    fn new(by_tile: Vec<Marks>) -> Self {
        let (mut targets, mut fuses) = (Vec::new(), Vec::new());
        for (tile, marks) in (0..).map(Tile).zip(&by_tile) {
            targets.extend(marks.is_target.then_some(tile));
            fuses.extend(marks.fuse.map(|fuse| Due { tile, deadline: fuse.removals().into() }));
        }
        fuses.sort_by_key(|due| due.deadline);
        Self { by_tile, targets, fuses }
    }

    pub fn marks(&self, tile: Tile) -> Marks {
        self.by_tile[tile.index()]
    }
}

/// The fewest removals that take the tiles added so far, if any two of a kind could go together.
#[derive(Default)]
struct Count {
    /// A bit for each family that has a tile without a partner among them.
    odd_families: [u64; 16],
    removals_of_fixed_tiles: usize,
    tiles: usize,
}

impl Count {
    fn add(&mut self, board: &Board, tile: Tile) {
        self.tiles += 1;
        if board.kind_of(tile).is_some() {
            let (word, bit) = (board.family_index(tile) / 64, 1 << (board.family_index(tile) % 64));
            self.removals_of_fixed_tiles += usize::from(self.odd_families[word] & bit == 0);
            self.odd_families[word] ^= bit;
        }
    }

    fn removals(&self) -> usize {
        self.removals_of_fixed_tiles.max(self.tiles.div_ceil(2))
    }
}

impl Board {
    /// Whether it has targets, fuses or a move limit.
    #[inline]
    pub fn has_goals(&self) -> bool {
        self.has_goals
    }

    /// How many targets there were at the start.
    #[inline]
    pub fn target_count(&self) -> usize {
        self.carried.as_ref().map_or(0, |carried| carried.targets.len())
    }

    pub fn targets_left(&self) -> usize {
        self.targets().count()
    }

    /// How many tiles still have to go: the targets, or without any, all.
    pub fn tiles_to_go(&self) -> usize {
        if self.target_count() > 0 { self.targets_left() } else { self.tile_count }
    }

    /// How far the game has come: in targets, or without any, in pairs.
    pub fn progress(&self) -> usize {
        if self.target_count() > 0 { self.target_count() - self.targets_left() } else { self.removals() }
    }

    /// `None` without a move limit.
    pub fn moves_left(&self) -> Option<u32> {
        Some(self.setting.mechanics.move_limit?.saturating_sub(self.removals() as u32))
    }

    /// Those that are on the board.
    pub(crate) fn targets(&self) -> impl Iterator<Item = Tile> {
        self.carried.iter().flat_map(|carried| &carried.targets).copied().filter(|&tile| self.has(tile))
    }

    /// Those that are on the board, the shortest first.
    pub(crate) fn fuses(&self) -> impl Iterator<Item = Due> {
        self.carried.iter().flat_map(|carried| &carried.fuses).copied().filter(|due| self.has(due.tile))
    }

    /// The most removals that this game can have, from its start.
    pub(crate) fn last_removal(&self) -> usize {
        let pairs = self.tile_numbers() / 2;
        self.setting.mechanics.move_limit.map_or(pairs, |limit| pairs.min(limit as usize))
    }

    /// Replaces the contents of `due` with the targets and the fused tiles that are left, the most pressing first.
    pub(crate) fn due_tiles(&self, due: &mut Vec<Due>) {
        let last = self.last_removal();
        due.clear();
        due.extend(self.fuses().take_while(|due| due.deadline < last));
        for tile in self.targets() {
            if self.marks_of(tile).fuse.is_none_or(|fuse| self.removals() + usize::from(fuse.removals()) >= last) {
                due.push(Due { tile, deadline: last });
            }
        }
    }

    /// False where clearing the board, in any way, is the same as winning.
    pub(crate) fn do_goals_matter(&self) -> bool {
        let pairs = self.tile_numbers() / 2;
        self.has_goals
            && (self.target_count() > 0 || self.last_removal() < pairs || self.fuses().any(|due| due.deadline < pairs))
    }

    /// By counting alone. Links can only make it more.
    pub(crate) fn fewest_removals_to_win(&self) -> usize {
        if self.target_count() == 0 {
            return self.tile_count / 2;
        }
        let mut count = Count::default();
        for tile in self.targets() {
            count.add(self, tile);
        }
        count.removals()
    }

    /// False when counting proves that no win comes by removal number `last`, and before a fuse burns down.
    pub(crate) fn may_win_by(&self, last: usize) -> bool {
        let (done, to_win) = (self.removals(), self.fewest_removals_to_win());
        let mut count = Count::default();
        let is_in_time = |due: Due| {
            count.add(self, due.tile);
            // A win saves the fuses that are left.
            done + count.removals().min(to_win) <= due.deadline
        };
        done + to_win <= last && self.fuses().all(is_in_time)
    }

    /// This position with nothing to do but to clear it. Its tiles keep their numbers.
    pub(crate) fn without_goals(&self) -> Self {
        let Setting { mechanics, features, .. } = *self.setting;
        let setting = Setting {
            mechanics: Mechanics { move_limit: None, ..mechanics },
            features: Features {
                marks: Marks { is_frozen: features.marks.is_frozen, ..Marks::NONE },
                has_move_limit: false,
                ..features
            },
            ..Setting::clone(&self.setting)
        };
        Self { setting: Arc::new(setting), carried: None, has_goals: false, ..self.clone() }
    }

    /// This position, to be won within so many more `moves`. Its tiles keep their numbers.
    pub(crate) fn with_moves_left(&self, moves: usize) -> Self {
        let mut setting = Setting::clone(&self.setting);
        setting.mechanics.move_limit = Some((self.removals() + moves) as u32);
        setting.features.has_move_limit = true;
        Self { setting: Arc::new(setting), has_goals: true, ..self.clone() }
    }

    /// The second tile of each pair is about to take the cell of the first, and gets its marks.
    pub(super) fn hand_over_marks(&mut self, successions: &[(Tile, Tile)]) {
        let Some(carried) = &mut self.carried else { return };
        if successions.iter().all(|&(leaving, coming)| carried.marks(leaving) == carried.marks(coming)) {
            return;
        }
        let mut by_tile = carried.by_tile.clone();
        for &(leaving, coming) in successions {
            by_tile[coming.index()] = carried.marks(leaving);
        }
        *carried = Arc::new(Carried::new(by_tile));
    }
}
