//! The one search by swaps. It draws two tiles, and an [`Objective`] says whether the board is better with them swapped.

use rand::seq::IndexedRandom;

use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Cell, Pos};

/// What the swaps are for. It holds the board as it stands, and all that it knows about it.
pub(super) trait Objective {
    fn board(&self) -> &Board;

    /// Takes `swap` or leaves it.
    fn consider(&mut self, swap: Swap, random: &mut Random, meter: &mut Meter) -> Result<(), Stop>;

    fn is_met(&self) -> bool {
        false
    }

    /// Where a swap is more likely to help than elsewhere. A cell that is not given, or not loose, is drawn at random.
    fn aim(&self, _random: &mut Random) -> [Option<Pos>; 2] {
        [None, None]
    }
}

pub(super) struct Swap {
    /// The objective's board, with two tiles of different kinds swapped. Each tile keeps its number and its kind.
    pub board: Board,
    pub cells: [Pos; 2],
}

/// The cells that `wild` leaves to the dealer, in order.
pub(super) fn dealt_cells(wild: &Board) -> Vec<Pos> {
    wild.size().positions().filter(|&pos| wild.cell(pos).is_some_and(Cell::is_dealt)).collect()
}

/// Offers up to `tries` swaps of the tiles on the `loose` cells, which are in order. Returns whether the objective is met.
pub(super) fn pursue(
    objective: &mut impl Objective,
    loose: &[Pos],
    tries: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    for _ in 0..tries {
        if objective.is_met() {
            break;
        }
        meter.spend(objective.board().tile_count() / 8 + 10)?;
        if let Some(swap) = draw(objective, loose, random) {
            objective.consider(swap, random, meter)?;
        }
    }
    Ok(objective.is_met())
}

fn draw(objective: &impl Objective, loose: &[Pos], random: &mut Random) -> Option<Swap> {
    let held = objective.board();
    let [first, second] = objective.aim(random).map(|aim| aim.filter(|pos| loose.binary_search(pos).is_ok()));
    let cells = [first.or_else(|| loose.choose(random).copied())?, second.or_else(|| loose.choose(random).copied())?];
    let (a, b) = (held.tile_at(cells[0])?, held.tile_at(cells[1])?);
    if held.kind_of(a) == held.kind_of(b) {
        return None;
    }
    let mut board = held.clone();
    board.swap(a, b);
    Some(Swap { board, cells })
}
