//! Swapping tiles so that the targets take more moves, in fewer ways.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::board::Tile;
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
    /// The cells whose tiles may be swapped.
    loose: Vec<Pos>,
}

/// What a swap has to gain to be kept.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gain {
    /// Fewer ways, or a higher par in no more ways.
    Some,
    /// Swaps that change nothing mix the board, and lead out of dead ends.
    NoLoss,
}

impl Stretch {
    /// `None` if its par takes too long to find.
    pub fn new(start: Solved, wanted_par: usize, loose: Vec<Pos>, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let Solved { board, order } = start;
        meter.within(4 * STEPS_A_BOARD, |meter| {
            let order = par::shorten(&board, order, meter)?;
            let ways = par::ways_within(&board, order.len(), MOST_WAYS, meter)?;
            Ok(Self { wanted_par: wanted_par.max(order.len()), best: Solved { board, order }, ways, loose })
        })
    }

    /// Less is better: the moves that it is short of, and then the ways that it has too many.
    pub fn distance(&self) -> (usize, u32) {
        (self.wanted_par - self.best.order.len(), self.ways - 1)
    }

    pub fn is_done(&self) -> bool {
        self.distance() == (0, 0)
    }

    /// Tries one swap, and returns its cells if it is kept.
    pub fn try_swap(&mut self, gain: Gain, random: &mut Random, meter: &mut Meter) -> Result<Option<[Pos; 2]>, Stop> {
        meter.spend(200)?;
        let Some([a, b]) = self.draw(random) else { return Ok(None) };
        let mut board = self.best.board.clone();
        let cells = [board.place(a), board.place(b)];
        board.swap(a, b);
        let Some((solved, ways)) = meter.within(STEPS_A_BOARD, |meter| self.judge(board, gain, meter))?.flatten()
        else {
            return Ok(None);
        };
        (self.best, self.ways) = (solved, ways);
        Ok(Some(cells))
    }

    /// Only a tile of the shortest win can spoil it, so that is where most swaps begin.
    fn draw(&self, random: &mut Random) -> Option<[Tile; 2]> {
        let Solved { board, order } = &self.best;
        let any = |random: &mut Random| board.tile_at(*self.loose.choose(random)?);
        let used = order.as_flattened().choose(random).filter(|&&tile| self.loose.contains(&board.place(tile)));
        let first = if random.random_bool(0.6) { used.copied().or_else(|| any(random)) } else { any(random) }?;
        let second = any(random)?;
        (board.kind_of(first) != board.kind_of(second)).then_some([first, second])
    }

    /// `board` with its ways, if it is good enough.
    fn judge(&self, board: Board, gain: Gain, meter: &mut Meter) -> Result<Option<(Solved, u32)>, Stop> {
        let par = self.best.order.len();
        let Some(order) = par::shortest_win(&board, par - 1..=self.wanted_par.min(par + 2), meter)? else {
            return Ok(None);
        };
        if order.len() < par {
            return Ok(None);
        }
        let most = if order.len() > par { MOST_WAYS } else { self.ways };
        let ways = par::ways_within(&board, order.len(), most.min(MOST_WAYS), meter)?;
        let is_good = match gain {
            Gain::Some => ways < self.ways || (ways == self.ways && order.len() > par),
            Gain::NoLoss => ways <= self.ways || order.len() > par,
        };
        Ok(is_good.then_some((Solved { board, order }, ways)))
    }
}
