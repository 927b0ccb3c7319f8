//! A puzzle on offer, with the figures to judge it by.

use std::time::Duration;

use llk_core::make::DealError;
use llk_core::measure::Figures;
use llk_core::{Budget, Level};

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

    /// `layout` is `before`, perhaps un-dealt.
    pub fn deal(layout: &Level, before: &Level, seed: u64, budget: &Budget) -> Result<Self, DealError> {
        let dealing = budget.clone().with_time(DEALING_TIME);
        let dealt = llk_core::make::deal_again(layout, before, llk_core::deal_puzzle, seed, &dealing)?;
        Ok(Self::measure(dealt, budget))
    }
}
