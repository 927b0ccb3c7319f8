//! Which search runs when, and on which thread. Local search finds solutions soonest, and the others prove.

use super::head_start::HeadStart;
use super::orders::Orders;
use super::pairing::PairingSearch;
use super::sets::{Finding, Sets};
use super::steering::Steering;
use super::verdict::Outcome;
use super::walk::Walk;
use super::wild;
use crate::board::{Family, Pair};
use crate::budget::{Meter, Stop};
use crate::{Board, Cancel, problem, random, threads};

/// Two may hold about 56 MB each and two 40 MB, and the sets 56 MB more. This keeps a search under 256 MB.
const MOST_THREADS: usize = 4;
/// About a millisecond. Most boards are decided sooner than a thread starts.
const STEPS_ALONE: u64 = 60_000;

/// Searches any position, with or without wild tiles.
pub(crate) fn search(board: &Board, meter: &mut Meter) -> Outcome {
    search_from(board, &HeadStart::default(), meter)
}

pub(super) fn search_from(board: &Board, head_start: &HeadStart, meter: &mut Meter) -> Outcome {
    if !head_start.line.is_empty() && 2 * head_start.line.len() == board.tile_count() {
        return Ok(Some(head_start.line.clone()));
    }
    if problem::layout_forbids_a_win(board) {
        return Ok(None);
    }

    let mut first = Worker::new(board, head_start, 0);
    if let Some(found) = meter.within(STEPS_ALONE, |meter| first.run(meter))? {
        return Ok(found);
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
        let mut worker = Worker::new(board, head_start, number);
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

impl Complete {
    fn new(board: &Board, head_start: &HeadStart, worker: usize) -> Self {
        if let Some(search) = PairingSearch::favouring(board, &head_start.pairs, worker) {
            return Self::Pairings(Box::new(search));
        }
        let mut orders = Orders::new(board, worker);
        orders.consider(&head_start.line);
        Self::Orders(orders)
    }
}

/// One thread's searches, which take turns.
struct Worker<'a> {
    board: &'a Board,
    head_start: &'a HeadStart,
    number: usize,
    walk: Option<Walk<'a>>,
    /// Set up only when the first turn of the walk fails.
    complete: Option<Complete>,
    /// Only the first worker has these. They sit out the first turn, which decides the easy boards.
    sets: Option<Box<Sets>>,
    /// Set up at its first turn.
    steering: Option<Box<Steering<'a>>>,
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
    fn new(board: &'a Board, head_start: &'a HeadStart, number: usize) -> Self {
        let walk = Walk::new(board, number);
        let sets = if number == 0 { Sets::new(board).map(Box::new) } else { None };
        let random = random::seeded(number as u64);
        Self {
            board,
            head_start,
            number,
            walk,
            complete: None,
            sets,
            steering: None,
            random,
            turn: 0,
            complete_steps: 0,
        }
    }

    /// The steps of this turn for the walk, and for the complete search.
    fn shares(&self) -> (u64, u64) {
        let (tiles, turn) = (self.board.tile_count() as u64 + 10, u64::from(self.turn.min(1_000)));
        // With few copies of a kind the proving search is the better bet as time goes on; with many, the walk.
        // Every second worker bets the other way.
        let is_crowded = self.board.tile_count() > 5 * self.board.families().len();
        let (walk, complete) = match turn {
            _ if self.walk.is_none() => (0, 500 * (turn + 1)),
            // Only the pairing search can keep to what is left of a solution.
            _ if !self.head_start.pairs.is_empty() => (10 * turn, 100 * (turn + 1)),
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
            // This decides most layouts, and is how they are dealt.
            if self.board.has_wild_tiles()
                && self.turn == 1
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
            let complete = self.complete.get_or_insert_with(|| Complete::new(self.board, self.head_start, self.number));
            let run = |meter: &mut Meter| match complete {
                Complete::Pairings(search) => search.run(meter),
                Complete::Orders(search) => search.run(meter),
            };
            if let Some(found) = meter.within(complete_steps, run)? {
                return Ok(found);
            }
            if let Some(found) = self.run_steering(complete_steps, meter)? {
                return Ok(found);
            }
            if self.turn > 1
                && let Some(found) = self.run_sets(2 * complete_steps, meter)?
            {
                return Ok(found);
            }
        }
    }

    /// The steps for steered games, and as many again for knots, when the complete search has had `complete_steps`.
    fn steering_share(&self, complete_steps: u64) -> u64 {
        const FEW_WILD_TILES: usize = 16;
        let board = self.board;
        let wild_tiles = board.families().last().filter(|family| family.kind.is_none()).map_or(0, Family::len);
        let has_obstacles = board.features().has_walls || board.features().has_stones;
        match wild_tiles {
            // With so many moves the other searches get nowhere.
            FEW_WILD_TILES.. if board.tiles_slide() => 4 * complete_steps,
            1.. if board.tiles_slide() => complete_steps / 2,
            _ if board.tiles_slide() && !self.head_start.line.is_empty() => complete_steps / 2,
            _ if self.turn < 3 => 0,
            FEW_WILD_TILES.. => complete_steps / 2,
            _ if board.tiles_slide() && has_obstacles => complete_steps / 8,
            _ => 0,
        }
    }

    /// `None` if this turn does not decide the board.
    fn run_steering(&mut self, complete_steps: u64, meter: &mut Meter) -> Result<Option<Option<Vec<Pair>>>, Stop> {
        let steps = self.steering_share(complete_steps);
        if steps == 0 {
            return Ok(None);
        }
        let steering = self.steering.get_or_insert_with(|| Box::new(Steering::new(self.board, self.number)));
        if let Some(Complete::Orders(orders)) = &self.complete {
            steering.consider(orders.longest_line());
        }
        if let Some(order) = meter.within(steps, |meter| steering.play(meter))? {
            return Ok(Some(Some(order)));
        }
        if let Some(Complete::Orders(orders)) = &mut self.complete {
            orders.consider(steering.line());
        }
        let is_refuted = meter.within(steps, |meter| steering.refutes(meter))? == Some(true);
        Ok(is_refuted.then_some(None))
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
