//! Solving a board as if it had no goals, which the other searches do far faster.
//!
//! Without targets every win clears the board, so a proof holds with fuses and a limit too. A solution may happen to be
//! in time.

use super::plan;
use super::search::{Finding, Job, Leads, Search, SolvePlain};
use crate::Board;
use crate::board::{Features, Scope};
use crate::level::{Fuse, Marks};
use crate::solver::budget::{Meter, Stop};

pub(super) struct Unhurried<'a> {
    board: &'a Board,
    solve_plain: SolvePlain,
    /// Steps from earlier turns. Each try starts afresh, so it waits until it has twice those of the last.
    saved: u64,
    last_try: u64,
    is_decided: bool,
}

impl<'a> Search<'a> for Unhurried<'a> {
    fn is_sound_for(features: Features) -> bool {
        Scope {
            sliding: Scope::ANY_SLIDING,
            marks: Marks { is_frozen: true, is_target: true, fuse: Some(Fuse::LONGEST), is_face_down: true },
            wild_tiles: true,
            move_limit: true,
            link_turns: Scope::ANY_TURNS,
        }
        .covers(features)
    }

    fn start(job: Job<'a>) -> Option<Self> {
        Some(Self { board: job.board, solve_plain: job.solve_plain, saved: 0, last_try: 0, is_decided: false })
    }

    fn take_turn(&mut self, steps: u64, _: &mut Leads, meter: &mut Meter) -> Result<Finding, Stop> {
        self.saved += steps;
        if self.saved < 2 * self.last_try {
            return Ok(Finding::Undecided);
        }
        self.last_try = std::mem::take(&mut self.saved);
        let plain = self.board.without_goals();
        let Some(found) = meter.within(self.last_try, |meter| (self.solve_plain)(&plain, meter))? else {
            return Ok(Finding::Undecided);
        };
        let finding = match found {
            Some(order) => plan::follow(self.board, order, meter)?.map_or(Finding::Undecided, Finding::Win),
            None if self.board.target_count() == 0 => Finding::NoWin,
            None => Finding::Undecided,
        };
        self.is_decided = true;
        Ok(finding)
    }

    fn is_spent(&self) -> bool {
        self.is_decided
    }
}
