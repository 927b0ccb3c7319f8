//! Searching over orders of moves, which takes any board.

mod dives;
mod frugal;
mod harmless;
mod line;
mod pursuit;
mod recent;
mod seen;
mod shelf;
#[cfg(test)]
mod tests;

use dives::Dives;
use frugal::Frugal;
pub(crate) use pursuit::{Pursuit, Wanted};

use super::search::{Finding, Job, Leads, Search};
use super::verdict::Outcome;
use crate::board::{Features, Pair};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, threads};

pub(super) struct Orders(Engine);

enum Engine {
    Dives(Box<Dives>),
    /// For boards with too many moves to keep.
    Frugal(Box<Frugal>),
    /// For boards with goals, and any that no other search is sound for.
    Pursuit(Box<Pursuit>),
}

impl Engine {
    fn without_dives(board: &Board) -> Self {
        if frugal::is_sound_for(board.features()) {
            Self::Frugal(Box::new(Frugal::new(board)))
        } else {
            Self::Pursuit(Box::new(Pursuit::new(board, Wanted::Any)))
        }
    }
}

impl Search<'_> for Orders {
    fn is_sound_for(features: Features) -> bool {
        dives::is_sound_for(features) || frugal::is_sound_for(features) || pursuit::is_sound_for(features)
    }

    fn start(job: Job<'_>) -> Option<Self> {
        let mut orders = Self::new(job.board, job.worker);
        if let Engine::Pursuit(search) = &mut orders.0 {
            search.solve_plain = Some(job.solve_plain);
        }
        orders.consider(&job.head_start.line);
        Some(orders)
    }

    fn take_turn(&mut self, steps: u64, leads: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        for line in leads.new.drain(..) {
            self.consider(&line);
        }
        let finding = meter.within(steps, |meter| self.run(meter))?.map_or(Finding::Undecided, Finding::decided);
        leads.longest.clear();
        if let Engine::Dives(search) = &self.0 {
            leads.longest.extend(search.longest_line());
        }
        Ok(finding)
    }

    fn discard(self: Box<Self>) {
        threads::discard(self);
    }
}

impl Orders {
    const STEPS_IN_SLICE: u64 = 20_000;
    const MOST_COPIES_FOR_DIVES: usize = 256;

    /// Each `worker` of a parallel search goes its own way.
    pub fn new(board: &Board, worker: usize) -> Self {
        let has_huge_kind = board.families().iter().any(|kind| kind.len() > Self::MOST_COPIES_FOR_DIVES);
        if dives::is_sound_for(board.features()) && !has_huge_kind {
            Self(Engine::Dives(Box::new(Dives::new(board, worker))))
        } else {
            Self(Engine::without_dives(board))
        }
    }

    /// Also tries to go on from the positions along `line`.
    fn consider(&mut self, line: &[Pair]) {
        if let Engine::Dives(search) = &mut self.0 {
            search.consider(line);
        }
    }

    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            match &mut self.0 {
                Engine::Frugal(search) => return search.run(meter),
                Engine::Pursuit(search) => return search.run(meter),
                Engine::Dives(search) if search.keeps_too_many_moves() => {
                    self.0 = Engine::without_dives(search.start());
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

/// Whether [`longest_line`] may be used on `board`.
pub(crate) fn can_find_lines(board: &Board) -> bool {
    dives::is_sound_for(board.features())
}

/// The longest game found in about `steps`.
pub(crate) fn longest_line(board: &Board, steps: u64, meter: &mut Meter) -> Result<Vec<Pair>, Stop> {
    meter.spend(2 * board.tile_numbers())?;
    let mut dives = Dives::new(board, 0);
    meter.within(steps, |meter| dives.run(meter))?;
    Ok(dives.longest_line().to_vec())
}
