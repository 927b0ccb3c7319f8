//! Random boards for the tests of the searches under gravity.

use rand::seq::SliceRandom;

use crate::random::{Random, seeded};
use crate::{Board, Gravity, Rules};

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
