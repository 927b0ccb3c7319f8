//! Mixing a built deal. As built, nearly any play wins it; swaps that keep it solvable bring it towards a fair shuffle.

use rand::seq::IndexedRandom;

use super::Dealt;
use crate::board::Tile;
use crate::budget::{Meter, Stop};
use crate::random::Random;
use crate::solver::plan;
use crate::{Board, Cell, Pos};

/// The cells whose tiles may be swapped: those that `wild` leaves to the dealer.
pub(super) fn loose_cells(wild: &Board) -> Vec<Pos> {
    wild.size().positions().filter(|&pos| wild.cell(pos) == Some(Cell::Dealt)).collect()
}

/// Swaps two tiles if the same pairs still clear the board, in some order. Returns whether it did.
pub(super) fn try_swap(dealt: &mut Dealt, loose: &[Pos], random: &mut Random, meter: &mut Meter) -> Result<bool, Stop> {
    let mut pick = || -> Option<Tile> { dealt.board.tile_at(*loose.choose(random)?) };
    let (Some(a), Some(b)) = (pick(), pick()) else { return Ok(false) };
    let mut board = dealt.board.clone();
    board.swap(a, b);
    meter.spend(board.tile_count() / 8 + 10)?;
    // Sliding tiles make each removal several times dearer.
    if board.tiles_slide() {
        meter.spend(board.tile_count() * 4)?;
    }
    let Some(order) = plan::follow(&board, dealt.order.clone(), meter)? else { return Ok(false) };
    *dealt = Dealt { board, order };
    Ok(true)
}

/// Tries a few swaps for each tile, or as many as a step limit that grows with the board allows.
pub(super) fn mix_well(dealt: &mut Dealt, wild: &Board, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let loose = loose_cells(wild);
    let steps = (12 * (wild.tile_count() as u64).pow(2)).min(30_000_000);
    meter.within(steps, |meter| {
        (0..4 * loose.len()).try_for_each(|_| try_swap(dealt, &loose, random, meter).map(drop))
    })?;
    Ok(())
}
