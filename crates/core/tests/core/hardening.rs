//! Making levels harder.

use std::num::NonZeroU32;

use llk_core::level::Depth;
use llk_core::make::HardenError;
use llk_core::solver::Cancel;
use llk_core::{Budget, Figure, Gravity, Level, Pos, deal, deal_puzzle, figures, harden};
use rand::seq::IndexedRandom;

use crate::support::{is_within, level, rectangle, seeded, special, with_gravity};

fn wins_in_200(level: &Level) -> usize {
    let random = &mut seeded(1);
    let mut wins = 0;
    for _ in 0..200 {
        let mut board = level.board();
        while let Some(&next) = board.legal_moves().choose(random) {
            board.play(next).unwrap();
        }
        wins += usize::from(board.tile_count() == 0);
    }
    wins
}

#[test]
fn random_play_wins_far_less_and_the_seed_decides_the_swaps() {
    let budget = &Budget::default();
    for gravity in [Gravity::Off, Gravity::Down] {
        let dealt = deal(&with_gravity(rectangle(6, 8), gravity), 3, budget).unwrap();
        let harder = harden(&dealt, &[], 5, budget).unwrap();
        let (before, after) = (wins_in_200(&dealt), wins_in_200(&harder.level));
        assert!(after < before * 2 / 3, "{gravity:?}: from {before} to {after}");
        assert_eq!(harden(&dealt, &[], 5, budget), Ok(harder));
    }
}

#[test]
fn it_only_swaps_loose_tiles_and_stays_solvable_under_any_rules() {
    let (random, budget) = (&mut seeded(2), &Budget::default());
    let locked: Vec<Pos> = (0..5).map(|col| Pos::new(1, col)).collect();
    let mut hardened = 0;
    for round in (0..208).step_by(3) {
        let mut level = special(random, (4, 4), round);
        let Ok(harder) = harden(&level, &locked, 0, budget) else { continue };
        for &[a, b] in &harder.swaps {
            assert!(!locked.contains(&a) && !locked.contains(&b));
            let (first, second) = (level.grid.get(a).unwrap(), level.grid.get(b).unwrap());
            level.grid.set(a, second.with_ice(first.is_frozen()));
            level.grid.set(b, first.with_ice(second.is_frozen()));
        }
        assert_eq!(level.grid, harder.level.grid);
        assert!((1..=3).contains(&harder.swaps.len()) && harder.level.valid_solution().is_some());
        hardened += 1;
    }
    assert!(hardened > 10, "only {hardened}");
}

#[test]
fn it_stays_within_the_depth() {
    let budget = &Budget::default();
    for depth in &Depth::ALL[..2] {
        let mut layout = rectangle(4, 6);
        layout.deal.depth = Some(*depth);
        let dealt = deal(&layout, 1, budget).unwrap();
        let harder = harden(&dealt, &[], 1, budget).unwrap().level;
        assert!(is_within(&harder, u32::from(*depth)), "{}", harder.grid);
    }
}

#[test]
fn it_says_why_it_cannot() {
    let error = |rows| harden(&level(rows), &[], 0, &Budget::default()).unwrap_err();
    assert_eq!(error("? ? / 1 1"), HardenError::NeedsDealing);
    assert_eq!(error("1 2 / 2 1"), HardenError::Unsolvable);
    assert_eq!(error("1 1 / 2 2"), HardenError::NothingHarder);
    assert!(matches!(error("1 1 2"), HardenError::Invalid(_)));

    let cancel = Cancel::default();
    cancel.cancel();
    let stopped = harden(&level("1 1 2 2 / 1 1 3 3"), &[], 0, &Budget::default().with_cancel(cancel));
    assert_eq!(stopped, Err(HardenError::OutOfTime));
}

fn ways(level: &Level) -> Figure<u32> {
    figures(level, &Budget::default()).unwrap().ways
}

fn depth(level: &Level) -> u32 {
    let Figure::Exactly(depth) = figures(level, &Budget::default()).unwrap().depth else { panic!("it has a depth") };
    depth.into()
}

fn puzzle_layout() -> Level {
    let mut layout = level("7 ? ? ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? 7");
    layout.deal.kinds = NonZeroU32::new(7);
    layout.deal.depth = Some(Depth::ALL[2]);
    layout
}

#[test]
fn a_puzzle_has_one_way_traps_its_depth_and_its_fixed_tiles() {
    let (layout, budget) = (puzzle_layout(), &Budget::default());
    for seed in 0..3 {
        let puzzle = deal_puzzle(&layout, seed, budget).unwrap();
        assert_eq!(ways(&puzzle), Figure::Exactly(1), "{}", puzzle.grid);
        assert!(depth(&puzzle) <= 3 && wins_in_200(&puzzle) < 70 && puzzle.valid_solution().is_some());
        assert!([Pos::new(0, 0), Pos::new(3, 5)].iter().all(|&pos| puzzle.grid[pos] == layout.grid[pos]));
        assert_eq!((puzzle.deal, deal_puzzle(&layout, seed, budget)), (layout.deal, Ok(puzzle.clone())));
    }
}

#[test]
fn making_it_harder_again_and_again_leaves_few_ways() {
    let budget = &Budget::default();
    let mut puzzle = deal(&puzzle_layout(), 0, budget).unwrap();
    assert!(!matches!(ways(&puzzle), Figure::Exactly(..=4)));
    for seed in 0..4 {
        if let Ok(harder) = harden(&puzzle, &[], seed, budget) {
            puzzle = harder.level;
        }
    }
    assert!(matches!(ways(&puzzle), Figure::Exactly(1..=4)) && depth(&puzzle) <= 3, "{:?}", ways(&puzzle));
}
