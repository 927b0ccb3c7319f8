//! The level being edited, with its history.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;

use llk_core::{Grid, Level, Move, Pos};

use super::reshape::Reshape;

/// Edits of one group that follow each other are one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Stroke,
    /// Typing or dragging in the field with this name.
    Field(&'static str),
}

/// About 64 MB: some 100,000 steps of a classic level, or 4,000 of the largest.
const MOST_CELLS_REMEMBERED: usize = 16_000_000;

/// One step of the history.
struct State {
    level: Level,
    /// The last solution known, which edits since may have made stale. It is kept beside the level, so that finding
    /// one is no edit, and in the history, so that undoing needs no new search.
    solution: Option<Arc<[Move]>>,
    /// The fixed tiles that the puzzle tools leave alone. They are not saved.
    locked: BTreeSet<Pos>,
}

impl State {
    fn weight(&self) -> usize {
        let Self { level, solution, locked } = self;
        let moves = level.solution.as_ref().map_or(0, Vec::len) + solution.as_deref().map_or(0, <[Move]>::len);
        level.grid.size().area() + moves + locked.len() + level.description.len() / 4 + 50
    }
}

fn on_fixed_tiles(grid: &Grid, cells: impl Iterator<Item = Pos>) -> BTreeSet<Pos> {
    cells.filter(|&pos| grid.get(pos).is_some_and(|cell| cell.kind().is_some())).collect()
}

pub struct Document {
    pub path: Option<PathBuf>,
    state: State,
    /// What needs no saving; `None` for work that has never been on disk.
    saved: Option<Level>,
    /// The file no longer holds what was saved.
    pub is_file_lost: bool,
    past: VecDeque<State>,
    past_cells: usize,
    future: Vec<State>,
    open_group: Option<Group>,
    revision: u64,
}

impl Document {
    /// A document with nothing to lose yet.
    pub fn new(level: Level, path: Option<PathBuf>) -> Self {
        let (past, future) = (VecDeque::new(), Vec::new());
        Self {
            path,
            saved: Some(level.clone()),
            state: State { solution: level.solution.as_deref().map(Arc::from), level, locked: BTreeSet::new() },
            is_file_lost: false,
            past,
            past_cells: 0,
            future,
            open_group: None,
            revision: 0,
        }
    }

    /// Work that is not on disk as it stands.
    pub fn unsaved(level: Level, path: Option<PathBuf>) -> Self {
        Self { saved: None, ..Self::new(level, path) }
    }

    pub fn level(&self) -> &Level {
        &self.state.level
    }

    /// The level as it is searched, played and saved: with the last solution known. A search starts from a stale one,
    /// and the writer leaves it out.
    pub fn level_with_solution(&self) -> Level {
        let mut level = self.level().clone();
        if level.valid_solution().is_none() {
            level.solution = self.state.solution.as_deref().map(<[Move]>::to_vec);
        }
        level
    }

    /// `moves` solve the level as it is now. This is no edit.
    pub fn note_solution(&mut self, moves: &[Move]) {
        if self.state.solution.as_deref() != Some(moves) {
            self.state.solution = Some(moves.into());
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.level().grid
    }

    /// Changes whenever the level does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether closing would lose anything.
    pub fn is_modified(&self) -> bool {
        self.is_file_lost || self.has_edits()
    }

    pub fn has_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.level())
    }

    /// `level` is the state that was written, which later edits may have left behind.
    pub fn mark_saved(&mut self, level: Level, path: PathBuf) {
        self.saved = Some(level);
        self.path = Some(path);
        self.is_file_lost = false;
        self.end_group();
    }

    /// Whether a file that holds `level` is what was last saved. A save may have added the solution.
    pub fn was_saved_as(&self, level: &Level) -> bool {
        let mut level = level.clone();
        level.solution = self.saved.as_ref().and_then(|saved| saved.solution.clone());
        self.saved == Some(level)
    }

    /// Takes what the file holds now, as a step that can be undone.
    pub fn reload(&mut self, level: Level) {
        self.edit(None, |old| old.clone_from(&level));
        self.saved = Some(level);
    }

    /// An edit that changes nothing leaves no step.
    pub fn edit(&mut self, group: Option<Group>, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        if level == *self.level() {
            return;
        }
        let brought = level.solution.as_deref().filter(|_| level.solution != self.level().solution);
        let solution = brought.map(Arc::from).or_else(|| self.state.solution.clone());
        let locked = on_fixed_tiles(&level.grid, self.locked().iter().copied());
        let before = std::mem::replace(&mut self.state, State { level, solution, locked });
        if group.is_none() || group != self.open_group {
            self.remember(before);
        }
        self.open_group = group;
        self.future.clear();
        self.revision += 1;
        // A stroke that ends up where it began is no step either.
        if group.is_some()
            && self.past.back().is_some_and(|last| last.level == *self.level())
            && let Some(start) = self.recall()
        {
            self.state = start;
            self.end_group();
        }
    }

    pub fn set_grid(&mut self, group: Option<Group>, grid: Grid) {
        self.edit(group, |level| level.grid = grid);
    }

    /// An edit that moves cells. The solution and the locks follow each to its `target`, and lose what has none.
    pub fn move_cells(
        &mut self,
        group: Option<Group>,
        change: impl FnOnce(&mut Level),
        target: impl Fn(Pos) -> Option<Pos>,
    ) {
        let (revision, solution) = (self.revision, self.level_with_solution().solution);
        let locked = self.locked().clone();
        self.edit(group, change);
        if self.revision != revision {
            self.state.locked = on_fixed_tiles(self.grid(), locked.into_iter().filter_map(&target));
        }
        if let Some(moves) = solution.filter(|_| self.revision != revision) {
            let carried = moves.into_iter().filter_map(|Move(a, b)| Some(Move(target(a)?, target(b)?)));
            self.state.solution = Some(carried.collect());
        }
    }

    /// Reshapes the whole grid. Gravity and the solution go with it.
    pub fn reshape(&mut self, reshape: Reshape) {
        let size = self.grid().size();
        let change = |level: &mut Level| {
            level.grid = reshape.apply(&level.grid);
            level.rules.gravity = reshape.gravity(level.rules.gravity);
        };
        self.move_cells(None, change, |pos| reshape.target(size, pos));
    }

    pub fn set_solved_grid(&mut self, grid: Grid, solution: Option<Vec<Move>>) {
        self.edit(None, |level| {
            level.grid = grid;
            level.solution = solution;
        });
    }

    pub fn locked(&self) -> &BTreeSet<Pos> {
        &self.state.locked
    }

    /// Locks these fixed tiles, or unlocks them if all are locked. It is a step that can be undone.
    pub fn toggle_locks(&mut self, cells: &[Pos]) {
        let mut locked = self.locked().clone();
        if cells.iter().all(|pos| locked.contains(pos)) {
            locked.retain(|pos| !cells.contains(pos));
        } else {
            locked.extend(cells);
        }
        let before = self.step_to(State { level: self.level().clone(), solution: self.state.solution.clone(), locked });
        self.remember(before);
        self.future.clear();
    }

    pub fn end_group(&mut self) {
        self.open_group = None;
    }

    fn remember(&mut self, state: State) {
        self.past_cells += state.weight();
        self.past.push_back(state);
        while self.past_cells > MOST_CELLS_REMEMBERED {
            self.past_cells -= self.past.pop_front().map_or(0, |oldest| oldest.weight());
        }
    }

    fn recall(&mut self) -> Option<State> {
        self.past.pop_back().inspect(|state| self.past_cells -= state.weight())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.recall() {
            let undone = self.step_to(state);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.future.pop() {
            let before = self.step_to(state);
            self.remember(before);
        }
    }

    fn step_to(&mut self, state: State) -> State {
        self.end_group();
        self.revision += 1;
        std::mem::replace(&mut self.state, state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_get_the_last_solution_though_stale_and_undo_brings_back_the_one_before() {
        let grid = |text: &str| text.parse::<Grid>().expect("it is a grid");
        let moves = |pairs: [(u8, u8); 2]| pairs.map(|(a, b)| Move(Pos::new(0, a), Pos::new(0, b))).to_vec();
        let (first, second) = (moves([(0, 1), (2, 3)]), moves([(1, 2), (0, 3)]));
        let mut document = Document::new(Level::new(grid("1 1 2 2")), None);
        document.note_solution(&first);
        assert!(!document.is_modified() && !document.can_undo());
        document.set_grid(None, grid("1 2 2 1"));
        assert_eq!(document.level_with_solution().solution.as_ref(), Some(&first));
        document.note_solution(&second);
        document.undo();
        assert_eq!(document.level_with_solution().solution, Some(first));
    }
}
