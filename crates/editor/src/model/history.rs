//! The steps that can be undone and redone.

use std::collections::VecDeque;

use llk_core::Move;

use super::contents::Contents;

/// About 64 MB: some 100,000 steps of a classic level, or 4,000 of the largest.
const MOST_CELLS_REMEMBERED: usize = 16_000_000;

#[derive(Clone)]
pub struct State {
    pub contents: Contents,
    /// The index of the level that is shown and edited.
    pub in_hand: usize,
}

impl State {
    /// Only the level in hand counts in full, since the others are shared with the next step.
    fn weight(&self) -> usize {
        let part = &self.contents.parts[self.in_hand];
        let level = &part.level;
        let moves = level.solution.as_ref().map_or(0, Vec::len) + part.solution.as_deref().map_or(0, <[Move]>::len);
        let comments: usize = level.annotations.comments.iter().map(String::len).sum();
        let words = (level.description.len() + comments) / 4;
        let own = level.grid.size().area() + moves + level.annotations.locks.len() + words + 50;
        own + 2 * self.contents.parts.len()
    }
}

/// One side of a change.
struct Step {
    state: State,
    /// The level that was in hand on the other side, so that crossing either way shows the one that changes.
    in_hand_across: usize,
}

impl Step {
    /// Goes to this side, and returns the step that leads back.
    fn cross(self, now: &mut State) -> Self {
        let in_hand_across = self.state.in_hand;
        let left = std::mem::replace(now, self.state);
        Self { state: State { in_hand: self.in_hand_across, ..left }, in_hand_across }
    }
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Step>,
    past_cells: usize,
    future: Vec<Step>,
}

impl History {
    pub fn record(&mut self, before: State, in_hand_after: usize) {
        self.remember(Step { state: before, in_hand_across: in_hand_after });
        self.future.clear();
    }

    fn remember(&mut self, step: Step) {
        self.past_cells += step.state.weight();
        self.past.push_back(step);
        while self.past_cells > MOST_CELLS_REMEMBERED {
            self.past_cells -= self.past.pop_front().map_or(0, |oldest| oldest.state.weight());
        }
    }

    fn recall(&mut self) -> Option<Step> {
        self.past.pop_back().inspect(|step| self.past_cells -= step.state.weight())
    }

    /// Takes back the last step if it has come to nothing, and returns the state before it.
    pub fn forget_if_void(&mut self, now: &Contents) -> Option<State> {
        let is_void = self.past.back()?.state.contents == *now;
        if is_void { self.recall().map(|step| step.state) } else { None }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, now: &mut State) {
        if let Some(step) = self.recall() {
            self.future.push(step.cross(now));
        }
    }

    pub fn redo(&mut self, now: &mut State) {
        if let Some(step) = self.future.pop() {
            let back = step.cross(now);
            self.remember(back);
        }
    }
}
