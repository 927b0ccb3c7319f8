//! Depth-first search over every order of moves. It is right under any gravity.

use super::Outcome;
use super::seen::{Fingerprint, Seen};
use crate::Board;
use crate::board::Pair;
use crate::budget::Meter;

struct Frame {
    board: Board,
    /// The last one is the move being tried.
    moves: Vec<Pair>,
}

/// A search that can be stopped and taken up again.
pub(super) struct Exhaustive {
    frames: Vec<Frame>,
    depth: usize,
    seen: Seen,
}

impl Exhaustive {
    pub fn new(board: &Board) -> Self {
        let mut moves = Vec::new();
        board.linked_pairs(&mut moves);
        Self { frames: vec![Frame { board: board.clone(), moves }], depth: 0, seen: Seen::new() }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            let frame = &self.frames[self.depth];
            if frame.board.tile_count() == 0 {
                return Ok(self.frames[..self.depth]
                    .iter()
                    .map(|frame| frame.moves.last().copied())
                    .collect());
            }
            meter.spend(frame.board.tile_count() + frame.moves.len())?;
            if let Some(&pair) = frame.moves.last() {
                self.try_move(pair);
            } else if let Some(parent) = self.depth.checked_sub(1) {
                self.depth = parent;
                self.frames[parent].moves.pop();
            } else {
                return Ok(None);
            }
        }
    }

    fn try_move(&mut self, pair: Pair) {
        if self.frames.len() == self.depth + 1 {
            self.frames.push(Frame { board: self.frames[0].board.clone(), moves: Vec::new() });
        }
        let [parent, child, ..] = &mut self.frames[self.depth..] else {
            unreachable!("the frame was just added")
        };
        child.board.clone_from(&parent.board);
        child.board.remove(pair);
        if self.seen.insert(Fingerprint::of(&child.board)) {
            child.board.linked_pairs(&mut child.moves);
            self.depth += 1;
        } else {
            parent.moves.pop();
        }
    }
}
