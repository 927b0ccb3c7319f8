//! Each engine by itself, against brute force.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::line::Line;
use super::*;
use crate::board::{Changes, Fingerprint, Scratch};
use crate::random::seeded;
use crate::solver::samples::{shuffled, varied_boards};
use crate::solver::stranded::has_stranded_tile;
use crate::{Budget, Gravity, Rules};

fn can_win(board: &Board, tried: &mut HashSet<Vec<Option<crate::Cell>>>) -> bool {
    board.tile_count() == 0
        || tried.insert(board.size().positions().map(|pos| board.cell(pos)).collect())
            && board.legal_moves().into_iter().any(|next| {
                let mut after = board.clone();
                after.play(next).is_ok() && can_win(&after, tried)
            })
}

/// Stops and resumes the search all the time.
fn finish(mut run: impl FnMut(&mut Meter) -> Outcome, board: &Board) -> bool {
    let mut meter = Budget::default().start();
    loop {
        if let Some(answer) = meter.within(100, &mut run).expect("no limit") {
            return answer.inspect(|order| assert!(board.moves_of(order).is_some())).is_some();
        }
    }
}

#[test]
fn the_dives_and_the_frugal_search_agree_with_brute_force() {
    let mut wins = 0;
    for (round, board) in varied_boards((4, 6), 780, 1).enumerate() {
        let expected = can_win(&board, &mut HashSet::new());
        let mut dives = Dives::new(&board, round % 3);
        let mut frugal = Frugal::new(&board);
        assert_eq!(finish(|meter| dives.run(meter), &board), expected, "dives, round {round}");
        assert_eq!(finish(|meter| frugal.run(meter), &board), expected, "round {round}");
        wins += usize::from(expected);
    }
    assert!((80..700).contains(&wins), "both verdicts are common: {wins} wins");
}

#[test]
fn the_plain_search_agrees_with_brute_force() {
    let mut wins = 0;
    for (round, board) in varied_boards((4, 4), 780, 7).enumerate() {
        let expected = can_win(&board, &mut HashSet::new());
        let mut plain = Plain::new(&board);
        assert_eq!(finish(|meter| plain.run(meter), &board), expected, "round {round}");
        wins += usize::from(expected);
    }
    assert!((80..700).contains(&wins), "both verdicts are common: {wins} wins");
}

#[test]
fn the_plain_search_takes_wild_tiles() {
    let (mut random, mut wins) = (seeded(8), 0);
    for gravity in Gravity::ALL.into_iter().cycle().take(390) {
        let rules = Rules { gravity, outside: false, ..Rules::default() };
        let board = shuffled((3, 4), 2, &["?", "?", "?", "97", "#", "."], &rules, &mut random);
        let meter = &mut Budget::default().start();
        let can_win = Plain::new(&board).run(meter).expect("no limit").is_some();
        assert_eq!(can_win, Frugal::new(&board).run(meter).expect("no limit").is_some(), "{}", board.to_grid());
        wins += usize::from(can_win);
    }
    assert!((20..370).contains(&wins), "both verdicts are common: {wins} wins");
}

/// These boards are large enough for many dives, so a position lost on the shelf would show.
#[test]
fn dives_agree_with_one_long_search() {
    let mut random = seeded(3);
    let mut wins = 0;
    for gravity in Gravity::ALL.into_iter().skip(1).cycle().take(120) {
        let board = shuffled((6, 10), 4, &[], &Rules { gravity, outside: false, ..Rules::default() }, &mut random);
        let (mut dives, mut frugal) = (Dives::new(&board, 1), Frugal::new(&board));
        let expected = finish(|meter| frugal.run(meter), &board);
        assert_eq!(finish(|meter| dives.run(meter), &board), expected, "{gravity:?}\n{}", board.to_grid());
        wins += usize::from(expected);
    }
    assert!((10..110).contains(&wins), "both verdicts are common: {wins} wins");
}

#[test]
fn a_board_with_a_stranded_tile_cannot_be_won() {
    let (mut random, mut stranded) = (seeded(6), 0);
    for (round, gravity) in Gravity::ALL.into_iter().cycle().take(2_600).enumerate() {
        let rules = Rules { gravity, outside: round % 3 > 0, ..Rules::default() };
        let board = shuffled((4, 5), 2 + round % 4 * 2, &["#"; 6], &rules, &mut random);
        if has_stranded_tile(&board, &mut Budget::default().start()) == Ok(true) {
            assert!(!can_win(&board, &mut HashSet::new()), "round {round}");
            stranded += 1;
        }
    }
    assert!(stranded > 200, "only {stranded} had a stranded tile");
}

#[test]
fn following_a_move_gives_the_same_as_looking_afresh() {
    let mut random = seeded(4);
    for mut board in varied_boards((7, 10), 390, 5) {
        let (mut changes, mut spare) = (Changes::new(&board), Scratch::default());
        let (mut legal, mut followed) = (Vec::new(), Vec::new());
        board.linked_pairs(&mut legal);
        while let Some(&pair) = legal.choose(&mut random) {
            let fingerprint = Fingerprint::of(&board).after(&board, pair, &mut spare);
            changes.play(&mut board, pair);
            assert_eq!(fingerprint, Fingerprint::of(&board));
            changes.linked_pairs(&board, &legal, &mut followed);
            board.linked_pairs(&mut legal);
            legal.sort_unstable();
            followed.sort_unstable();
            assert_eq!(followed, legal);
        }
    }
}

#[test]
fn a_line_goes_back_further_than_the_boards_it_keeps() {
    let rules = Rules { gravity: Gravity::Inward, ..Rules::default() };
    let start = shuffled((20, 30), 4, &[], &rules, &mut seeded(2));
    let mut line = Line::new(&start);
    let mut boards = vec![start.clone()];
    for pair in start.tiles().collect::<Vec<_>>().as_chunks::<2>().0 {
        line.push(*pair);
        boards.push(line.board().clone());
    }
    for (depth, board) in boards.iter().enumerate().rev() {
        line.truncate(depth);
        assert_eq!(line.board(), board);
    }
}
