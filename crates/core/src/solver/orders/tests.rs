//! Each engine by itself, against brute force.

use rand::seq::IndexedRandom;

use super::line::Line;
use super::*;
use crate::board::{Changes, Fingerprint, Scratch};
use crate::random::seeded;
use crate::solver::samples::{can_win, shuffled, special_boards, varied_boards, wins};
use crate::{Budget, Gravity, Rules};

#[test]
fn the_dives_and_the_frugal_search_agree_with_brute_force() {
    let mut winnable = 0;
    for (round, board) in varied_boards((4, 6), 780, 1)
        .chain(special_boards((4, 5), 832, 0.0, 1))
        .chain(special_boards((4, 4), 832, 0.3, 2))
        .enumerate()
    {
        let expected = can_win(&board);
        let mut dives = Dives::new(&board, round % 3);
        let mut frugal = Frugal::new(&board);
        assert_eq!(wins(&board, |meter| dives.run(meter)), expected, "dives, round {round}");
        assert_eq!(wins(&board, |meter| frugal.run(meter)), expected, "round {round}");
        winnable += usize::from(expected);
    }
    assert!((400..2_000).contains(&winnable), "both verdicts are common: {winnable} wins");
}

#[test]
fn the_pursuit_agrees_with_brute_force() {
    let mut winnable = 0;
    for (round, board) in varied_boards((4, 4), 780, 7).chain(special_boards((3, 4), 416, 0.2, 3)).enumerate() {
        let expected = can_win(&board);
        let mut pursuit = Pursuit::new(&board, Wanted::Any);
        assert_eq!(wins(&board, |meter| pursuit.run(meter)), expected, "round {round}");
        winnable += usize::from(expected);
    }
    assert!((200..1_000).contains(&winnable), "both verdicts are common: {winnable} wins");
}

#[test]
fn the_pursuit_takes_wild_tiles() {
    let (mut random, mut winnable) = (seeded(8), 0);
    for gravity in Gravity::ALL.into_iter().cycle().take(390) {
        let rules = Rules { gravity, outside: false, ..Rules::default() };
        let board = shuffled((3, 4), 2, &["?", "?", "?", "97", "#", "."], &rules, &mut random);
        let meter = &mut Budget::default().start();
        let is_won = Pursuit::new(&board, Wanted::Any).run(meter).expect("no limit").is_some();
        assert_eq!(is_won, Frugal::new(&board).run(meter).expect("no limit").is_some(), "{}", board.to_grid());
        winnable += usize::from(is_won);
    }
    assert!((20..370).contains(&winnable), "both verdicts are common: {winnable} wins");
}

/// These boards are large enough for many dives, so a position lost on the shelf would show.
#[test]
fn dives_agree_with_one_long_search() {
    let mut random = seeded(3);
    let mut winnable = 0;
    for gravity in Gravity::ALL.into_iter().skip(1).cycle().take(120) {
        let board = shuffled((6, 10), 4, &[], &Rules { gravity, outside: false, ..Rules::default() }, &mut random);
        let (mut dives, mut frugal) = (Dives::new(&board, 1), Frugal::new(&board));
        let expected = wins(&board, |meter| frugal.run(meter));
        assert_eq!(wins(&board, |meter| dives.run(meter)), expected, "{gravity:?}\n{}", board.to_grid());
        winnable += usize::from(expected);
    }
    assert!((10..110).contains(&winnable), "both verdicts are common: {winnable} wins");
}

#[test]
fn following_a_move_gives_the_same_as_looking_afresh() {
    let mut random = seeded(4);
    for mut board in varied_boards((7, 10), 390, 5).chain(special_boards((6, 8), 624, 0.0, 4)).chain(special_boards(
        (5, 6),
        208,
        0.2,
        5,
    )) {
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
