//! How forgiving a solvable board is.

use crate::Figure;
use crate::board::Pair;
use crate::random::Random;
use crate::solver::budget::{Meter, Stop};
use crate::solver::playout::Playout;
use crate::solver::{self, Solved, plan, ways};

/// What makes one board harder than another.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Traps,
    TrapsAndFewerWays,
}

#[derive(Clone, Copy)]
pub(super) struct Ease {
    /// Of random play.
    pub win_rate: f64,
    /// The ways to win, or a number that stands in for them where they take too long to count.
    ways: usize,
    /// The share of the first moves that are not proved to lose.
    safe_openings: f64,
}

impl Ease {
    /// Enough to pick out the promising among many boards.
    pub fn glance(solved: &Solved, counted: Option<u32>, random: &mut Random, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            win_rate: Playout::new(&solved.board).win_rate(24, random, meter)?,
            ways: ways_at_most(solved, counted, meter)?,
            safe_openings: 1.0,
        })
    }

    pub fn measure(
        solved: &Solved,
        counted: Option<u32>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        Ok(Self {
            win_rate: Playout::new(&solved.board).win_rate(400, random, meter)?,
            ways: ways_at_most(solved, counted, meter)?,
            safe_openings: safe_openings(solved, meter)?,
        })
    }

    /// Less is harder. No factor reaches zero, so the others still count once one is as low as it goes.
    pub fn score(self, aim: Aim) -> f64 {
        let traps = (self.win_rate + 0.05) * (self.safe_openings + 0.5);
        match aim {
            Aim::Traps => traps,
            Aim::TrapsAndFewerWays => traps * (self.ways as f64).sqrt(),
        }
    }

    /// In the order in which to try them. While random play mostly wins, a trap is worth more ways.
    pub fn aims(self) -> &'static [Aim] {
        if self.win_rate > 0.5 { &[Aim::Traps, Aim::TrapsAndFewerWays] } else { &[Aim::TrapsAndFewerWays, Aim::Traps] }
    }
}

/// The ways of a board that has few, and is small enough to count them for every swap.
pub(super) fn few_ways(solved: &Solved, meter: &mut Meter) -> Result<Option<u32>, Stop> {
    const STEPS: u64 = 300_000;
    let count = |meter: &mut Meter| Ok(ways::count(&solved.board, Some(&solved.order), ways::MOST, meter));
    Ok(match meter.within(STEPS, count)? {
        Some(Figure::Exactly(ways)) => Some(ways),
        _ => None,
    })
}

/// If the board before the swap had `counted` ways, these are counted too, up to twice as many.
fn ways_at_most(solved: &Solved, counted: Option<u32>, meter: &mut Meter) -> Result<usize, Stop> {
    let Some(before) = counted else { return Ok(1 + nearby_ways(solved, meter)?) };
    let found = ways::count(&solved.board, Some(&solved.order), 2 * before, meter);
    // Counting hides that the steps have run out.
    meter.spend(1)?;
    Ok(match found {
        Figure::Exactly(ways) => ways as usize,
        _ => 4 * before as usize,
    })
}

/// In how many ways two successive pairs of a kind can trade partners, and the board still be won.
fn nearby_ways(Solved { board, order }: &Solved, meter: &mut Meter) -> Result<usize, Stop> {
    const MOST_TRIED: usize = 80;
    let mut last_of_family: Vec<Option<usize>> = vec![None; board.families().len()];
    let (mut ways, mut tried) = (0, 0);
    for (later, &[c, d]) in order.iter().enumerate() {
        let Some(earlier) = last_of_family[board.family_index(c)].replace(later) else { continue };
        let [a, b] = order[earlier];
        for traded in [[[a, c], [b, d]], [[a, d], [b, c]]] {
            let mut pairs = order.clone();
            [pairs[earlier], pairs[later]] = traded;
            ways += usize::from(plan::follow(board, pairs, meter)?.is_some());
            tried += 1;
        }
        if tried >= MOST_TRIED {
            break;
        }
    }
    Ok(ways)
}

fn safe_openings(Solved { board, order }: &Solved, meter: &mut Meter) -> Result<f64, Stop> {
    const MOST_TRIED: usize = 24;
    const STEPS_A_PROOF: u64 = 30_000;
    let mut openings: Vec<Pair> = Vec::new();
    board.linked_pairs(&mut openings);
    openings.truncate(MOST_TRIED);
    let mut losing = 0;
    for &pair in &openings {
        let mut after = board.clone();
        after.remove(pair);
        if plan::adapt(&after, order, meter)?.is_none() {
            losing += usize::from(meter.within(STEPS_A_PROOF, |meter| solver::search(&after, meter))? == Some(None));
        }
    }
    Ok(1.0 - losing as f64 / openings.len().max(1) as f64)
}
