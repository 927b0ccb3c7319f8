//! Searching over orders of moves, which is right under any gravity.

mod choices;
mod dives;
mod exhaustive;
mod line;
mod recent;
mod seen;
mod shelf;
#[cfg(test)]
mod tests;

use dives::Dives;
use exhaustive::Exhaustive;

use super::Outcome;
use crate::Board;
use crate::board::Pair;
use crate::budget::{Meter, Stop};

/// A search that can be stopped and taken up again.
pub(super) struct Orders(Engine);

enum Engine {
    Dives(Box<Dives>),
    /// For boards with too many moves to keep.
    Exhaustive(Box<Exhaustive>),
}

impl Orders {
    const STEPS_IN_SLICE: u64 = 20_000;
    const MOST_COPIES_FOR_DIVES: usize = 256;

    /// Each `worker` of a parallel search goes its own way.
    pub fn new(board: &Board, worker: usize) -> Self {
        if board.has_wild_tiles() || board.families().iter().any(|kind| kind.len() > Self::MOST_COPIES_FOR_DIVES) {
            Self(Engine::Exhaustive(Box::new(Exhaustive::new(board))))
        } else {
            Self(Engine::Dives(Box::new(Dives::new(board, worker))))
        }
    }

    /// Also tries to go on from the positions along `line`.
    pub fn consider(&mut self, line: &[Pair]) {
        if let Engine::Dives(search) = &mut self.0 {
            search.consider(line);
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            match &mut self.0 {
                Engine::Exhaustive(search) => return search.run(meter),
                Engine::Dives(search) if search.keeps_too_many_moves() => {
                    self.0 = Engine::Exhaustive(Box::new(Exhaustive::new(search.start())));
                }
                Engine::Dives(search) => {
                    if let Some(answer) = meter.within(Self::STEPS_IN_SLICE, |meter| search.run(meter))? {
                        return Ok(answer);
                    }
                }
            }
        }
    }
}

/// The longest game found in about `steps`, on a board without wild tiles.
pub(crate) fn longest_line(board: &Board, steps: u64, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
    meter.spend(2 * board.tile_numbers())?;
    let mut dives = Dives::new(board, 0);
    meter.within(steps, |meter| dives.run(meter))?;
    Ok(dives.into_longest_line())
}
