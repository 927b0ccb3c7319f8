//! Random boards and a judge, for the tests of the searches.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::verdict::Outcome;
use crate::board::Pair;
use crate::level::rules::Mechanics;
use crate::level::{Fuse, LinkTurns, Marks, Size};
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

/// `board` with some targets and fuses, and perhaps a move limit.
pub(super) fn with_goals(board: &Board, random: &mut Random) -> Board {
    let pairs = (board.tile_count() / 2).max(1);
    let (targets, fuses) = *[(0.15, 0.0), (0.0, 0.15), (0.15, 0.1)].choose(random).expect("there are three");
    let grid = Grid::from_fn(board.size(), |pos| {
        let cell = board.cell(pos).expect("it is on the board");
        let fuse = Fuse::new(random.random_range(1..=pairs) as u16).filter(|_| random.random_bool(fuses));
        cell.with_marks(Marks { is_target: random.random_bool(targets), fuse, ..cell.marks() })
    });
    let move_limit = random.random_bool(0.4).then(|| random.random_range(1..=pairs) as u32);
    Board::with_mechanics(&grid, Mechanics { move_limit, ..board.mechanics() })
}

pub(super) fn with_link_turns(board: &Board, link_turns: LinkTurns) -> Board {
    let grid = Grid::from_fn(board.size(), |pos| board.cell(pos).expect("it is on the board"));
    Board::with_mechanics(&grid, Mechanics { link_turns, ..board.mechanics() })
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
        assert!(
            board.wild_rule().allows(&board, pair) && board.links(pair) && !board.has_ended_early(),
            "{}",
            board.to_grid()
        );
        board.remove(pair);
    }
    assert!(board.is_won());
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
