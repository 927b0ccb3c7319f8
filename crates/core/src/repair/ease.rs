//! How forgiving a solvable board is.

use crate::Board;
use crate::board::Pair;
use crate::budget::{Meter, Stop};
use crate::playout::Playout;
use crate::random::Random;
use crate::solver::{self, Solved, plan};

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
    /// Stands in for the number of ways, which takes too long to count.
    nearby_ways: usize,
    /// The share of the first moves that are not proved to lose.
    safe_openings: f64,
}

impl Ease {
    /// Enough to pick out the promising among many boards.
    pub fn glance(solved: &Solved, random: &mut Random, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            win_rate: win_rate(&solved.board, 24, random, meter)?,
            nearby_ways: nearby_ways(solved, meter)?,
            safe_openings: 1.0,
        })
    }

    pub fn measure(solved: &Solved, random: &mut Random, meter: &mut Meter) -> Result<Self, Stop> {
        Ok(Self {
            win_rate: win_rate(&solved.board, 400, random, meter)?,
            nearby_ways: nearby_ways(solved, meter)?,
            safe_openings: safe_openings(solved, meter)?,
        })
    }

    /// Less is harder. No factor reaches zero, so the others still count once one is as low as it goes.
    pub fn score(self, aim: Aim) -> f64 {
        let traps = (self.win_rate + 0.05) * (self.safe_openings + 0.5);
        match aim {
            Aim::Traps => traps,
            Aim::TrapsAndFewerWays => traps * ((self.nearby_ways + 1) as f64).sqrt(),
        }
    }

    /// In the order in which to try them. While random play mostly wins, a trap is worth more ways.
    pub fn aims(self) -> &'static [Aim] {
        if self.win_rate > 0.5 { &[Aim::Traps, Aim::TrapsAndFewerWays] } else { &[Aim::TrapsAndFewerWays, Aim::Traps] }
    }
}

fn win_rate(board: &Board, games: u32, random: &mut Random, meter: &mut Meter) -> Result<f64, Stop> {
    let mut playout = Playout::new(board);
    let mut wins = 0;
    for _ in 0..games {
        wins += u32::from(playout.wins(random, meter)?);
    }
    Ok(f64::from(wins) / f64::from(games))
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
