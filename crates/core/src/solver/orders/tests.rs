//! Each engine by itself, against brute force.

use super::line::Line;
use super::*;
use crate::random::{Random, below, seeded};
use crate::{Budget, Gravity, Rules};

/// Kinds of four tiles and of two, shuffled.
fn shuffled(rows: usize, cols: usize, rules: &Rules, random: &mut Random) -> Board {
    let mut cells: Vec<_> =
        (0..rows * cols).map(|index| (index / 8 * 3 + [1, 1, 1, 1, 2, 2, 3, 3][index % 8]).to_string()).collect();
    for index in 1..cells.len() {
        cells.swap(index, below(random, index + 1));
    }
    let lines: Vec<_> = cells.chunks(cols).map(|row| row.join(" ")).collect();
    Board::new(&lines.join("\n").parse().expect("a grid"), rules)
}

fn can_win(board: &Board) -> bool {
    board.tile_count() == 0
        || board.legal_moves().into_iter().any(|next| {
            let mut after = board.clone();
            after.play(next).is_ok() && can_win(&after)
        })
}

/// Stops and resumes the search all the time.
fn finish(mut run: impl FnMut(&mut Meter) -> Outcome, board: &Board) -> bool {
    let mut meter = Budget::default().start();
    loop {
        if let Some(answer) = meter.within(100, &mut run).expect("no limit") {
            return answer.inspect(|order| assert!(board.is_cleared_by(&board.moves_of(order).unwrap()))).is_some();
        }
    }
}

#[test]
fn both_engines_agree_with_brute_force() {
    let mut random = seeded(1);
    let mut wins = 0;
    for (round, gravity) in Gravity::ALL.into_iter().cycle().take(780).enumerate() {
        let rules = Rules { gravity, outside: round % 4 == 0, ..Rules::default() };
        let board = shuffled(4, 5, &rules, &mut random);
        let expected = can_win(&board);
        let mut beam = Beam::new(&board, style(round % 3));
        let mut exhaustive = Exhaustive::new(&board);
        assert_eq!(finish(|meter| beam.run(meter), &board), expected, "beam, round {round}");
        assert_eq!(finish(|meter| exhaustive.run(meter), &board), expected, "round {round}");
        wins += usize::from(expected);
    }
    assert!((40..740).contains(&wins), "both verdicts are common: {wins} wins");
}

#[test]
fn a_line_goes_back_further_than_the_boards_it_keeps() {
    let rules = Rules { gravity: Gravity::Inward, ..Rules::default() };
    let start = shuffled(20, 30, &rules, &mut seeded(2));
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
