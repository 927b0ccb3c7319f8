//! Dealing a puzzle: a board with traps, and few ways to win.

use std::num::NonZeroUsize;

use rand::RngExt;

use super::bounds::Bounds;
use super::{DealError, arrange, deal};
use crate::level::Depth;
use crate::make::stretch::{Gain, Stretch};
use crate::make::swapping::{self, Objective, Swap};
use crate::random::{self, Random};
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups;
use crate::solver::playout::Playout;
use crate::solver::{Solution, Solved, ways};
use crate::{Board, Budget, Difficulty, Figure, Level};

/// Larger boards nearly always have more ways than are counted, so no swap can be seen to help.
const MOST_TILES: usize = 48;
/// About a second.
const STEPS: u64 = 40_000_000;
const MOST_SWAPS: usize = 40_000;
/// One way is no puzzle if every move is forced. At this win rate of random play there are traps enough.
const ENOUGH_TRAPS: f64 = 0.2;
const GAMES: u32 = 96;
/// A swap that costs this much more is kept about one time in three, which leads out of dead ends.
const TEMPERATURE: f64 = 0.12;

/// Like [`deal`](crate::deal()), but for a puzzle. A level that asks for no difficulty is dealt Hard; if it is small and
/// nothing slides, its dealt tiles are then swapped toward one way to win, within its depth, or else within 3.
/// A large one gets a depth of 2.
///
/// A level with targets is swapped toward a par that equals its move limit, in one way. Without a limit the par aimed at
/// is four more than the number of targets.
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
    if layout.grid.marks().is_target && layout.needs_dealing() {
        return toward_par(layout, seed, budget, meter);
    }
    let mut hard = layout.clone();
    hard.deal.difficulty = Difficulty::Hard;
    // Checking a depth of 3 on a large board takes many seconds.
    let usual_depth = Depth::ALL[if layout.grid.tile_count() > MOST_TILES { 1 } else { 2 }];
    hard.deal.depth = layout.deal.depth.or(Some(usual_depth));
    let dealt = Level { deal: layout.deal, ..deal(&hard, seed, budget)? };
    let board = dealt.board();
    if !layout.needs_dealing() || board.tile_count() > MOST_TILES || !groups::is_sound_for(board.features()) {
        return Ok(dealt);
    }
    let order = dealt.solution.as_deref().and_then(|moves| board.replay(moves)).ok_or(DealError::Unknown)?;
    let mut best = Solved { board, order };
    meter
        .within(STEPS, |meter| narrow(&mut best, &hard, &mut random::seeded(seed), meter))
        .or(Err(DealError::Unknown))?;
    let solution = best.solution();
    Ok(Level { grid: solution.grid, solution: Some(solution.moves), ..dealt })
}

fn toward_par(layout: &Level, seed: u64, budget: &Budget, meter: &mut Meter) -> Result<Level, DealError> {
    const STEPS: u64 = 120_000_000;
    /// A climb that has not arrived by then begins again from another deal.
    const SWAPS_A_CLIMB: usize = 1_500;
    const MOST_CLIMBS: u64 = 20;
    let wild = layout.board();
    let wanted = layout.rules.move_limit.map_or(wild.target_count() + 4, |limit| limit.get() as usize);
    let (first, random) = (deal(layout, seed, budget)?, &mut random::seeded(seed));
    let board = first.board();
    let order = first.solution.as_deref().and_then(|moves| board.replay(moves)).ok_or(DealError::Unknown)?;
    let (mut start, mut best) = (Solved { board, order }, None::<Stretch>);
    let climbs = |meter: &mut Meter| {
        for _ in 0..MOST_CLIMBS {
            let Some(mut climb) = Stretch::new(start.clone(), wanted, Gain::NoLoss, meter)? else { break };
            let outcome = swapping::pursue(&mut climb, &swapping::dealt_cells(&wild), SWAPS_A_CLIMB, random, meter);
            if best.as_ref().is_none_or(|best| climb.distance() < best.distance()) {
                best = Some(climb);
            }
            let is_done = outcome?;
            match arrange(&wild, &layout.kinds_to_deal(), random, meter)? {
                Some(next) if !is_done => start = next,
                _ => break,
            }
        }
        Ok(())
    };
    meter.within(STEPS, climbs).or(Err(DealError::Unknown))?;
    let Some(Solution { grid, moves }) = best.map(|climb| climb.best.solution()) else { return Ok(first) };
    Ok(Level { grid, solution: Some(moves), ..first })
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

/// Anneals toward the least [`Cost`].
struct OneWay<'a> {
    bounds: &'a Bounds,
    held: Solved,
    cost: Cost,
    best: &'a mut Solved,
    least: f64,
}

impl Objective for OneWay<'_> {
    fn board(&self) -> &Board {
        &self.held.board
    }

    fn is_met(&self) -> bool {
        self.least <= 1.0
    }

    fn consider(&mut self, Swap { board, .. }: Swap, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
        let Some(order) = self.bounds.order_for(&board, &self.held, meter)? else { return Ok(()) };
        let next = Solved { board, order };
        // The chance of keeping a worse swap falls steeply. Only sums and products give the same on every system.
        let luck: f64 = random.random::<f64>() * random.random::<f64>();
        let allowed = self.cost.total() * (1.0 + TEMPERATURE * luck / (1.0 - luck));
        let Some(cost) = cost_within(&next, allowed, random, meter)? else { return Ok(()) };
        (self.held, self.cost) = (next, cost);
        if self.cost.total() < self.least {
            // A lucky measurement must not become the best.
            self.cost.win_rate = Playout::new(&self.held.board).win_rate(8 * GAMES, random, meter)?;
            if self.cost.total() < self.least {
                self.least = self.cost.total();
                self.best.clone_from(&self.held);
            }
        }
        Ok(())
    }
}

fn narrow(best: &mut Solved, layout: &Level, random: &mut Random, meter: &mut Meter) -> Result<(), Stop> {
    let bounds = &Bounds::new(&layout.board(), best, layout.deal.depth, meter)?;
    let Some(cost) = cost_within(best, f64::INFINITY, random, meter)? else { return Ok(()) };
    let mut one_way = OneWay { bounds, held: best.clone(), cost, best, least: cost.total() };
    swapping::pursue(&mut one_way, &bounds.loose, MOST_SWAPS, random, meter)?;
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
