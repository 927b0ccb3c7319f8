//! Each search on its own, held to brute force. Through `solve`, the quickest would hide the faults of the others.

use std::num::NonZeroUsize;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::beam::Beam;
use super::head_start::HeadStart;
use super::orders::Orders;
use super::pairing::PairingSearch;
use super::portfolio::{search, search_alone};
use super::samples::{self, assert_clears, can_win, in_turns, special_boards, wins};
use super::search::{Finding, Job, Leads, Search, start};
use super::unhurried::Unhurried;
use super::verdict::Outcome;
use super::walk::Walk;
use crate::level::{LinkTurns, Size};
use crate::random::{Random, seeded};
use crate::{Board, Budget, Cell, Gravity, Grid, Kind, Level, Rules};

/// A shuffle with holes and walls; with `wild`, some tiles become `?`.
fn shuffled(random: &mut Random, (rows, cols): (usize, usize), copies: usize, wild: bool) -> Board {
    let tiles = (rows * cols - random.random_range(0..=rows * cols / 4)) / 2 * 2;
    let fixed = |tile| Cell::fixed(Kind::new((tile / copies + 1) as u16).unwrap());
    let mut cells: Vec<_> =
        (0..tiles).map(|tile| if wild && random.random_bool(0.2) { Cell::DEALT } else { fixed(tile) }).collect();
    cells.resize_with(rows * cols, || if random.random_bool(0.3) { Cell::Hole } else { Cell::Wall });
    cells.shuffle(random);
    let mut level = Level::new(Grid::from_fn(Size::clamped(rows, cols), |_| cells.pop().unwrap()));
    level.rules.outside = random.random_bool(0.4);
    level.board()
}

fn is_solved(board: &Board, outcome: Outcome) -> bool {
    outcome.unwrap().inspect(|order| assert_clears(board, order)).is_some()
}

#[test]
fn the_pairing_search_and_the_walk_agree_with_brute_force_for_2_to_8_copies() {
    let random = &mut seeded(1);
    for copies in [2, 4, 6, 8] {
        let mut verdicts = [0; 2];
        for round in 0..600 {
            let board = shuffled(random, [(4, 5), (3, 7), (5, 5)][round % 3], copies, round % 4 == 0);
            let expected = can_win(&board);
            let mut pairing = PairingSearch::new(&board, round % 2).unwrap();
            assert_eq!(wins(&board, |meter| pairing.run(meter)), expected, "{}", board.to_grid());
            if expected {
                let mut walk = Walk::new(&board, 0);
                assert_clears(&board, &in_turns(|meter| walk.run(meter)));
            }
            verdicts[usize::from(expected)] += 1;
        }
        assert!(verdicts.iter().all(|&count| count >= 20), "{copies} copies: {verdicts:?}");
    }
}

#[test]
fn the_pairing_search_and_the_walk_agree_with_brute_force_among_ice_and_stones() {
    let mut verdicts = [0; 2];
    for (round, board) in special_boards((4, 5), 1_500, 0.0, 1).chain(special_boards((4, 4), 800, 0.3, 2)).enumerate() {
        let board = Board::new(&board.to_grid(), &Rules { outside: round % 3 > 0, ..Rules::default() });
        let expected = can_win(&board);
        // Any pairs may be favoured, since they only order the work.
        let tiles: Vec<_> = board.tiles().take(round % 3 * 8).collect();
        let mut pairing = PairingSearch::favouring(&board, tiles.as_chunks().0, round % 2).unwrap();
        assert_eq!(wins(&board, |meter| pairing.run(meter)), expected, "{}", board.to_grid());
        if expected {
            let mut walk = Walk::new(&board, 0);
            assert_clears(&board, &in_turns(|meter| walk.run(meter)));
        }
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 400), "{verdicts:?}");
}

#[test]
fn each_search_that_takes_other_link_turns_agrees_with_brute_force() {
    let mut verdicts = [0; 2];
    for (round, board) in special_boards((4, 4), 1_200, 0.0, 3).chain(special_boards((3, 4), 600, 0.3, 4)).enumerate() {
        let board = if round % 7 < 3 { Board::new(&board.to_grid(), &Rules::default()) } else { board };
        let board = samples::with_link_turns(&board, [LinkTurns::NONE, LinkTurns::ONE, LinkTurns::THREE][round % 3]);
        let expected = can_win(&board);
        let mut orders = Orders::new(&board, 0);
        assert_eq!(wins(&board, |meter| orders.run(meter)), expected, "{}", board.to_grid());
        if Walk::is_sound_for(board.features()) {
            let mut pairing = PairingSearch::new(&board, 0).unwrap();
            assert_eq!(wins(&board, |meter| pairing.run(meter)), expected, "{}", board.to_grid());
            let mut walk = Walk::new(&board, 0);
            if expected {
                assert_clears(&board, &in_turns(|meter| walk.run(meter)));
            }
        }
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 400), "{verdicts:?}");
}

#[test]
fn each_search_that_takes_goals_agrees_with_brute_force() {
    let (random, mut verdicts, mut beam_wins) = (&mut seeded(3), [0; 2], 0);
    for board in special_boards((4, 4), 1_200, 0.0, 5).chain(special_boards((3, 4), 600, 0.3, 6)) {
        let board = samples::with_goals(&board, random);
        let expected = can_win(&board);
        let mut orders = Orders::new(&board, 0);
        assert_eq!(wins(&board, |meter| orders.run(meter)), expected, "{}", board.to_grid());
        let job = Job { board: &board, head_start: &HeadStart::default(), worker: 0, solve_plain: search_alone };
        for (is_beam, search) in [(true, start::<Beam>(job)), (false, start::<Unhurried>(job))] {
            match search.unwrap().take_turn(30_000, &mut Leads::default(), &mut Budget::default().start()).unwrap() {
                Finding::Win(order) => {
                    assert_clears(&board, &order);
                    beam_wins += usize::from(is_beam);
                }
                Finding::NoWin => assert!(!expected, "{}", board.to_grid()),
                Finding::Undecided => {}
            }
        }
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 400) && beam_wins > verdicts[1] * 9 / 10, "{verdicts:?} {beam_wins}");
}

/// These are beyond brute force, and need learning, restarts and threads. A false proof shows as a disagreement.
#[test]
fn searches_that_start_differently_agree_on_large_boards() {
    let random = &mut seeded(2);
    let mut verdicts = [0; 2];
    for round in 0..150 {
        let mut cells: Vec<_> = (0..144).map(|tile| Cell::fixed(Kind::new(tile / 4 + 1).unwrap())).collect();
        cells.shuffle(random);
        let board = Level::new(Grid::from_fn(Size::clamped(12, 12), |_| cells.pop().unwrap())).board();
        let expected = is_solved(&board, search(&board, &mut Budget::default().start()));
        let mut pairing = PairingSearch::new(&board, round + 1).unwrap();
        assert_eq!(is_solved(&board, pairing.run(&mut Budget::default().start())), expected, "{}", board.to_grid());
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 40), "{verdicts:?}");
}

#[test]
fn the_solver_decides_with_the_sets_what_the_dives_alone_do_not() {
    const STEPS: u64 = 2_000_000;
    let (mut random, rules) = (seeded(5), Rules { gravity: Gravity::Left, ..Rules::default() });
    let meter = || Budget::default().with_threads(NonZeroUsize::MIN).start();
    let needs_the_sets = |board: Board| {
        meter().within(STEPS, |meter| Orders::new(&board, 0).run(meter)) == Ok(None)
            && meter().within(STEPS, |meter| search(&board, meter)) == Ok(Some(None))
    };
    assert!((0..60).map(|_| samples::shuffled((9, 12), 4, &[], &rules, &mut random)).any(needs_the_sets));
}
