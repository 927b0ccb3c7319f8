//! Steering a deal into a band of difficulty, by measuring candidates with random play.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use super::fair::fair_deal;
use super::mix;
use crate::budget::{Meter, Stop};
use crate::playout::Playout;
use crate::random::Random;
use crate::solver::Solved;
use crate::solver::wild::{self, Neighbours};
use crate::{Board, Difficulty, Kind};

/// A full measurement. Its standard error is at most 2.5 points.
const GAMES: u32 = 400;
const BATCH: u32 = 16;

/// The win rates aimed at: three standard errors inside the bands, so that the true rate lies within them too.
fn target(difficulty: Difficulty) -> Option<RangeInclusive<f64>> {
    match difficulty {
        Difficulty::Any => None,
        Difficulty::Easy => Some(0.87..=1.0),
        Difficulty::Normal => Some(0.39..=0.61),
        Difficulty::Hard => Some(0.0..=0.05),
    }
}

struct Tuner<'a> {
    target: RangeInclusive<f64>,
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

    /// A built deal in which the pairs of each kind go at about the same time, so that few choices are wrong.
    fn gentle_deal(
        &mut self,
        wild: &Board,
        kinds: &[Kind],
        neighbours: Neighbours,
        meter: &mut Meter,
    ) -> Result<Option<Solved>, Stop> {
        let mut runs: Vec<_> = kinds.chunk_by(PartialEq::eq).collect();
        runs.shuffle(self.random);
        Ok(wild::clear_by_chance(wild, neighbours, self.random, meter)?
            .map(|order| Solved::from_wild(wild, &order, runs.concat())))
    }

    /// Fresh deals first, since they are the fairest. Then swaps on the nearest: more while they help, fewer when not.
    fn search(&mut self, wild: &Board, kinds: &[Kind], meter: &mut Meter) -> Result<(), Stop> {
        const FAIR_DEALS: u32 = 12;
        const MOST_ROUNDS: u32 = 600;
        self.best_rate = self.measure(&self.best.clone(), meter)?;
        let loose = mix::loose_cells(wild);
        let (mut swaps, mut shuffling_works) = (4, true);
        for round in 0..MOST_ROUNDS {
            if self.is_done() {
                break;
            }
            let fresh = if shuffling_works && round < FAIR_DEALS {
                let fair = fair_deal(wild, kinds, self.random, meter)?;
                shuffling_works = fair.is_some();
                fair
            } else if self.best_rate < *self.target.start() && round % 3 != 2 {
                // Some gravities are easy only with partners side by side, and the band matters more than the look.
                let neighbours = match round {
                    ..24 => Neighbours::Shunned,
                    24..36 => Neighbours::Allowed,
                    _ => Neighbours::Preferred,
                };
                self.gentle_deal(wild, kinds, neighbours, meter)?
            } else {
                None
            };
            if let Some(dealt) = fresh {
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
            let mut dealt = self.best.clone();
            for _ in 0..swaps {
                mix::try_swap(&mut dealt, &loose, self.random, meter)?;
            }
            swaps =
                if self.consider(dealt, meter)? { (swaps * 3 / 2).min(loose.len().max(2)) } else { (swaps / 2).max(2) };
        }
        Ok(())
    }
}

/// A deal in the band of `difficulty`, or the nearest found within a step limit that grows with the board.
pub(super) fn tune(
    wild: &Board,
    kinds: &[Kind],
    first: Solved,
    difficulty: Difficulty,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Solved, Stop> {
    let Some(target) = target(difficulty) else { return Ok(first) };
    let mut tuner = Tuner { target, random, best: first, best_rate: 0.0 };
    let steps = (350 * (wild.tile_count() as u64).pow(2)).clamp(4_000_000, 150_000_000);
    meter.within(steps, |meter| tuner.search(wild, kinds, meter))?;
    Ok(tuner.best)
}
