//! Random boards and a judge, for the tests of the searches.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::verdict::Outcome;
use crate::board::Pair;
use crate::level::Size;
use crate::random::{Random, seeded};
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Budget, Cell, Gravity, Grid, Kind, Rules};

/// Kinds of `copies` tiles, and `others` for the remaining cells, shuffled.
pub(super) fn shuffled(
    (rows, cols): (usize, usize),
    copies: usize,
    others: &[&str],
    rules: &Rules,
    random: &mut Random,
) -> Board {
    let kinds = (0..rows * cols - others.len()).map(|index| (index / copies + 1).to_string());
    let mut cells: Vec<_> = kinds.chain(others.iter().map(ToString::to_string)).collect();
    cells.shuffle(random);
    let lines: Vec<_> = cells.chunks(cols).map(|row| row.join(" ")).collect();
    Board::new(&lines.join("\n").parse().expect("a grid"), rules)
}

/// Every gravity with 2 to 8 copies, with and without the ring, holes and walls.
pub(super) fn varied_boards(size: (usize, usize), count: usize, seed: u64) -> impl Iterator<Item = Board> {
    let mut random = seeded(seed);
    Gravity::ALL.into_iter().cycle().take(count).enumerate().map(move |(round, gravity)| {
        let rules = Rules { gravity, outside: round % 3 == 0, ..Rules::default() };
        let others: &[&str] = if round % 5 < 2 { &["#", "#", ".", "."] } else { &["98", "98", "99", "99"] };
        shuffled(size, 2 + round % 4 * 2, others, &rules, &mut random)
    })
}

/// Every gravity with each of ice, stones, gaps and turning, alone and in every mix. About `wild` of the tiles are `?`.
pub(super) fn special_boards(
    (rows, cols): (usize, usize),
    count: usize,
    wild: f64,
    seed: u64,
) -> impl Iterator<Item = Board> {
    let mut random = seeded(seed);
    (0..count).map(move |round| {
        let [has_ice, has_stones, has_gaps, gravity_turns] = [1, 2, 4, 8].map(|bit| round & bit != 0);
        let gravity = Gravity::ALL[if gravity_turns { random.random_range(1..=4) } else { round % 13 }];
        let mut cells = Vec::new();
        for (cell, is_wanted) in [
            (Cell::Stone, has_stones),
            (Cell::Gap, has_gaps),
            (Cell::Hole, round % 3 == 0),
            (Cell::Wall, round % 5 < 3),
        ] {
            let most = if cell == Cell::Wall { rows * cols / 3 } else { 2 };
            cells.resize(cells.len() + usize::from(is_wanted) * random.random_range(1..=most), cell);
        }
        if (rows * cols - cells.len()) % 2 == 1 {
            cells.push(Cell::Wall);
        }
        let copies = 2 * random.random_range(1..=3);
        for tile in 0..rows * cols - cells.len() {
            let fixed = Cell::fixed(Kind::new((tile / copies + 1) as u16).expect("a kind"));
            let cell = if random.random_bool(wild) { Cell::DEALT } else { fixed };
            cells.push(cell.with_ice(has_ice && random.random_bool(0.15)));
        }
        cells.shuffle(&mut random);
        let size = Size::clamped(rows, cols);
        let rules = Rules { gravity, gravity_turns, outside: random.random_bool(0.6), ..Rules::default() };
        Board::new(&Grid::from_fn(size, |pos| cells[size.index(pos)]), &rules)
    })
}

/// By trying every order of moves.
pub(super) fn can_win(board: &Board) -> bool {
    fn search(board: &Board, seen: &mut HashSet<Grid>) -> bool {
        let mut pairs = Vec::new();
        board.linked_pairs(&mut pairs);
        let wins = |pair| {
            let mut next = board.clone();
            next.remove(pair);
            seen.insert(next.to_grid()) && search(&next, seen)
        };
        board.is_won() || pairs.into_iter().any(wins)
    }
    search(board, &mut HashSet::new())
}

pub(super) fn assert_clears(board: &Board, order: &[Pair]) {
    let mut board = board.clone();
    for &pair in order {
        assert!(board.wild_rule().allows(&board, pair) && board.links(pair), "{}", board.to_grid());
        board.remove(pair);
    }
    assert_eq!(board.tile_count(), 0);
}

/// Runs in short turns, which also shows that a search can be taken up again.
pub(super) fn in_turns<T>(mut run: impl FnMut(&mut Meter) -> Result<T, Stop>) -> T {
    let meter = &mut Budget::default().start();
    loop {
        if let Some(found) = meter.within(50, &mut run).expect("no limit") {
            return found;
        }
    }
}

/// Whether a search that runs in short turns wins. Its moves are checked.
pub(super) fn wins(board: &Board, run: impl FnMut(&mut Meter) -> Outcome) -> bool {
    in_turns(run).inspect(|order| assert_clears(board, order)).is_some()
}
