//! The level or the pack being edited, with its history. Edits act on the level in hand.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use llk_core::{Grid, Level, Move, Pos};

use super::contents::{Contents, Cover, Part};
use super::history::{History, State};
use super::reshape::Reshape;

/// Edits of one group that follow each other are one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Stroke,
    /// Typing or dragging in the field with this name.
    Field(&'static str),
}

pub struct Document {
    pub path: Option<PathBuf>,
    is_file_a_pack: bool,
    state: State,
    /// What needs no saving; `None` for work that has never been on disk.
    saved: Option<Contents>,
    /// The file no longer holds what was saved.
    pub is_file_lost: bool,
    history: History,
    open_group: Option<Group>,
    revision: u64,
}

impl Document {
    /// A document with nothing to lose yet.
    pub fn new(contents: impl Into<Contents>, path: Option<PathBuf>) -> Self {
        let contents = contents.into();
        Self {
            path,
            is_file_a_pack: contents.is_pack(),
            saved: Some(contents.clone()),
            state: State { contents, in_hand: 0 },
            is_file_lost: false,
            history: History::default(),
            open_group: None,
            revision: 0,
        }
    }

    /// Work that is not on disk as it stands.
    pub fn unsaved(contents: impl Into<Contents>, path: Option<PathBuf>) -> Self {
        Self { saved: None, ..Self::new(contents, path) }
    }

    /// Where saving goes unasked. A pack does not replace the level that it was made from, nor that level the pack.
    pub fn own_file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.is_file_a_pack == self.is_pack())
    }

    pub fn contents(&self) -> &Contents {
        &self.state.contents
    }

    pub fn is_pack(&self) -> bool {
        self.contents().is_pack()
    }

    pub fn cover(&self) -> Option<&Cover> {
        self.contents().cover.as_deref()
    }

    /// The pack's, or else the level's.
    pub fn title(&self) -> &str {
        self.cover().map_or(&self.level().title, |cover| &cover.title)
    }

    pub fn parts(&self) -> &[Arc<Part>] {
        &self.contents().parts
    }

    pub fn in_hand(&self) -> usize {
        self.state.in_hand
    }

    /// This is no edit.
    pub fn take_in_hand(&mut self, index: usize) {
        self.state.in_hand = index.min(self.parts().len() - 1);
        self.note_change();
    }

    pub fn part(&self) -> &Part {
        &self.parts()[self.in_hand()]
    }

    fn part_mut(&mut self) -> &mut Part {
        Arc::make_mut(&mut self.state.contents.parts[self.state.in_hand])
    }

    pub fn level(&self) -> &Level {
        &self.part().level
    }

    pub fn level_with_solution(&self) -> Level {
        self.part().level_with_solution()
    }

    /// `moves` solve the level as it is now. This is no edit.
    pub fn note_solution(&mut self, moves: &[Move]) {
        self.note_solution_of(self.in_hand(), moves);
    }

    pub fn note_solution_of(&mut self, index: usize, moves: &[Move]) {
        let part = &mut self.state.contents.parts[index];
        if part.solution.as_deref() != Some(moves) {
            Arc::make_mut(part).solution = Some(moves.into());
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.level().grid
    }

    /// Changes whenever the contents do, or another level is taken in hand.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether closing would lose anything.
    pub fn is_modified(&self) -> bool {
        self.is_file_lost || self.has_edits()
    }

    pub fn has_edits(&self) -> bool {
        self.saved.as_ref() != Some(self.contents())
    }

    /// `contents` is the state that was written, which later edits may have left behind.
    pub fn mark_saved(&mut self, contents: Contents, path: PathBuf) {
        self.is_file_a_pack = contents.is_pack();
        self.saved = Some(contents);
        self.path = Some(path);
        self.is_file_lost = false;
        self.end_group();
    }

    /// Whether a file that holds `contents` is what was last saved. A save may have added solutions.
    pub fn was_saved_as(&self, contents: &Contents) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.equals_but_for_solutions(contents))
    }

    /// Takes what the file holds now, as a step that can be undone.
    pub fn reload(&mut self, contents: Contents) {
        match &contents.parts[..] {
            // As an edit, it keeps the last solution.
            [only] if !contents.is_pack() && !self.is_pack() => self.edit(None, |old| old.clone_from(&only.level)),
            parts => self.rearrange(|state| {
                *state = State { contents: contents.clone(), in_hand: state.in_hand.min(parts.len() - 1) };
            }),
        }
        self.is_file_a_pack = contents.is_pack();
        self.saved = Some(contents);
    }

    /// An edit of the pack as a whole. One that changes nothing leaves no step.
    pub(super) fn rearrange(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.state.clone();
        change(&mut self.state);
        if before.contents != *self.contents() {
            self.history.record(before, self.in_hand());
        }
        self.note_change();
    }

    /// An edit that changes nothing leaves no step. A level that cannot be read stays as it is.
    pub fn edit(&mut self, group: Option<Group>, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        level.annotations.locks.retain(|&pos| level.grid.get(pos).is_some_and(|cell| cell.kind().is_some()));
        if level == *self.level() || self.part().broken.is_some() {
            return;
        }
        let brought = level.solution.as_deref().filter(|_| level.solution != self.level().solution);
        let solution = brought.map(Arc::from).or_else(|| self.part().solution.clone());
        if group.is_none() || group != self.open_group {
            self.history.record(self.state.clone(), self.in_hand());
        }
        *self.part_mut() = Part { level: Arc::new(level), broken: None, solution };
        self.open_group = group;
        self.revision += 1;
        // A stroke that ends up where it began is no step either.
        if group.is_some()
            && let Some(start) = self.history.forget_if_void(&self.state.contents)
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
        let locks = self.locked().iter().copied().filter_map(&target).collect();
        self.edit(group, |level| {
            change(level);
            level.annotations.locks = locks;
        });
        if let Some(moves) = solution.filter(|_| self.revision != revision) {
            let carried = moves.into_iter().filter_map(|Move(a, b)| Some(Move(target(a)?, target(b)?)));
            self.part_mut().solution = Some(carried.collect());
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
        &self.level().annotations.locks
    }

    /// Locks these fixed tiles, or unlocks them if all are locked. It is a step that can be undone.
    pub fn toggle_locks(&mut self, cells: &[Pos]) {
        self.edit(None, |level| {
            let locks = &mut level.annotations.locks;
            if cells.iter().all(|pos| locks.contains(pos)) {
                locks.retain(|pos| !cells.contains(pos));
            } else {
                locks.extend(cells);
            }
        });
    }

    pub fn end_group(&mut self) {
        self.open_group = None;
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// This and redoing take the level that changes in hand.
    pub fn undo(&mut self) {
        self.history.undo(&mut self.state);
        self.note_change();
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.state);
        self.note_change();
    }

    fn note_change(&mut self) {
        self.end_group();
        self.revision += 1;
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
