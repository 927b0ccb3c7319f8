//! What every search of the portfolio can do.

use super::head_start::HeadStart;
use super::verdict::Outcome;
use crate::Board;
use crate::board::{Features, Pair};
use crate::solver::budget::{Meter, Stop};

/// The board to decide, as one thread gets it.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub board: &'a Board,
    pub head_start: &'a HeadStart,
    /// From 0. Each worker of a parallel search goes its own way.
    pub worker: usize,
    pub solve_plain: SolvePlain,
}

/// The whole portfolio, for a search that has come to a board without goals.
pub(super) type SolvePlain = fn(&Board, &mut Meter) -> Outcome;

/// What a turn of a search has come to.
#[derive(Debug, PartialEq)]
pub(super) enum Finding {
    Win(Vec<Pair>),
    /// Proved.
    NoWin,
    Undecided,
}

impl Finding {
    /// Of a complete search that has run to its end: its win, if it found one.
    pub fn decided(win: Option<Vec<Pair>>) -> Self {
        win.map_or(Self::NoWin, Self::Win)
    }
}

/// Unfinished games that one thread's searches leave for each other to go on from.
#[derive(Default)]
pub(super) struct Leads {
    /// The complete search's longest.
    pub longest: Vec<Pair>,
    /// Those of the others, which the complete search takes at its next turn.
    pub new: Vec<Vec<Pair>>,
}

/// A search that can be stopped and taken up again.
pub(super) trait Search<'a> {
    /// Whether its moves are legal and its proofs hold on such a board.
    fn is_sound_for(features: Features) -> bool
    where
        Self: Sized;

    /// For a board that it is sound for. `None` if that is too large for it.
    fn start(job: Job<'a>) -> Option<Self>
    where
        Self: Sized;

    /// Goes on for about `steps`.
    fn take_turn(&mut self, steps: u64, leads: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop>;

    /// Whether it can get no further.
    fn is_spent(&self) -> bool {
        false
    }

    /// Frees it after a long search. Large tables go to another thread, since they take longer than a cancel may.
    fn discard(self: Box<Self>) {}
}

pub(super) type AnySearch<'a> = Box<dyn Search<'a> + 'a>;

/// `None` unless the search is sound for the board, and can take it.
pub(super) fn start<'a, S: Search<'a> + 'a>(job: Job<'a>) -> Option<AnySearch<'a>> {
    if !S::is_sound_for(job.board.features()) {
        return None;
    }
    Some(Box::new(S::start(job)?))
}
