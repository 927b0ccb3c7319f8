//! Searching over orders of moves, which is right under any gravity.
//!
//! Ever wider beams look for a win. They take turns with an exhaustive search, which clears
//! easy boards at once, proves most lost ones, and decides any board in the end.

mod beam;
mod choices;
mod exhaustive;
mod line;
mod promise;
mod seen;
#[cfg(test)]
mod tests;
mod tolls;
mod weights;

use beam::{Beam, Style};
use exhaustive::Exhaustive;

use super::Outcome;
use crate::Board;
use crate::budget::Meter;
use crate::random::scramble;

/// A search that can be stopped and taken up again.
pub(super) struct Orders {
    start: Board,
    worker: usize,
    exhaustive: Exhaustive,
    /// Made on its first turn, which an easy board never reaches.
    beam: Option<Beam>,
    /// Counts slices of work, to tell whose turn it is.
    slices: u64,
}

impl Orders {
    const STEPS_IN_SLICE: u64 = 20_000;

    /// Each `worker` of a parallel search goes its own way. Worker 0 is the best by itself.
    pub fn new(board: &Board, worker: usize) -> Self {
        let exhaustive = Exhaustive::new(board);
        Self { start: board.clone(), worker, exhaustive, beam: None, slices: 0 }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            if let Some(answer) = meter.within(Self::STEPS_IN_SLICE, |meter| self.take_turn(meter))? {
                return Ok(answer);
            }
            self.slices += 1;
        }
    }

    fn take_turn(&mut self, meter: &mut Meter) -> Outcome {
        // Of each so many slices, the exhaustive search has the first.
        let round = match self.worker {
            0 => 3,
            2 => 1,
            _ => 64,
        };
        if self.slices.is_multiple_of(round) {
            self.exhaustive.run(meter)
        } else {
            self.beam.get_or_insert_with(|| Beam::new(&self.start, style(self.worker))).run(meter)
        }
    }
}

fn style(worker: usize) -> Style {
    let seed = scramble(worker as u64);
    match worker {
        0 => Style { growth: 50, crowding: 500, blame: 100, noise: 0, seed },
        1 => Style { growth: 30, crowding: 600, blame: 300, noise: 600, seed },
        _ => Style { growth: 150, crowding: 400, blame: 50, noise: 300, seed },
    }
}
