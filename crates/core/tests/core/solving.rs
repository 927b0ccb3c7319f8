//! The solver, held to brute force.

use std::time::Duration;

use llk_core::{Budget, Cancel, Cell, Gravity, Kind, Level, Pos, Verdict, solve};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::support::{level, mv, rectangle, seeded, shuffled, with_gravity};
use crate::twin::Twin;

fn is_solvable(level: &Level) -> bool {
    match solve(level, &Budget::default()) {
        Verdict::Solvable(solution) => {
            let mut dealt = level.clone();
            dealt.grid = solution.grid;
            assert!(Twin::new(&dealt).is_cleared_by(&solution.moves), "{}", level.to_ron());
            true
        }
        Verdict::Unsolvable => false,
        other => panic!("{other:?} for {}", level.to_ron()),
    }
}

#[test]
fn verdicts_agree_with_brute_force_under_every_gravity() {
    let random = &mut seeded(2);
    for gravity in Gravity::ALL {
        let mut verdicts = [0; 2];
        for round in 0..120 {
            let level = shuffled(random, [(4, 4), (3, 6), (5, 4)][round % 3], [2, 4, 4, 6, 8][round % 5], gravity);
            let expected = Twin::new(&level).is_solvable();
            assert_eq!(is_solvable(&level), expected, "{}", level.to_ron());
            verdicts[usize::from(expected)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count >= 5), "{gravity:?} tried only one verdict: {verdicts:?}");
    }
}

#[test]
fn small_boards_that_tell_solvers_apart() {
    assert!(!is_solvable(&level("1 2 / 2 1")));
    assert!(is_solvable(&level("1 3 2 1 / 1 3 1 2")));
    let only_without = level("5 4 3 2 / 1 1 1 5 / 1 3 4 2");
    assert!(is_solvable(&only_without) && !is_solvable(&with_gravity(only_without, Gravity::Down)));
    let only_with = level("5 3 2 4 / 1 2 3 1 / 1 4 1 5");
    assert!(!is_solvable(&only_with) && is_solvable(&with_gravity(only_with, Gravity::Down)));
}

/// Tries every deal: a partner for each odd kind, and one new kind for the rest, which is the most lenient choice.
fn some_deal_is_solvable(level: &Level) -> bool {
    let odd = level.grid.kind_counts().into_iter().find(|(_, count)| count % 2 == 1);
    let open: Vec<Pos> = level.grid.places_of(Cell::Dealt).collect();
    let with = |places: &[Pos], kind| {
        let mut next = level.clone();
        for &pos in places {
            next.grid[pos] = Cell::Fixed(kind);
        }
        next
    };
    match odd {
        Some((kind, _)) => open.iter().any(|&pos| some_deal_is_solvable(&with(&[pos], kind))),
        None => Twin::new(&with(&open, Kind::LAST)).is_solvable(),
    }
}

#[test]
fn a_level_with_dealt_cells_is_solvable_exactly_when_some_deal_is() {
    let random = &mut seeded(3);
    let mut verdicts = [0; 2];
    for round in 0..390 {
        let mut level = shuffled(random, (3, 4), [2, 4][round % 2], Gravity::ALL[round % 13]);
        let mut tiles = Twin::new(&level).tiles();
        tiles.shuffle(random);
        tiles.truncate(random.random_range(1..=4));
        for pos in tiles {
            level.grid[pos] = Cell::Dealt;
        }
        let expected = some_deal_is_solvable(&level);
        assert_eq!(is_solvable(&level), expected, "{}", level.to_ron());
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 30), "{verdicts:?}");
}

#[test]
fn a_spent_or_cancelled_budget_gives_unknown() {
    let cancel = Cancel::default();
    cancel.cancel();
    for level in [rectangle(9, 16), level("1 3 2 1 / 1 3 1 2")] {
        assert_eq!(solve(&level, &Budget::default().with_cancel(cancel.clone())), Verdict::Unknown);
        assert_eq!(solve(&level, &Budget::default().with_time(Duration::ZERO)), Verdict::Unknown);
    }
}

#[test]
fn a_stored_solution_is_replayed_and_never_trusted() {
    let no_time = Budget::default().with_time(Duration::ZERO);
    let mut good = level("1 1 2 2");
    good.solution = Some(vec![mv(0, 2, 0, 3), mv(0, 0, 0, 1)]);
    assert!(matches!(solve(&good, &no_time), Verdict::Solvable(found) if Some(&found.moves) == good.solution.as_ref()));
    let mut lying = level("1 2 / 2 1");
    lying.solution = Some(vec![mv(0, 0, 1, 1), mv(0, 1, 1, 0)]);
    assert!(!is_solvable(&lying));
}

#[test]
fn tiles_that_cannot_pair_up_are_invalid() {
    for rows in [". .", "1 2", "? ? ?", "1 2 3 ?"] {
        assert!(matches!(solve(&level(rows), &Budget::default()), Verdict::Invalid(_)), "{rows}");
    }
}
