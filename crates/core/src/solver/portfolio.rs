//! Which search runs when, and on which thread. Local search finds solutions soonest, and the others prove.

use super::beam::Beam;
use super::head_start::HeadStart;
use super::orders::Orders;
use super::pairing::PairingSearch;
use super::search::{AnySearch, Finding, Job, Leads, start};
use super::sets::Sets;
use super::shares::Turn;
use super::steering::Steering;
use super::unhurried::Unhurried;
use super::verdict::Outcome;
use super::walk::Walk;
use super::wild::Chance;
use crate::board::problem;
use crate::solver::Cancel;
use crate::solver::budget::Meter;
use crate::{Board, threads};

/// Two may hold about 56 MB each and two 40 MB, and the sets 56 MB more. This keeps a search under 256 MB.
const MOST_THREADS: usize = 4;
/// About a millisecond. Most boards are decided sooner than a thread starts.
const STEPS_ALONE: u64 = 60_000;

/// Searches any position, with or without wild tiles.
pub(crate) fn search(board: &Board, meter: &mut Meter) -> Outcome {
    search_from(board, &HeadStart::default(), meter)
}

/// [`search`] on this thread, for a board that is not won.
pub(super) fn search_alone(board: &Board, meter: &mut Meter) -> Outcome {
    meter.spend(board.size().area())?;
    if !board.may_win_by(board.last_removal()) || problem::layout_forbids_a_win(board) {
        return Ok(None);
    }
    Worker::new(Job { board, head_start: &HeadStart::default(), worker: 0, solve_plain: search_alone }).run(meter)
}

pub(super) fn search_from(board: &Board, head_start: &HeadStart, meter: &mut Meter) -> Outcome {
    if board.is_won_by(&head_start.line) {
        return Ok(Some(head_start.line.clone()));
    }
    if board.has_goals() && !board.do_goals_matter() {
        return search_from(&board.without_goals(), head_start, meter);
    }
    if !board.may_win_by(board.last_removal()) || problem::layout_forbids_a_win(board) {
        return Ok(None);
    }

    let mut first = Worker::new(Job { board, head_start, worker: 0, solve_plain: search_alone });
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
    let helper = |worker| {
        let mut worker = Worker::new(Job { board, head_start, worker, solve_plain: search_alone });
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

/// One search of the portfolio. It is set up at its first turn, since most boards are decided before that.
struct Member<'a> {
    start: fn(Job<'a>) -> Option<AnySearch<'a>>,
    share: fn(&Turn<'a>) -> Option<u64>,
    search: Option<AnySearch<'a>>,
}

/// In the order in which they take turns.
fn members<'a>() -> Vec<Member<'a>> {
    let member = |start, share| Member { start, share, search: None };
    vec![
        member(start::<Chance<'a>>, Turn::for_chance),
        member(start::<Walk<'a>>, Turn::for_walk),
        member(start::<Beam<'a>>, Turn::for_beam),
        member(start::<Unhurried<'a>>, Turn::for_unhurried),
        member(start_complete, Turn::for_complete),
        member(start::<Steering<'a>>, Turn::for_steering),
        member(start::<Sets>, Turn::for_sets),
    ]
}

/// A search that ends in a solution or a proof. One is enough, and the last takes any board.
fn start_complete(job: Job<'_>) -> Option<AnySearch<'_>> {
    start::<PairingSearch>(job).or_else(|| start::<Orders>(job))
}

/// One thread's searches.
struct Worker<'a> {
    job: Job<'a>,
    members: Vec<Member<'a>>,
    leads: Leads,
    turns: u32,
    /// What the complete search has been given so far.
    complete_steps: u64,
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        const STEPS_OF_A_LONG_SEARCH: u64 = 1_000_000;
        if self.complete_steps > STEPS_OF_A_LONG_SEARCH {
            for search in self.members.drain(..).filter_map(|member| member.search) {
                search.discard();
            }
        }
    }
}

impl<'a> Worker<'a> {
    fn new(job: Job<'a>) -> Self {
        Self { job, members: members(), leads: Leads::default(), turns: 0, complete_steps: 0 }
    }

    fn run(&mut self, meter: &mut Meter) -> Outcome {
        loop {
            let turn = Turn { job: self.job, number: self.turns };
            self.turns += 1;
            self.complete_steps += turn.for_complete().unwrap_or(0);
            let mut index = 0;
            while let Some(member) = self.members.get_mut(index) {
                let Some(steps) = (member.share)(&turn) else {
                    index += 1;
                    continue;
                };
                if member.search.is_none() {
                    member.search = (member.start)(self.job);
                }
                let Some(search) = member.search.as_mut().filter(|search| !search.is_spent()) else {
                    if let Some(spent) = self.members.remove(index).search {
                        spent.discard();
                    }
                    continue;
                };
                match search.take_turn(steps, &mut self.leads, meter)? {
                    Finding::Win(order) => return Ok(Some(order)),
                    Finding::NoWin => return Ok(None),
                    Finding::Undecided => index += 1,
                }
            }
        }
    }
}
