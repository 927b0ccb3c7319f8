//! Time limits that fit a level.

use std::num::NonZeroU32;
use std::time::Duration;

use llk_core::{Level, Rules};

fn rounded_up(seconds: f64) -> Option<NonZeroU32> {
    NonZeroU32::new((seconds / 10.0).ceil().max(1.0) as u32 * 10)
}

/// About what the rating will suggest for a plain deal of so many tiles, and never less than the usual limit.
pub fn limit_for_new_level(tiles: usize) -> Option<NonZeroU32> {
    let seconds_a_tile = (1.6 + tiles as f64 / 200.0).min(7.0);
    rounded_up(seconds_a_tile * tiles as f64).max(Rules::default().time_limit)
}

/// Half as much again as the designer took, who knows the level.
pub fn limit_after_play_test(took: Duration) -> Option<NonZeroU32> {
    rounded_up(1.5 * took.as_secs_f64())
}

/// A quick player may need only half of the suggested time, but hardly less, unless a play-test has shown otherwise.
pub fn is_out_of_reach(level: &Level, suggested: u32, won_in: Option<Duration>) -> bool {
    let least = won_in.map_or(u64::MAX, |took| took.as_secs()).min((suggested / 2).into());
    level.rules.time_limit.is_some_and(|limit| u64::from(limit.get()) < least)
}
