//! Making levels harder.

use llk_core::{Budget, Cancel, Cell, Depth, Gravity, Grid, HardenError, Level, Pos, deal, harden};
use rand::seq::IndexedRandom;

use crate::support::{level, rectangle, seeded, special, with_gravity};
use crate::twin::Twin;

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

/// By brute force, for a depth of 1 or 2: some kinds can go while every other tile is a wall, and so on.
fn is_within(level: &Level, depth: u32) -> bool {
    let kinds: Vec<_> = level.grid.kind_counts().into_keys().map(Cell::Fixed).collect();
    let with =
        |change: &dyn Fn(Cell) -> Cell| Level::new(Grid::from_fn(level.grid.size(), |pos| change(level.grid[pos])));
    let groups = kinds.iter().flat_map(|&a| kinds.iter().map(move |&b| [a, b]));
    let group = groups.filter(|[a, b]| depth == 2 || a == b).find(|group| {
        Twin::new(&with(&|cell| if cell.is_tile() && !group.contains(&cell) { Cell::Wall } else { cell })).is_solvable()
    });
    match group {
        Some(group) => is_within(&with(&|cell| if group.contains(&cell) { Cell::Hole } else { cell }), depth),
        None => kinds.is_empty(),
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
