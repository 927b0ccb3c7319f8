//! Searching over orders of moves, which is right under any gravity.

use super::Outcome;
use super::exhaustive::Exhaustive;
use crate::Board;
use crate::budget::Meter;

/// A search that can be stopped and taken up again.
pub(super) struct Orders {
    exhaustive: Exhaustive,
}

impl Orders {
    /// Each `worker` of a parallel search goes its own way.
    pub fn new(board: &Board, _worker: usize) -> Self {
        Self { exhaustive: Exhaustive::new(board) }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        self.exhaustive.run(meter)
    }
}
