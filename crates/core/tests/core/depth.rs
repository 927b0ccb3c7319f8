//! Deals within a depth, and what is said when a request is missed.

use llk_core::level::Depth;
use llk_core::{Budget, Difficulty, Gravity, Level, Shortfall, deal, import, rate, shortfalls};

use crate::support::{level, rectangle, with_gravity};
use crate::twin::Twin;

fn asking(mut layout: Level, difficulty: Difficulty, depth: u32) -> Level {
    layout.deal.difficulty = difficulty;
    layout.deal.depth = depth.try_into().ok();
    layout
}

fn missed(layout: &Level, seed: u64) -> Vec<Shortfall> {
    let dealt = deal(layout, seed, &Budget::default()).unwrap();
    assert!(Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()));
    shortfalls(&dealt, &Budget::default())
}

#[test]
fn a_deal_is_exactly_as_deep_as_asked_among_fixed_tiles_ice_and_walls() {
    let layout = level(
        "? ? ? ? ? ? ? ? / ? 1 ? ?* ? ? 2 ? / ? ? # ? ?* o ? ? / ? 2 ? ? ? ? 1 ? / ? ? ?* ? ? ? ? ? / 1 ? ? ? . . ? 1",
    );
    for depth in 1..=4 {
        for seed in 0..3 {
            assert_eq!(missed(&asking(layout.clone(), Difficulty::Any, depth), seed), [], "depth {depth}");
        }
    }
}

#[test]
fn a_depth_goes_with_each_difficulty_and_the_seed_decides_the_deal() {
    for (difficulty, depth) in
        [(Difficulty::Hard, 1), (Difficulty::Hard, 3), (Difficulty::Normal, 2), (Difficulty::Easy, 2)]
    {
        assert_eq!(missed(&asking(rectangle(6, 8), difficulty, depth), 1), [], "{difficulty:?} {depth}");
    }
    let layout = asking(rectangle(6, 8), Difficulty::Hard, 2);
    let dealt = deal(&layout, 5, &Budget::default()).unwrap();
    assert!(rate(&dealt, &Budget::default()).unwrap().win_rate() <= 0.1);
    assert_eq!(deal(&layout, 5, &Budget::default()).unwrap(), dealt);
}

#[test]
fn a_request_that_cannot_be_met_still_deals_and_says_what_it_missed() {
    assert_eq!(
        missed(&asking(rectangle(1, 8), Difficulty::Any, 3), 0),
        [Shortfall::TooShallow { depth: Depth::ALL[0] }]
    );
    assert_eq!(
        missed(&asking(with_gravity(rectangle(4, 4), Gravity::Down), Difficulty::Any, 1), 0),
        [Shortfall::NoDepth]
    );
    let mut nested = asking(level("1 2 1 1 2 1 ? ?"), Difficulty::Any, 1);
    nested.rules.outside = false;
    assert_eq!(missed(&nested, 0), [Shortfall::TooDeep]);
}

#[test]
fn a_depth_is_written_as_version_2_and_one_out_of_range_is_named() {
    let layout = asking(rectangle(2, 2), Difficulty::Any, 3);
    let text = layout.to_ron();
    assert!(text.contains("version: 2,") && layout.record_id() != rectangle(2, 2).record_id());
    assert_eq!(Level::from_ron(&text).unwrap(), layout);
    assert_eq!(import(layout.to_code().as_bytes()).unwrap().level, layout);
    for wrong in ["0", "5", "-1", "1.5"] {
        let error = Level::from_ron(&text.replace("depth: 3", &format!("depth: {wrong}"))).unwrap_err().to_string();
        assert!(error.contains("depth must be 1, 2, 3, 4") && error.contains("line"), "{error}");
    }
}
