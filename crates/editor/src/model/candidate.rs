//! A puzzle on offer, with the figures to judge it by.

use std::time::Duration;

use llk_core::{Budget, DealError, Difficulty, Figures, Gravity, Level};

use super::narrowing::narrow;

const DEALING_TIME: Duration = Duration::from_secs(15);
const MEASURING_TIME: Duration = Duration::from_secs(1);

pub struct Candidate {
    pub level: Level,
    pub figures: Option<Figures>,
    /// Of random play, if it was measured in time.
    pub win_rate: Option<f64>,
}

impl Candidate {
    pub fn measure(level: Level, budget: &Budget) -> Self {
        let budget = budget.clone().with_time(MEASURING_TIME);
        let win_rate = llk_core::rate(&level, &budget).ok().map(|rating| rating.win_rate());
        Self { figures: llk_core::figures(&level, &budget), win_rate, level }
    }

    /// A plain deal seldom has a trap, so a layout that asks for no difficulty is dealt Hard, and with few ways.
    pub fn deal(layout: &Level, seed: u64, budget: &Budget) -> Result<Self, DealError> {
        let dealing = budget.clone().with_time(DEALING_TIME);
        if layout.deal.difficulty != Difficulty::Any {
            return Ok(Self::measure(llk_core::deal(layout, seed, &dealing)?, budget));
        }
        let mut hard = layout.clone();
        hard.deal.difficulty = Difficulty::Hard;
        let dealt = Self::measure(llk_core::deal(&hard, seed, &dealing)?, budget);
        if layout.rules.gravity != Gravity::Off {
            return Ok(dealt);
        }
        let narrowed = narrow(dealt.level.clone(), layout, &budget.clone().with_time(MEASURING_TIME));
        if narrowed.grid == dealt.level.grid {
            return Ok(dealt);
        }
        // Dealing a level with no `?` only finds its solution.
        let narrowed = Self::measure(llk_core::deal(&narrowed, seed, &dealing)?, budget);
        // One way is no puzzle if every move is forced.
        let has_traps = narrowed.win_rate.is_some_and(|share| share <= 0.5);
        Ok(if has_traps || narrowed.win_rate <= dealt.win_rate { narrowed } else { dealt })
    }
}
