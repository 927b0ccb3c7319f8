//! The built-in levels.

use llk_core::{Budget, Level, deal};

use crate::driver::LEVELS;

#[test]
fn every_built_in_level_deals_and_is_solved() {
    assert!(LEVELS.len() >= 8);
    for (name, text) in LEVELS {
        let level = Level::from_ron(text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let dealt = deal(&level, 1, &Budget::default()).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(dealt.valid_solution().is_some(), "{name}");
    }
}
