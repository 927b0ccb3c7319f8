//! The search of last resort: every order of moves, with no shortcut and no memory of positions.

use super::line::Line;
use crate::Board;
use crate::board::{Features, Pair, Scope};
use crate::level::Marks;
use crate::solver::budget::Meter;
use crate::solver::verdict::Outcome;

/// It only asks the board for its moves and whether it is won, so a rule that the board knows should do no harm.
pub(super) fn is_sound_for(features: Features) -> bool {
    Scope { sliding: Scope::ANY_SLIDING, marks: Marks { is_frozen: true }, wild_tiles: true }.covers(features)
}

/// A search that can be stopped and taken up again.
pub(super) struct Plain {
    line: Line,
    /// For each position of the line: how many of its moves have been tried.
    tried: Vec<usize>,
    legal: Vec<Pair>,
}

impl Plain {
    pub fn new(board: &Board) -> Self {
        Self { line: Line::new(board), tried: vec![0], legal: Vec::new() }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        while !self.line.board().is_won() {
            let Some(tried) = self.tried.last_mut() else { return Ok(None) };
            // A position always lists its moves in the same order, so they need not be kept.
            self.line.board().linked_pairs(&mut self.legal);
            let mut steps = self.line.board().tile_count() + self.legal.len();
            if let Some(&pair) = self.legal.get(*tried) {
                *tried += 1;
                self.tried.push(0);
                steps += self.line.push(pair);
            } else {
                self.tried.pop();
                steps += self.line.truncate(self.tried.len().saturating_sub(1));
            }
            meter.spend(steps)?;
        }
        Ok(Some(self.line.pairs().to_vec()))
    }
}
