//! Mixing a built deal. As built, nearly any play wins it; swaps that keep it solvable bring it towards a fair shuffle.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::make::swapping::{self, Objective, Swap};
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{Solved, again, plan};
use crate::{Board, Pos};

/// Takes every swap after which the same pairs still clear the board, in some order.
pub(super) struct SamePairs<'a>(pub &'a mut Solved);

impl Objective for SamePairs<'_> {
    fn board(&self) -> &Board {
        &self.0.board
    }

    fn consider(&mut self, Swap { board, .. }: Swap, _: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        // Sliding tiles make each removal several times dearer.
        if board.tiles_slide() {
            meter.spend(board.tile_count() * 4)?;
        }
        if let Some(order) = plan::follow(&board, self.0.order.clone(), meter)? {
            *self.0 = Solved { board, order };
        }
        Ok(())
    }
}

/// Tries a few swaps for each tile, or as many as a step limit that grows with the board allows.
pub(crate) fn mix_well(dealt: &mut Solved, wild: &Board, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let loose = swapping::dealt_cells(wild);
    let steps = (12 * (wild.tile_count() as u64).pow(2)).min(30_000_000);
    meter.within(steps, |meter| swapping::pursue(&mut SamePairs(dealt), &loose, 4 * loose.len(), random, meter))?;
    Ok(())
}

/// Moves the partners of targets and fuses away from them, for as long as a search still finds a win.
struct FarPartners<'a>(&'a mut Solved);

impl Objective for FarPartners<'_> {
    fn board(&self) -> &Board {
        &self.0.board
    }

    fn aim(&self, random: &mut Random) -> [Option<Pos>; 2] {
        let Solved { board, order } = &*self.0;
        let with_a_goal = order.iter().filter(|pair| pair.iter().any(|&tile| board.marks_of(tile).is_goal()));
        let near = with_a_goal.min_by_key(|&&[a, b]| (board.place(a).distance(board.place(b)), random.random::<u8>()));
        [near.and_then(|pair| pair.choose(random)).map(|&tile| board.place(tile)), None]
    }

    fn consider(&mut self, Swap { board, .. }: Swap, _: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        const STEPS: u64 = 100_000;
        if let Some(order) = again::after_a_swap(&board, &self.0.order, STEPS, meter)? {
            *self.0 = Solved { board, order };
        }
        Ok(())
    }
}

/// A built deal has a partner beside each target and fuse, and mixing leaves it there, since no other place would do in
/// the same game.
pub(super) fn scatter_partners(
    dealt: &mut Solved,
    wild: &Board,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Stop> {
    const STEPS: u64 = 1_500_000;
    const SWAPS_A_GOAL: usize = 8;
    let (loose, tries) = (swapping::dealt_cells(wild), SWAPS_A_GOAL * (wild.target_count() + wild.fuses().count()));
    meter.within(STEPS, |meter| swapping::pursue(&mut FarPartners(dealt), &loose, tries, random, meter))?;
    Ok(())
}
