//! The level being edited, with its history.

use std::collections::VecDeque;
use std::path::PathBuf;

use llk_core::{Grid, Level, Move};

/// Edits of one group that follow each other are one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Stroke,
    /// Typing or dragging in the field with this name.
    Field(&'static str),
}

/// About 64 MB: some 100,000 steps of a classic level, or 4,000 of the largest.
const MOST_CELLS_REMEMBERED: usize = 16_000_000;

pub struct Document {
    pub path: Option<PathBuf>,
    level: Level,
    /// What needs no saving; `None` for work that has never been on disk.
    saved: Option<Level>,
    /// The file no longer holds what was saved.
    pub is_file_lost: bool,
    past: VecDeque<Level>,
    past_cells: usize,
    future: Vec<Level>,
    open_group: Option<Group>,
    revision: u64,
}

fn weight(level: &Level) -> usize {
    level.grid.size().area() + level.solution.as_ref().map_or(0, Vec::len) + level.description.len() / 4 + 50
}

impl Document {
    /// A document with nothing to lose yet.
    pub fn new(level: Level, path: Option<PathBuf>) -> Self {
        let (past, future) = (VecDeque::new(), Vec::new());
        Self {
            path,
            saved: Some(level.clone()),
            level,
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
        &self.level
    }

    pub fn grid(&self) -> &Grid {
        &self.level.grid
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
        self.saved.as_ref() != Some(&self.level)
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
        let mut level = self.level.clone();
        change(&mut level);
        if level == self.level {
            return;
        }
        let before = std::mem::replace(&mut self.level, level);
        if group.is_none() || group != self.open_group {
            self.remember(before);
        }
        self.open_group = group;
        self.future.clear();
        self.revision += 1;
        // A stroke that ends up where it began is no step either.
        if group.is_some() && self.past.back() == Some(&self.level) {
            self.recall();
            self.end_group();
        }
    }

    pub fn set_grid(&mut self, group: Option<Group>, grid: Grid) {
        self.edit(group, |level| level.grid = grid);
    }

    pub fn set_solved_grid(&mut self, grid: Grid, solution: Option<Vec<Move>>) {
        self.edit(None, |level| {
            level.grid = grid;
            level.solution = solution;
        });
    }

    pub fn end_group(&mut self) {
        self.open_group = None;
    }

    fn remember(&mut self, level: Level) {
        self.past_cells += weight(&level);
        self.past.push_back(level);
        while self.past_cells > MOST_CELLS_REMEMBERED {
            self.past_cells -= self.past.pop_front().map_or(0, |oldest| weight(&oldest));
        }
    }

    fn recall(&mut self) -> Option<Level> {
        self.past.pop_back().inspect(|level| self.past_cells -= weight(level))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(level) = self.recall() {
            let undone = self.step_to(level);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(level) = self.future.pop() {
            let before = self.step_to(level);
            self.remember(before);
        }
    }

    fn step_to(&mut self, level: Level) -> Level {
        self.end_group();
        self.revision += 1;
        std::mem::replace(&mut self.level, level)
    }
}
