//! Dealing by a plain shuffle, which is as fair as can be and not always solvable.

use rand::seq::SliceRandom;

use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::{self, Solved};
use crate::{Board, Cell, Kind, Move};

pub(super) fn shuffled(mut kinds: Vec<Kind>, random: &mut Random) -> Vec<Kind> {
    kinds.shuffle(random);
    kinds
}

pub(super) fn plain_shuffle(wild: &Board, kinds: &[Kind], random: &mut Random) -> Board {
    let owed =
        wild.families().iter().filter(|family| wild.members(family).count() % 2 == 1).filter_map(|family| family.kind);
    let pool: Vec<Kind> = owed.chain(kinds.iter().flat_map(|&kind| [kind; 2])).collect();
    let mut pool = shuffled(pool, random);
    wild.with_tiles(|tile| wild.kind_of(tile).or_else(|| pool.pop()).map_or(Cell::DEALT, Cell::fixed))
}

/// Shuffles until the solver finds a solution. Above about 12x20 that hardly ever happens, so it soon gives up.
pub(crate) fn fair_deal(
    wild: &Board,
    kinds: &[Kind],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    // Goals take more searching, and a deal that is built around them is seldom as good as a shuffle.
    let (steps_in_all, steps_each) = if wild.has_goals() { (1_200_000, 300_000) } else { (400_000, 150_000) };
    const MOST_SHUFFLES: usize = 40;
    let found = meter.within(steps_in_all, |meter| {
        for _ in 0..MOST_SHUFFLES {
            meter.spend(4 * wild.size().area())?;
            let board = plain_shuffle(wild, kinds, random);
            if let Some(Some(order)) = meter.within(steps_each, |meter| solver::search(&board, meter))? {
                return Ok(Some(Solved { board, order }));
            }
        }
        Ok(None)
    });
    found.map(Option::flatten)
}

/// How many pairs link, and how many of them lie side by side.
fn easy_pairs(board: &Board) -> (usize, usize) {
    let moves = board.legal_moves();
    (moves.len(), moves.iter().filter(|Move(first, second)| first.distance(*second) == 1).count())
}

/// A solvable shuffle has more partners near each other than chance would give, and in a lesson that is a clue. This one
/// has just as many [easy pairs](easy_pairs) as a shuffle that need not be solvable.
pub(super) fn deal_without_clues(
    wild: &Board,
    kinds: &[Kind],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Solved>, Stop> {
    const STEPS: u64 = 2_000_000;
    /// With too few easy pairs, next to no shuffle is solvable.
    const SHUFFLES_FOR_AN_AIM: usize = 1_500;
    meter.within(STEPS, |meter| {
        loop {
            meter.spend(4 * wild.size().area())?;
            let aim = easy_pairs(&plain_shuffle(wild, kinds, random));
            for _ in (0..SHUFFLES_FOR_AN_AIM).filter(|_| aim.0 > 0) {
                meter.spend(4 * wild.size().area())?;
                let board = plain_shuffle(wild, kinds, random);
                if easy_pairs(&board) == aim
                    && let Some(order) = solver::search(&board, meter)?
                {
                    return Ok(Solved { board, order });
                }
            }
        }
    })
}
