//! Which search runs when, and on which thread. Local search finds solutions soonest, and the others prove.

use super::orders::Orders;
use super::pairing::PairingSearch;
use super::sets::{Finding, Sets};
use super::verdict::Outcome;
use super::walk::Walk;
use super::{stranded, wild};
use crate::board::Pair;
use crate::budget::{Meter, Stop};
use crate::{Board, Cancel, problem, random, threads};

/// Two may hold about 56 MB each and two 40 MB, and the sets 56 MB more. This keeps a search under 256 MB.
const MOST_THREADS: usize = 4;
/// About a millisecond. Most boards are decided sooner than a thread starts.
const STEPS_ALONE: u64 = 60_000;
const STEPS_FOR_STRANDED_TILES: u64 = 1_000_000;

/// Searches any position, with or without wild tiles.
pub(crate) fn search(board: &Board, meter: &mut Meter) -> Outcome {
    if problem::layout_forbids_a_win(board) {
        return Ok(None);
    }
    let mut first = Worker::new(board, 0);
    if let Some(found) = meter.within(STEPS_ALONE, |meter| first.run(meter))? {
        return Ok(found);
    }
    if meter.within(STEPS_FOR_STRANDED_TILES, |meter| stranded::has_stranded_tile(board, meter))? == Some(true) {
        return Ok(None);
    }
    let threads = meter.threads().min(MOST_THREADS);

    let finished = Cancel::default();
    let fork = meter.fork(&finished);
    let mut own_meter = fork.clone();
    let own = || {
        let outcome = first.run(&mut own_meter);
        finished.cancel();
        outcome
    };
    let helper = |number| {
        let mut worker = Worker::new(board, number);
        let outcome = worker.run(&mut fork.clone());
        if outcome.is_ok() {
            finished.cancel();
        }
        outcome
    };
    let (outcome, others) = threads::side_by_side(threads, own, helper);
    meter.join(&own_meter);
    match outcome {
        Ok(found) => Ok(found),
        Err(stop) => others.into_iter().find(Result::is_ok).unwrap_or(Err(stop)),
    }
}

/// A search that ends in a solution or a proof.
enum Complete {
    Pairings(Box<PairingSearch>),
    Orders(Orders),
}

/// One thread's searches, which take turns.
struct Worker<'a> {
    board: &'a Board,
    number: usize,
    walk: Option<Walk<'a>>,
    /// Set up only when the first turn of the walk fails.
    complete: Option<Complete>,
    /// Only the first worker has these. They sit out the first turn, which decides the easy boards.
    sets: Option<Box<Sets>>,
    random: random::Random,
    turn: u32,
    /// What the complete search has been given so far.
    complete_steps: u64,
}

/// Freeing the tables of a long search takes longer than a cancel may.
impl Drop for Worker<'_> {
    fn drop(&mut self) {
        let steps_of_a_long_search = if self.sets.is_some() { 1_000_000 } else { 10_000_000 };
        if self.complete_steps > steps_of_a_long_search {
            threads::discard((self.complete.take(), self.sets.take()));
        }
    }
}

impl<'a> Worker<'a> {
    fn new(board: &'a Board, number: usize) -> Self {
        let walk = Walk::new(board, number);
        let sets = if number == 0 { Sets::new(board).map(Box::new) } else { None };
        let random = random::seeded(number as u64);
        Self { board, number, walk, complete: None, sets, random, turn: 0, complete_steps: 0 }
    }

    /// The steps of this turn for the walk, and for the complete search.
    fn shares(&self) -> (u64, u64) {
        let (tiles, turn) = (self.board.tile_count() as u64 + 10, u64::from(self.turn.min(1_000)));
        // With few copies of a kind the proving search is the better bet as time goes on; with many, the walk.
        // Every second worker bets the other way.
        let is_crowded = self.board.tile_count() > 5 * self.board.families().len();
        let (walk, complete) = match turn {
            _ if self.walk.is_none() => (0, 500 * (turn + 1)),
            // One game, then one relaxed game: between them they decide half of all boards.
            0 => (2, 4),
            1 => (40, 40),
            _ if is_crowded == (self.number % 2 == 1) => (20, 50 * turn),
            _ => (30 * turn, 15 * turn),
        };
        (walk * tiles, complete * tiles)
    }

    fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            let (walk_steps, complete_steps) = self.shares();
            self.turn += 1;
            self.complete_steps += complete_steps;
            // Clearing by chance costs as much as several turns of the others.
            if self.board.has_wild_tiles()
                && (self.turn.is_power_of_two() || self.turn.is_multiple_of(8))
                && let Some(order) =
                    wild::clear_by_chance(self.board, wild::Neighbours::Shunned, &mut self.random, meter)?
            {
                return Ok(Some(order));
            }
            if let Some(walk) = &mut self.walk
                && let Some(order) = meter.within(walk_steps, |meter| walk.run(meter))?
            {
                return Ok(Some(order));
            }
            let complete = self.complete.get_or_insert_with(|| match PairingSearch::new(self.board, self.number) {
                Some(search) => Complete::Pairings(Box::new(search)),
                None => Complete::Orders(Orders::new(self.board, self.number)),
            });
            let run = |meter: &mut Meter| match complete {
                Complete::Pairings(search) => search.run(meter),
                Complete::Orders(search) => search.run(meter),
            };
            if let Some(found) = meter.within(complete_steps, run)? {
                return Ok(found);
            }
            if self.turn > 1
                && let Some(found) = self.run_sets(2 * complete_steps, meter)?
            {
                return Ok(found);
            }
        }
    }

    /// `None` if this turn does not decide the board.
    fn run_sets(&mut self, steps: u64, meter: &mut Meter) -> Result<Option<Option<Vec<Pair>>>, Stop> {
        let (Some(sets), Some(Complete::Orders(orders))) = (&mut self.sets, &mut self.complete) else {
            return Ok(None);
        };
        match sets.run(steps, meter)? {
            Finding::Win(order) => return Ok(Some(Some(order))),
            Finding::NoWin => return Ok(Some(None)),
            Finding::Leads(lines) => {
                for line in &lines {
                    orders.consider(line);
                }
            }
        }
        if let Some(full) = self.sets.take_if(|sets| sets.is_full()) {
            threads::discard(full);
        }
        Ok(None)
    }
}
