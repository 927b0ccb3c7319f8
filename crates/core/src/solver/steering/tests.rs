//! The steered games and each of the proofs, against brute force.

use rand::seq::SliceRandom;

use super::*;
use crate::random::{below, seeded};
use crate::solver::samples::{assert_clears, can_win, special_boards};
use crate::solver::wild::{Neighbours, clear_by_chance};
use crate::{Budget, Cell, Gravity, Kind, Rules};

fn small_boards() -> impl Iterator<Item = Board> {
    let shapes = [((4, 4), 0.0), ((3, 5), 0.6), ((4, 4), 0.3), ((2, 7), 0.5), ((5, 4), 0.1)];
    (0..).zip(shapes).flat_map(|(seed, (size, wild))| special_boards(size, 832, wild, seed))
}

#[test]
fn steered_games_win_what_can_be_won_and_no_proof_refutes_it() {
    let (meter, random) = (&mut Budget::default().start(), &mut seeded(1));
    let (mut wins, mut losses, mut unmatched, mut knotted) = (0, 0, 0, 0);
    for board in small_boards() {
        let mut meetings = Meetings::new(&board);
        let mut tiles: Vec<Tile> = board.tiles().collect();
        tiles.shuffle(random);
        let may_pair_up = meetings.all_may_pair_up(meter).expect("no limit");
        let knots = [&tiles[..], &tiles[..below(random, tiles.len())]];
        let [whole, part] = knots.map(|knot| knot::may_come_undone(&mut meetings, knot, meter).expect("no limit"));
        if can_win(&board) {
            assert!(may_pair_up && whole && part, "{:?}\n{}", board.mechanics(), board.to_grid());
            let mut steering = Steering::new(&board, 0);
            let order = meter.within(20_000_000, |meter| steering.play(meter)).expect("no limit");
            assert_clears(
                &board,
                &order.unwrap_or_else(|| panic!("no win on {:?}\n{}", board.mechanics(), board.to_grid())),
            );
            wins += 1;
        } else {
            losses += 1;
            unmatched += usize::from(!may_pair_up);
            knotted += usize::from(may_pair_up && !part);
        }
    }
    assert!(wins > 1_000 && losses > 500, "{wins} wins and {losses} losses");
    assert!(unmatched > 100 && knotted > 30, "{unmatched} had no matching, and {knotted} a knot");
}

/// The tiles of a corridor, with a room at one end.
#[test]
fn two_tiles_never_link_across_an_odd_number_in_a_corridor() {
    let may_pair_up = |corridor: &str| {
        let grid = format!("{corridor} ? ?\n# # # # # # ? ?").parse().expect("a grid");
        let board = Board::new(&grid, &Rules { gravity: Gravity::Left, outside: false, ..Rules::default() });
        (Meetings::new(&board).all_may_pair_up(&mut Budget::default().start()), can_win(&board))
    };
    assert_eq!(may_pair_up("1 ? ? ? 1 ?"), (Ok(false), false));
    assert_eq!(may_pair_up("1 ? ? 1 ? ?"), (Ok(true), true));
}

/// These are beyond brute force. Each is a way to clear a layout, with some of its pairs given kinds.
#[test]
fn no_proof_refutes_a_large_board_that_was_built_from_its_solution() {
    let (meter, random, mut checked) = (&mut Budget::default().start(), &mut seeded(2), 0);
    for (round, layout) in special_boards((7, 10), 416, 1.0, 3).enumerate() {
        let Ok(Some(mut order)) = clear_by_chance(&layout, Neighbours::Shunned, random, meter) else { continue };
        order.shuffle(random);
        let board = layout.with_tiles(|tile| {
            let fixed = order.iter().take(2 + round % 20).position(|pair| pair.contains(&tile));
            fixed.and_then(|pair| Kind::new(1 + (pair / (1 + round % 2)) as u16)).map_or(Cell::DEALT, Cell::fixed)
        });
        let mut steering = Steering::new(&board, round);
        for _ in 0..3 {
            let is_refuted = meter.within(30_000, |meter| steering.refutes(meter)).expect("no limit");
            assert_ne!(is_refuted, Some(true), "{:?}\n{}", board.mechanics(), board.to_grid());
        }
        checked += 1;
    }
    assert!(checked > 100, "only {checked} layouts were cleared");
}
