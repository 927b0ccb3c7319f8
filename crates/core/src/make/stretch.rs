//! Swapping tiles so that the targets take more moves, in fewer ways.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::swapping::{Objective, Swap};
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{Solved, par};
use crate::{Board, Pos};

/// A board that takes longer to judge is passed over. That ends the climb where par can no longer be known.
const STEPS_A_BOARD: u64 = 6_000_000;
const MOST_WAYS: u32 = 40;

/// A board with targets, on its way to a par.
pub(super) struct Stretch {
    /// With a shortest win.
    pub best: Solved,
    ways: u32,
    wanted_par: usize,
    gain: Gain,
    /// The swaps that were kept.
    pub swaps: Vec<[Pos; 2]>,
}

/// What a swap has to gain to be kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gain {
    /// Fewer ways, or a higher par in no more ways. So many such swaps are enough.
    Some { most_swaps: usize },
    /// Swaps that change nothing mix the board, and lead out of dead ends.
    NoLoss,
}

impl Stretch {
    /// `None` if its par takes too long to find.
    pub fn new(start: Solved, wanted_par: usize, gain: Gain, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let Solved { board, order } = start;
        meter.within(4 * STEPS_A_BOARD, |meter| {
            let order = par::shorten(&board, order, meter)?;
            let ways = par::ways_within(&board, order.len(), MOST_WAYS, meter)?;
            let wanted_par = wanted_par.max(order.len());
            Ok(Self { best: Solved { board, order }, ways, wanted_par, gain, swaps: Vec::new() })
        })
    }

    /// Less is better: the moves that it is short of, and then the ways that it has too many.
    pub fn distance(&self) -> (usize, u32) {
        (self.wanted_par - self.best.order.len(), self.ways - 1)
    }

    /// `board` with its ways, if it is good enough.
    fn judge(&self, board: Board, meter: &mut Meter) -> Result<Option<(Solved, u32)>, Stop> {
        let par = self.best.order.len();
        let Some(order) = par::shortest_win(&board, par - 1..=self.wanted_par.min(par + 2), meter)? else {
            return Ok(None);
        };
        if order.len() < par {
            return Ok(None);
        }
        let most = if order.len() > par { MOST_WAYS } else { self.ways };
        let ways = par::ways_within(&board, order.len(), most.min(MOST_WAYS), meter)?;
        let is_good = match self.gain {
            Gain::Some { .. } => ways < self.ways || (ways == self.ways && order.len() > par),
            Gain::NoLoss => ways <= self.ways || order.len() > par,
        };
        Ok(is_good.then_some((Solved { board, order }, ways)))
    }
}

impl Objective for Stretch {
    fn board(&self) -> &Board {
        &self.best.board
    }

    fn is_met(&self) -> bool {
        self.distance() == (0, 0) || self.gain == Gain::Some { most_swaps: self.swaps.len() }
    }

    /// Only a tile of the shortest win can spoil it, so that is where most swaps begin.
    fn aim(&self, random: &mut Random) -> [Option<Pos>; 2] {
        let used = self.best.order.as_flattened().choose(random).filter(|_| random.random_bool(0.6));
        [used.map(|&tile| self.best.board.place(tile)), None]
    }

    fn consider(&mut self, Swap { board, cells }: Swap, _: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(200)?;
        if let Some(better) = meter.within(STEPS_A_BOARD, |meter| self.judge(board, meter))?.flatten() {
            (self.best, self.ways) = better;
            self.swaps.push(cells);
        }
        Ok(())
    }
}
