//! Dealing a puzzle: a board with traps, and few ways to win.

use std::num::NonZeroUsize;

use rand::RngExt;

use super::climb::Bounds;
use super::depth::swapped;
use super::{DealError, deal, mix};
use crate::random::{self, Random};
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::{self, Reasoning};
use crate::solver::playout::Playout;
use crate::solver::{Solved, ways};
use crate::{Budget, Difficulty, Figure, Level};

/// Larger boards nearly always have more ways than are counted, so no swap can be seen to help.
const MOST_TILES: usize = 48;
/// About a second.
const STEPS: u64 = 40_000_000;
const MOST_SWAPS: u32 = 40_000;
/// One way is no puzzle if every move is forced. At this win rate of random play there are traps enough.
const ENOUGH_TRAPS: f64 = 0.2;
const GAMES: u32 = 96;
/// A swap that costs this much more is kept about one time in three, which leads out of dead ends.
const TEMPERATURE: f64 = 0.12;

/// Like [`deal`](crate::deal()), but for a puzzle. A level that asks for no difficulty is dealt Hard; if it is small and
/// nothing slides, its dealt tiles are then swapped toward one way to win, within its depth.
///
/// ```
/// use llk_core::{Budget, Level, deal_puzzle};
///
/// let layout = Level::new("? ? ? ?\n? ? ? ?".parse()?);
/// assert!(deal_puzzle(&layout, 1, &Budget::default())?.valid_solution().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_puzzle(layout: &Level, seed: u64, budget: &Budget) -> Result<Level, DealError> {
    if layout.deal.difficulty != Difficulty::Any {
        return deal(layout, seed, budget);
    }
    let meter = &mut budget.clone().with_threads(NonZeroUsize::MIN).start();
    let mut hard = layout.clone();
    hard.deal.difficulty = Difficulty::Hard;
    let dealt = Level { deal: layout.deal, ..deal(&hard, seed, budget)? };
    let board = dealt.board();
    if !layout.needs_dealing() || board.tile_count() > MOST_TILES || !groups::is_sound_for(board.features()) {
        return Ok(dealt);
    }
    let order = dealt.solution.as_deref().and_then(|moves| board.replay(moves)).ok_or(DealError::Unknown)?;
    let mut best = Solved { board, order };
    meter
        .within(STEPS, |meter| narrow(&mut best, layout, &mut random::seeded(seed), meter))
        .or(Err(DealError::Unknown))?;
    let solution = best.solution();
    Ok(Level { grid: solution.grid, solution: Some(solution.moves), ..dealt })
}

/// How far a board is from the ideal: one way, and traps enough.
#[derive(Clone, Copy)]
struct Cost {
    ways: u32,
    win_rate: f64,
}

impl Cost {
    /// Both parts are 1 at best.
    fn of_traps(self) -> f64 {
        (self.win_rate / ENOUGH_TRAPS).max(1.0).powi(2)
    }

    fn total(self) -> f64 {
        f64::from(self.ways) * self.of_traps()
    }
}

fn narrow(best: &mut Solved, layout: &Level, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let mut bounds = Bounds { loose: mix::loose_cells(&layout.board()), depths: None };
    if let Some(most) = layout.deal.depth {
        bounds.depths = Reasoning::new(&best.board, most, meter)?.depth().map(|reached| reached..=most);
    }
    let mut held = best.clone();
    let Some(mut cost) = cost_within(&held, f64::INFINITY, random, meter)? else { return Ok(()) };
    let mut least = cost.total();
    for _ in 0..MOST_SWAPS {
        if least <= 1.0 {
            break;
        }
        meter.spend(20)?;
        let Some(board) = swapped(&held.board, &bounds.loose, random) else { continue };
        let Some(order) = bounds.order_for(&board, &held, meter)? else { continue };
        let next = Solved { board, order };
        // The chance of keeping a worse swap falls steeply. Only sums and products give the same on every system.
        let luck: f64 = random.random::<f64>() * random.random::<f64>();
        let allowed = cost.total() * (1.0 + TEMPERATURE * luck / (1.0 - luck));
        let Some(found) = cost_within(&next, allowed, random, meter)? else { continue };
        (held, cost) = (next, found);
        if cost.total() < least {
            // A lucky measurement must not become the best.
            cost.win_rate = Playout::new(&held.board).win_rate(8 * GAMES, random, meter)?;
            if cost.total() < least {
                least = cost.total();
                *best = held.clone();
            }
        }
    }
    Ok(())
}

/// `None` as soon as it is clear that the cost is above `allowed`.
fn cost_within(solved: &Solved, allowed: f64, random: &mut Random, meter: &mut Meter) -> Result<Option<Cost>, Stop> {
    let most = allowed.min(f64::from(ways::MOST)) as u32;
    let ways = match ways::count(&solved.board, Some(&solved.order), most, meter) {
        Figure::Exactly(ways) => ways,
        _ => most + 1,
    };
    // Counting hides that the steps have run out.
    meter.spend(1)?;
    if f64::from(ways) > allowed {
        return Ok(None);
    }
    let cost = Cost { ways, win_rate: Playout::new(&solved.board).win_rate(GAMES, random, meter)? };
    Ok((cost.total() <= allowed).then_some(cost))
}
