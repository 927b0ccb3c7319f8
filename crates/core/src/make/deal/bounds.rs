//! What every swap of a deal has to keep to.

use std::ops::RangeInclusive;

use crate::board::Pair;
use crate::level::Depth;
use crate::make::swapping::{self, Objective, Swap};
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::{self, Reasoning};
use crate::solver::{Solved, again};
use crate::{Board, Pos};

pub(super) struct Bounds {
    /// The cells whose tiles may be swapped.
    pub loose: Vec<Pos>,
    /// With none, any deal that can be won will do.
    pub depths: Option<RangeInclusive<Depth>>,
}

impl Bounds {
    /// A `dealt` board that is within `depth` has to stay so, and may not grow shallower.
    pub fn new(wild: &Board, dealt: &Solved, depth: Option<Depth>, meter: &mut Meter) -> Result<Self, Stop> {
        let mut depths = None;
        if let Some(most) = depth.filter(|_| groups::is_sound_for(dealt.board.features())) {
            depths = Reasoning::along(&dealt.board, &dealt.order, most, meter)?.depth().map(|reached| reached..=most);
        }
        Ok(Self { loose: swapping::dealt_cells(wild), depths })
    }

    /// A quick test that most swaps fail, among them a few that [`Self::order_for`] would pass.
    pub fn may_hold(&self, board: &Board, held: &Solved, meter: &mut Meter) -> Result<bool, Stop> {
        match &self.depths {
            Some(depths) => Reasoning::is_plainly_within(board, &held.order, *depths.end(), meter),
            None => Ok(true),
        }
    }

    /// The way to win `board`, which differs from `held` by a swap. `None` also if it is slow to find.
    pub fn order_for(&self, board: &Board, held: &Solved, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
        if let Some(depths) = &self.depths {
            let reasoning = Reasoning::along(board, &held.order, *depths.end(), meter)?;
            return Ok(reasoning.depth().filter(|depth| depths.contains(depth)).map(|_| reasoning.order()));
        }
        again::after_a_swap(board, &held.order, 100 * board.tile_count() as u64, meter)
    }
}

/// Takes every swap that keeps to the bounds.
pub(super) struct Within<'a>(pub &'a Bounds, pub &'a mut Solved);

impl Objective for Within<'_> {
    fn board(&self) -> &Board {
        &self.1.board
    }

    fn consider(&mut self, Swap { board, .. }: Swap, _: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        let Self(bounds, held) = self;
        if let Some(order) = bounds.order_for(&board, held, meter)? {
            **held = Solved { board, order };
        }
        Ok(())
    }
}
