//! Making levels harder.

use llk_core::{Budget, Cancel, Depth, Gravity, HardenError, Level, Pos, deal, harden};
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
            let (first, second) = (level.grid.square(a).unwrap(), level.grid.square(b).unwrap());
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
