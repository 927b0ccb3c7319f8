//! Making a deal harder, one swap at a time.
//!
//! Random play is a noisy judge. So a swap is dropped as soon as it looks worse, and the deal in hand is measured
//! again and again, lest one lucky measurement block the way.

use std::ops::RangeInclusive;

use super::depth::swapped;
use crate::board::Pair;
use crate::level::Depth;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::Reasoning;
use crate::solver::playout::Playout;
use crate::solver::{Solved, again};
use crate::{Board, Pos};

/// A full measurement, and its greatest standard error.
pub(super) const GAMES: u32 = 400;
const STANDARD_ERROR: f64 = 0.025;
/// Checking a greater depth costs more than the games that judge a swap.
pub(super) const QUICK_DEPTH: Depth = Depth::ALL[1];
/// A swap must look no worse after each of these batches of games.
pub(super) const QUICK_TRIAL: &[u32] = &[8; 4];
/// On an open layout a swap changes little, and a quick trial lets through as many worse ones as better.
const STRICT_TRIAL: &[u32] = &[8, 8, 16, 32, 64, 128];
/// For each swap that is tried, the deal in hand gets so many more.
const GAMES_AGAIN: u32 = 4;

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u32,
    games: u32,
}

impl Tally {
    fn rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games.max(1))
    }

    fn play(
        &mut self,
        playout: &mut Playout<'_>,
        games: u32,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        for _ in 0..games {
            self.wins += u32::from(playout.wins(random, meter)?);
            self.games += 1;
        }
        Ok(())
    }
}

/// What a swap has to keep to.
pub(super) struct Bounds {
    /// The cells whose tiles may be swapped.
    pub loose: Vec<Pos>,
    /// With none, any deal that can be won will do.
    pub depths: Option<RangeInclusive<Depth>>,
}

impl Bounds {
    pub fn are_quick_to_check(&self) -> bool {
        self.depths.as_ref().is_some_and(|depths| *depths.end() <= QUICK_DEPTH)
    }

    /// The way to win `board`, which differs from `held` by a swap. `None` also if it is slow to find.
    pub fn order_for(&self, board: &Board, held: &Solved, meter: &mut Meter) -> Result<Option<Vec<Pair>>, Stop> {
        if let Some(depths) = &self.depths {
            let reasoning = Reasoning::new(board, *depths.end(), meter)?;
            return Ok(reasoning.depth().filter(|depth| depths.contains(depth)).map(|_| reasoning.order()));
        }
        again::after_a_swap(board, &held.order, 100 * board.tile_count() as u64, meter)
    }
}

/// [`down_to`] within `steps`, and then with stricter trials if the goal is in sight.
pub(super) fn persist(
    dealt: &mut Solved,
    bounds: &Bounds,
    goal: f64,
    steps: u64,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<(), Stop> {
    const STRICT_STEPS: u64 = 300_000_000;
    /// From a higher win rate the goal is out of reach.
    const PROMISING: f64 = 0.6;
    if meter.within(steps, |meter| down_to(dealt, bounds, goal, QUICK_TRIAL, random, meter))? == Some(true) {
        return Ok(());
    }
    let rate = meter.within(steps / 20, |meter| Playout::new(&dealt.board).win_rate(GAMES, random, meter))?;
    if rate.is_some_and(|rate| rate <= PROMISING) {
        meter.within(STRICT_STEPS, |meter| down_to(dealt, bounds, goal, STRICT_TRIAL, random, meter))?;
    }
    Ok(())
}

/// Changes `dealt` until random play wins at most the share `goal` of its games. Returns whether it came so far.
pub(super) fn down_to(
    dealt: &mut Solved,
    bounds: &Bounds,
    goal: f64,
    trial: &[u32],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    // On a tiny or open layout no swap ever matters.
    let most_swaps = 100 + if trial == QUICK_TRIAL { 8 } else { 24 } * bounds.loose.len().pow(2);
    let mut held = Tally::default();
    for _ in 0..most_swaps {
        if held.games < GAMES {
            let playout = &mut Playout::new(&dealt.board);
            held.play(playout, GAMES_AGAIN, random, meter)?;
            while held.rate() <= goal && held.games < GAMES {
                held.play(playout, GAMES_AGAIN, random, meter)?;
            }
        }
        if held.rate() <= goal {
            // Of thousands of swaps, one passes by luck. Fresh games tell.
            held = Tally::default();
            held.play(&mut Playout::new(&dealt.board), GAMES, random, meter)?;
            if held.rate() <= goal + STANDARD_ERROR {
                return Ok(true);
            }
        }
        meter.spend(20 + bounds.loose.len())?;
        let Some(board) = swapped(&dealt.board, &bounds.loose, random) else { continue };
        // The cheaper test comes first.
        let mut order = None;
        if bounds.are_quick_to_check() {
            order = bounds.order_for(&board, dealt, meter)?;
            if order.is_none() {
                continue;
            }
        }
        let Some(tally) = no_easier(&board, held.rate(), trial, random, meter)? else { continue };
        if order.is_none() {
            order = bounds.order_for(&board, dealt, meter)?;
        }
        if let Some(order) = order {
            *dealt = Solved { board, order };
            held = tally;
        }
    }
    Ok(false)
}

/// Makes one swap that brings `dealt` within `bounds`, and leaves random play winning at most the share `rate`.
pub(super) fn step_into(
    dealt: &mut Solved,
    bounds: &Bounds,
    rate: f64,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    for _ in 0..bounds.loose.len().pow(2) {
        meter.spend(20 + bounds.loose.len())?;
        if let Some(board) = swapped(&dealt.board, &bounds.loose, random)
            && let Some(order) = bounds.order_for(&board, dealt, meter)?
            && no_easier(&board, rate, QUICK_TRIAL, random, meter)?.is_some()
        {
            *dealt = Solved { board, order };
            return Ok(true);
        }
    }
    Ok(false)
}

/// The games on `board`, unless they are won more often than `rate`.
fn no_easier(
    board: &Board,
    rate: f64,
    trial: &[u32],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Tally>, Stop> {
    let (playout, mut tally) = (&mut Playout::new(board), Tally::default());
    for &games in trial {
        tally.play(playout, games, random, meter)?;
        if tally.rate() > rate {
            return Ok(None);
        }
    }
    Ok(Some(tally))
}
