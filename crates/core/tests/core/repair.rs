//! Explaining and fixing unsolvable levels.

use llk_core::make::{FixError, fix_around};
use llk_core::{Budget, Cell, Explanation, Gravity, Level, Pos, Verdict, explain, fix, solve};
use rand::RngExt;

use crate::support::{level, seeded, shuffled, with_gravity};
use crate::twin::Twin;

fn is_unsolvable(level: &Level) -> bool {
    solve(level, &Budget::default()) == Verdict::Unsolvable
}

#[test]
fn the_blockers_are_a_small_set_that_is_unsolvable_alone() {
    let crossed = level("3 3 4 4 / 5 1 2 6 / 5 2 1 6 / 7 7 8 8");
    let middle = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(row, col)| Pos::new(row, col));
    assert_eq!(explain(&crossed, &Budget::default()), Some(Explanation::Blockers(middle.to_vec())));

    let random = &mut seeded(8);
    let levels = (0..400).map(|round| shuffled(random, (4, 5), [2, 4][round % 2], Gravity::Off));
    let mut tried = 0;
    for mut level in levels.filter(is_unsolvable) {
        let Some(Explanation::Blockers(tiles) | Explanation::WalledOff(tiles)) = explain(&level, &Budget::default())
        else {
            panic!("{}", level.grid)
        };
        let kinds: Vec<_> = tiles.iter().map(|&pos| level.grid[pos]).collect();
        for pos in Twin::new(&level).tiles() {
            if !kinds.contains(&level.grid[pos]) {
                level.grid[pos] = Cell::Hole;
            }
        }
        assert!(!Twin::new(&level).is_solvable(), "{}", level.grid);
        tried += 1;
    }
    assert!(tried > 40, "only {tried} were unsolvable");
}

#[test]
fn under_gravity_the_best_attempt_is_a_real_game() {
    let level = with_gravity(level("5 4 3 2 / 1 1 1 5 / 1 3 4 2"), Gravity::Down);
    let Some(Explanation::BestAttempt { moves, left }) = explain(&level, &Budget::default()) else { panic!() };
    let mut board = level.board();
    for next in moves {
        board.play(next).unwrap();
    }
    assert_eq!((board.tile_count(), board.legal_moves().len(), left.len()), (4, 0, 4));
}

#[test]
fn a_fix_only_swaps_tiles_and_fails_only_when_no_arrangement_wins() {
    let random = &mut seeded(9);
    let mut outcomes = [0; 2];
    for round in 0..390 {
        let mut level = shuffled(random, (4, 5), 2, Gravity::ALL[round % 13]);
        if round % 4 == 0 {
            level.rules.outside = false;
            for pos in level.grid.size().positions() {
                if random.random_bool(0.35) {
                    level.grid[pos] = Cell::Wall;
                }
            }
            let single = |grid: &llk_core::Grid| grid.iter().find(|&(_, cell)| cell.is_tile() && grid.count(cell) == 1);
            while let Some((pos, _)) = single(&level.grid) {
                level.grid[pos] = Cell::Wall;
            }
        }
        let tiles = Twin::new(&level).tiles();
        if tiles.is_empty() {
            continue;
        }
        for &pos in &tiles {
            if round % 3 == 0 && random.random_bool(0.2) {
                level.grid[pos] = Cell::DEALT;
            }
        }
        let result = fix(&level, &Budget::default());
        if let Ok(fix) = &result {
            assert_eq!(fix.swaps.is_empty(), !is_unsolvable(&level));
            for &[a, b] in &fix.swaps {
                assert!(tiles.contains(&a) && tiles.contains(&b));
                let first = level.grid[a];
                level.grid[a] = level.grid[b];
                level.grid[b] = first;
            }
            assert!(level.grid == fix.level.grid && !is_unsolvable(&level));
            assert!(level.needs_dealing() || fix.level.valid_solution().is_some());
        } else {
            for &pos in &tiles {
                level.grid[pos] = Cell::DEALT;
            }
            assert!(result == Err(FixError::Impossible) && is_unsolvable(&level), "{}", level.grid);
        }
        outcomes[usize::from(result.is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 5), "{outcomes:?}");
}

#[test]
fn a_fix_leaves_locked_tiles_alone() {
    let random = &mut seeded(10);
    let (mut fixed, mut refused) = (0, 0);
    for round in 0..520 {
        let level = shuffled(random, (4, 5), [2, 2, 4][round % 3], Gravity::ALL[round % 13]);
        let locked: Vec<Pos> = level.grid.size().positions().filter(|_| random.random_bool(0.3)).collect();
        match fix_around(&level, &locked, &Budget::default()) {
            Ok(fix) => {
                assert!(fix.swaps.as_flattened().iter().all(|pos| !locked.contains(pos)), "{}", level.grid);
                assert!(fix.level.valid_solution().is_some(), "{}", level.grid);
                fixed += usize::from(!fix.swaps.is_empty());
            }
            Err(error) => refused += usize::from(error == FixError::Locked),
        }
    }
    assert!(fixed > 100 && refused < fixed / 5, "{fixed} fixed, {refused} refused");

    let crossed = level("1 2 / 2 1");
    let all: Vec<Pos> = crossed.grid.size().positions().collect();
    assert_eq!(fix_around(&crossed, &all[1..], &Budget::default()), Err(FixError::Locked));
}
