//! Depth-first search over every order of moves. It keeps little for each position, however many moves that has.

use super::harmless;
use super::line::Line;
use super::seen::Seen;
use crate::Board;
use crate::board::{Features, Fingerprint, Pair, Scope};
use crate::level::Marks;
use crate::solver::budget::Meter;
use crate::solver::verdict::Outcome;

/// It skips positions that it has seen, so a [`Fingerprint`] must cover all there is to a position.
pub(super) fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::ANY_SLIDING,
        marks: Marks { is_frozen: true, is_target: false, fuse: None, is_face_down: true },
        wild_tiles: true,
        move_limit: false,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// The moves still to try from one position of the line.
struct Frame {
    /// Where its batch starts in `Frugal::waiting`.
    base: usize,
    /// How many of its moves have yet to be in a batch.
    unlisted: usize,
}

/// A search that can be stopped and taken up again.
pub(super) struct Frugal {
    line: Line,
    frames: Vec<Frame>,
    waiting: Vec<Pair>,
    linked: Vec<Pair>,
    seen: Seen,
}

impl Frugal {
    /// A position can have a million moves, so a frame holds this many and lists them again for more.
    const BATCH: usize = 32;

    pub fn new(board: &Board) -> Self {
        Self {
            line: Line::new(board),
            frames: vec![Frame::unlisted(0)],
            waiting: Vec::new(),
            linked: Vec::new(),
            seen: Seen::new(32),
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        while !self.line.board().is_won() {
            let Some(frame) = self.frames.last_mut() else { return Ok(None) };
            let steps = if self.waiting.len() > frame.base {
                self.try_next_move()
            } else if frame.unlisted > 0 {
                self.line.board().linked_pairs(&mut self.linked);
                let moves = &self.linked[harmless::worth_trying(self.line.board(), &self.linked)];
                let end = frame.unlisted.min(moves.len());
                frame.unlisted = end.saturating_sub(Self::BATCH);
                self.waiting.extend(&moves[frame.unlisted..end]);
                self.line.board().tile_count() + self.linked.len()
            } else {
                self.frames.pop();
                self.line.truncate(self.frames.len().saturating_sub(1))
            };
            meter.spend(steps)?;
        }
        Ok(Some(self.line.pairs().to_vec()))
    }

    /// Returns the steps of work that it took.
    fn try_next_move(&mut self) -> usize {
        let mut steps = self.waiting.pop().map_or(0, |pair| self.line.push(pair));
        if self.seen.insert(Fingerprint::of(self.line.board())) {
            self.frames.push(Frame::unlisted(self.waiting.len()));
        } else {
            steps += self.line.truncate(self.frames.len() - 1);
        }
        steps + self.line.board().tile_numbers() / 4
    }
}

impl Frame {
    fn unlisted(base: usize) -> Self {
        Self { base, unlisted: usize::MAX }
    }
}
