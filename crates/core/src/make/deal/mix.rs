//! Mixing a built deal. As built, nearly any play wins it; swaps that keep it solvable bring it towards a fair shuffle.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::board::Tile;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{Solved, again, plan};
use crate::{Board, Cell, Pos};

/// The cells whose tiles may be swapped: those that `wild` leaves to the dealer.
pub(super) fn loose_cells(wild: &Board) -> Vec<Pos> {
    wild.size().positions().filter(|&pos| wild.cell(pos).is_some_and(Cell::is_dealt)).collect()
}

/// Swaps two tiles if the same pairs still clear the board, in some order.
pub(super) fn try_swap(dealt: &mut Solved, loose: &[Pos], random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let mut pick = || -> Option<Tile> { dealt.board.tile_at(*loose.choose(random)?) };
    let (Some(a), Some(b)) = (pick(), pick()) else { return Ok(()) };
    let mut board = dealt.board.clone();
    board.swap(a, b);
    meter.spend(board.tile_count() / 8 + 10)?;
    // Sliding tiles make each removal several times dearer.
    if board.tiles_slide() {
        meter.spend(board.tile_count() * 4)?;
    }
    if let Some(order) = plan::follow(&board, dealt.order.clone(), meter)? {
        *dealt = Solved { board, order };
    }
    Ok(())
}

/// Tries a few swaps for each tile, or as many as a step limit that grows with the board allows.
pub(crate) fn mix_well(dealt: &mut Solved, wild: &Board, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let loose = loose_cells(wild);
    let steps = (12 * (wild.tile_count() as u64).pow(2)).min(30_000_000);
    meter.within(steps, |meter| {
        for _ in 0..4 * loose.len() {
            try_swap(dealt, &loose, random, meter)?;
        }
        Ok(())
    })?;
    Ok(())
}

/// A built deal has a partner beside each target and fuse, and mixing leaves it there, since no other place would do in
/// the same game. This moves them away for as long as a search still finds a win.
pub(super) fn scatter_partners(
    dealt: &mut Solved,
    wild: &Board,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Stop> {
    const STEPS_IN_ALL: u64 = 1_500_000;
    const STEPS_EACH: u64 = 100_000;
    const SWAPS_A_GOAL: usize = 8;
    let loose = loose_cells(wild);
    meter.within(STEPS_IN_ALL, |meter| {
        for _ in 0..SWAPS_A_GOAL * (wild.target_count() + wild.fuses().count()) {
            let Solved { board, order } = &*dealt;
            let with_a_goal = order.iter().filter(|pair| pair.iter().any(|&tile| board.marks_of(tile).is_goal()));
            let near =
                with_a_goal.min_by_key(|&&[a, b]| (board.place(a).distance(board.place(b)), random.random::<u8>()));
            let partner = near.and_then(|pair| pair.choose(random)).filter(|&&tile| loose.contains(&board.place(tile)));
            meter.spend(order.len())?;
            let (Some(&a), Some(b)) = (partner, loose.choose(random).and_then(|&pos| board.tile_at(pos))) else {
                continue;
            };
            let mut board = board.clone();
            board.swap(a, b);
            if let Some(order) = again::after_a_swap(&board, order, STEPS_EACH, meter)? {
                *dealt = Solved { board, order };
            }
        }
        Ok(())
    })?;
    Ok(())
}
