//! The solver, held to brute force.

use std::time::Duration;

use llk_core::solver::Cancel;
use llk_core::{Budget, Cell, Gravity, Kind, Level, Pos, Verdict, deal, fix, solve};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::support::{level, mv, rectangle, seeded, shuffled, special, with_gravity};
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
fn verdicts_agree_with_brute_force_with_each_mechanic_alone_and_mixed() {
    let random = &mut seeded(4);
    let mut verdicts = [[0; 2]; 16];
    for round in 0..2_080 {
        let level = special(random, [(4, 4), (3, 6), (5, 3)][round % 3], round);
        let expected = Twin::new(&level).is_solvable();
        assert_eq!(is_solvable(&level), expected, "{}", level.to_ron());
        verdicts[round % 16][usize::from(expected)] += 1;
    }
    assert!(verdicts.as_flattened().iter().all(|&count| count >= 3), "{verdicts:?}");
}

/// Each would take a search over every order of its `?` for ever.
#[test]
fn a_few_fixed_tiles_decide_a_layout_of_many_dealt_ones() {
    let with = |mut layout: Level, gravity, tiles: &[(u8, u8, u16)]| {
        for &(row, col, kind) in tiles {
            layout.grid[Pos::new(row, col)] = Cell::fixed(Kind::new(kind).unwrap());
        }
        with_gravity(layout, gravity)
    };
    let crossed = [(8, 3, 1), (8, 4, 2), (9, 3, 2), (9, 4, 1)];
    assert!(!is_solvable(&with(rectangle(10, 12), Gravity::Down, &crossed)));
    assert!(is_solvable(&with(rectangle(10, 12), Gravity::Up, &crossed)));
    assert!(!is_solvable(&with(rectangle(10, 12), Gravity::Outward, &[(0, 0, 1), (0, 1, 2), (1, 0, 2), (1, 1, 1)])));

    let mut maze = rectangle(7, 10);
    for pos in
        maze.grid.size().positions().filter(|pos| pos.row % 2 == 1 && pos.col != [9, 0][usize::from(pos.row / 2 % 2)])
    {
        maze.grid[pos] = Cell::Wall;
    }
    maze.grid[Pos::new(0, 0)] = Cell::Hole;
    let shut_in = [(2, 0, 2), (2, 4, 2), (2, 5, 1), (6, 0, 1)];
    assert!(!is_solvable(&with(maze.clone(), Gravity::Up, &shut_in)), "three tiles are between the 2s");
    maze.rules.outside = false;
    assert!(!is_solvable(&with(maze.clone(), Gravity::Off, &[(2, 4, 1), (4, 4, 1)])), "nine tiles are between them");
    assert!(is_solvable(&with(maze, Gravity::Off, &[(2, 4, 1), (4, 5, 1)])));
}

/// Without its solution, a deal this large is beyond the solver.
#[test]
fn after_a_small_edit_the_stale_solution_leads_to_a_verdict_and_to_a_fix_of_one_swap() {
    let dealt = deal(&rectangle(40, 40), 1, &Budget::default()).unwrap();
    let moves = dealt.solution.clone().unwrap();
    let mut erased = dealt.clone();
    erased.grid[moves[300].0] = Cell::Hole;
    erased.grid[moves[300].1] = Cell::Hole;
    assert!(erased.valid_solution().is_none() && is_solvable(&erased));

    for (early, late) in [(0, 700), (100, 400)] {
        let (mut swapped, a, b) = (dealt.clone(), moves[early].0, moves[late].0);
        swapped.grid[a] = dealt.grid[b];
        swapped.grid[b] = dealt.grid[a];
        let fixed = fix(&swapped, &Budget::default()).unwrap();
        assert!(swapped.valid_solution().is_none() && fixed.level.valid_solution().is_some() && fixed.swaps.len() <= 1);
    }
}

#[test]
fn a_stale_solution_never_changes_a_verdict() {
    let random = &mut seeded(8);
    for round in 0..832 {
        let other = special(random, (3, 4), round);
        let Verdict::Solvable(stale) = solve(&other, &Budget::default()) else { continue };
        let mut level = special(random, (3, 4), round);
        if round % 3 == 0 {
            level.grid.set(Twin::new(&level).tiles()[0], Cell::DEALT);
        }
        let expected = is_solvable(&level);
        level.solution = Some(stale.moves);
        assert_eq!(is_solvable(&level), expected, "{}", level.to_ron());
        assert!(fix(&level, &Budget::default()).ok().is_none_or(|fixed| is_solvable(&fixed.level)));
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
    let open: Vec<Pos> = level.grid.dealt_places().collect();
    let with = |places: &[Pos], kind| {
        let mut next = level.clone();
        for &pos in places {
            next.grid.set(pos, Cell::fixed(kind).with_ice(level.grid.get(pos).unwrap().is_frozen()));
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
    for round in 0..390 + 416 {
        let mut level = if round < 390 {
            shuffled(random, (3, 4), [2, 4][round % 2], Gravity::ALL[round % 13])
        } else {
            special(random, (3, 4), round)
        };
        let mut tiles = Twin::new(&level).tiles();
        tiles.shuffle(random);
        tiles.truncate(random.random_range(1..=4));
        for pos in tiles {
            level.grid.set(pos, Cell::DEALT.with_ice(level.grid.get(pos).unwrap().is_frozen()));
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
