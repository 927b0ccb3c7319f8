//! The campaign.

use std::collections::HashSet;

use llk_core::{Budget, Gravity, Level, deal, rate};

use crate::driver::LEVELS;

fn campaign() -> impl Iterator<Item = (&'static str, Level)> {
    LEVELS.iter().map(|(name, text)| (*name, Level::from_ron(text).unwrap_or_else(|error| panic!("{name}: {error}"))))
}

#[test]
fn every_level_deals_and_is_solved() {
    for (seed, (name, level)) in (100..).zip(campaign()) {
        let dealt = deal(&level, seed, &Budget::default()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dealt.valid_solution().is_some(), "{name}");
    }
}

#[test]
fn the_campaign_has_many_shapes_and_every_gravity() {
    assert!(campaign().map(|(_, level)| level.grid).collect::<HashSet<_>>().len() >= 40);
    assert_eq!(campaign().map(|(_, level)| level.rules.gravity).collect::<HashSet<_>>(), Gravity::ALL.into());
}

#[test]
fn each_chapter_grows_harder_and_leaves_time_enough() {
    let mut before = ("", 0.0);
    for (name, level) in campaign() {
        let (chapter, rating) = (name.split('/').next().unwrap(), rate(&level, &Budget::default()).unwrap());
        let effort = level.grid.tile_count() as f64 * (2.0 - rating.win_rate());
        assert!(chapter != before.0 || effort >= 0.85 * before.1, "{name} is much easier than the level before it");
        assert!(level.rules.time_limit.is_none_or(|limit| limit.get() + 10 >= rating.suggested_time_limit), "{name}");
        before = (chapter, effort);
    }
}
