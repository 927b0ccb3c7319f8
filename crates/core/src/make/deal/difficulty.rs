//! Steering a deal into a band of difficulty, by measuring candidates with random play.

use std::ops::RangeInclusive;

use super::bounds::{Bounds, Within};
use super::depth;
use super::fair::fair_deal;
use super::mix::SamePairs;
use super::traps::{self, GAMES};
use crate::level::DealRules;
use crate::make::swapping;
use crate::random::Random;
use crate::solver::Solved;
use crate::solver::budget::{Meter, Stop};
use crate::solver::playout::Playout;
use crate::solver::wild::Neighbours;
use crate::{Board, Difficulty, Kind};

const BATCH: u32 = 16;

/// The win rates aimed at: three standard errors inside the bands, so that the true rate lies within them too.
fn target(difficulty: Difficulty) -> Option<RangeInclusive<f64>> {
    match difficulty {
        Difficulty::Any => None,
        Difficulty::Easy => Some(0.87..=1.0),
        Difficulty::Normal => Some(0.39..=0.61),
        Difficulty::Hard => Some(0.0..=0.055),
    }
}

struct Tuner<'a> {
    target: RangeInclusive<f64>,
    bounds: Bounds,
    random: &'a mut Random,
    /// The nearest deal so far.
    best: Solved,
    best_rate: f64,
}

impl Tuner<'_> {
    fn miss(&self, rate: f64) -> f64 {
        (self.target.start() - rate).max(rate - self.target.end()).max(0.0)
    }

    fn is_done(&self) -> bool {
        self.miss(self.best_rate) == 0.0
    }

    /// The win rate, measured only until it is clear that it misses the target.
    fn measure(&mut self, dealt: &Solved, meter: &mut Meter) -> Result<f64, Stop> {
        let mut playout = Playout::new(&dealt.board);
        let (mut wins, mut games) = (0, 0);
        loop {
            for _ in 0..BATCH {
                wins += u32::from(playout.wins(self.random, meter)?);
            }
            games += BATCH;
            let rate = f64::from(wins) / f64::from(games);
            let aim = rate.clamp(*self.target.start(), *self.target.end());
            let error = (aim * (1.0 - aim) / f64::from(games)).sqrt();
            if games >= GAMES || self.miss(rate) > 2.0 * error {
                return Ok(rate);
            }
        }
    }

    /// Keeps `dealt` if it is no further from the target. Returns whether it did.
    fn consider(&mut self, dealt: Solved, meter: &mut Meter) -> Result<bool, Stop> {
        let rate = self.measure(&dealt, meter)?;
        let is_nearer = self.miss(rate) <= self.miss(self.best_rate);
        if is_nearer {
            self.best = dealt;
            self.best_rate = rate;
        }
        Ok(is_nearer)
    }

    /// Whether `dealt` has a depth that is allowed.
    fn allows(&self, dealt: &Solved, meter: &mut Meter) -> Result<bool, Stop> {
        Ok(self.bounds.depths.is_none() || self.bounds.order_for(&dealt.board, dealt, meter)?.is_some())
    }

    /// A plain shuffle hardly ever has the right depth, so with one the deal is built.
    fn fresh_deal(&mut self, wild: &Board, kinds: &[Kind], meter: &mut Meter) -> Result<Option<Solved>, Stop> {
        match &self.bounds.depths {
            Some(depths) => depth::arrange(wild, kinds, &self.best, *depths.end(), self.random, meter),
            None => fair_deal(wild, kinds, self.random, meter),
        }
    }

    /// `best` after some swaps.
    fn variant(&mut self, swaps: usize, meter: &mut Meter) -> Result<Solved, Stop> {
        let mut dealt = self.best.clone();
        let Self { bounds, random, .. } = self;
        match bounds.depths {
            Some(_) => swapping::pursue(&mut Within(bounds, &mut dealt), &bounds.loose, swaps, random, meter)?,
            None => swapping::pursue(&mut SamePairs(&mut dealt), &bounds.loose, swaps, random, meter)?,
        };
        Ok(dealt)
    }

    /// Fresh deals first, since they are the fairest. Then swaps on the nearest: more while they help, fewer when not.
    fn search(&mut self, wild: &Board, kinds: &[Kind], meter: &mut Meter) -> Result<(), Stop> {
        const FAIR_DEALS: u32 = 12;
        const MOST_ROUNDS: u32 = 600;
        self.best_rate = self.measure(&self.best.clone(), meter)?;
        let most_swaps = self.bounds.loose.len().max(2);
        let (mut swaps, mut shuffling_works) = (4, true);
        for round in 0..MOST_ROUNDS {
            if self.is_done() {
                break;
            }
            let fresh = if shuffling_works && round < FAIR_DEALS {
                let fair = self.fresh_deal(wild, kinds, meter)?;
                shuffling_works = fair.is_some();
                fair
            } else if self.best_rate < *self.target.start() && round % 3 != 2 {
                // Some gravities are easy only with partners side by side, and the band matters more than the look.
                let neighbours = match round {
                    ..24 => Neighbours::Shunned,
                    24..36 => Neighbours::Allowed,
                    _ => Neighbours::Preferred,
                };
                depth::kind_after_kind(wild, kinds, neighbours, self.random, meter)?
            } else {
                None
            };
            if let Some(dealt) = fresh
                && self.allows(&dealt, meter)?
            {
                let rate = self.measure(&dealt, meter)?;
                // Swaps readily make a deal harder but seldom easier, so one that is too easy is the better start.
                let overshoots = self.best_rate < *self.target.start()
                    && rate > *self.target.end()
                    && self.miss(self.best_rate) > 0.2;
                if overshoots || self.miss(rate) < self.miss(self.best_rate) {
                    self.best = dealt;
                    self.best_rate = rate;
                }
                continue;
            }
            let dealt = self.variant(swaps, meter)?;
            swaps = if self.consider(dealt, meter)? { (swaps * 3 / 2).min(most_swaps) } else { (swaps / 2).max(2) };
        }
        Ok(())
    }
}

/// A deal in the band of `difficulty`, or the nearest found within a step limit that grows with the board.
pub(super) fn tune(
    wild: &Board,
    kinds: &[Kind],
    first: Solved,
    rules: DealRules,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Solved, Stop> {
    let DealRules { difficulty, depth, copies: _, kinds: _ } = rules;
    let Some(target) = target(difficulty) else { return Ok(first) };
    let bounds = Bounds::new(wild, &first, depth, meter)?;
    let has_depth = bounds.depths.is_some();
    let mut tuner = Tuner { target, bounds, random, best: first, best_rate: 1.0 };
    let area = (wild.tile_count() as u64).pow(2);
    // No shuffle is hard and shallow by chance.
    if !(has_depth && difficulty == Difficulty::Hard) {
        meter.within((350 * area).clamp(4_000_000, 150_000_000), |meter| tuner.search(wild, kinds, meter))?;
    }
    let Tuner { target, bounds, random, mut best, best_rate } = tuner;
    let steps = (10_000 * area).clamp(70_000_000, 120_000_000);
    if best_rate > *target.end() {
        meter.within(steps, |meter| traps::add_traps(&mut best, &bounds, *target.end(), random, meter))?;
    }
    Ok(best)
}
