//! Every order of moves, cut off where counting shows that a goal will be missed. It takes any board.

use super::harmless;
use super::line::Line;
use super::seen::Seen;
use crate::Board;
use crate::board::{Features, Fingerprint, Pair, Scope};
use crate::level::{Fuse, Marks};
use crate::solver::budget::{Meter, Stop};
use crate::solver::search::SolvePlain;
use crate::solver::verdict::Outcome;

/// It only asks the board for its moves and whether it is won, so a rule that the board knows should do no harm.
pub(super) fn is_sound_for(features: Features) -> bool {
    Scope {
        sliding: Scope::ANY_SLIDING,
        marks: Marks { is_frozen: true, is_target: true, fuse: Some(Fuse::LONGEST), is_face_down: true },
        wild_tiles: true,
        move_limit: true,
        link_turns: Scope::ANY_TURNS,
    }
    .covers(features)
}

/// Which wins a search is to come to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Any,
    /// One of at most so many moves.
    Short(usize),
    /// Each set of at most so many pairs that wins, perhaps more than once.
    EachShort(usize),
}

/// A search that can be stopped and taken up again, also after a win.
pub(crate) struct Pursuit {
    wanted: Wanted,
    /// For what is left when the last fuse has gone. Without it, this search goes on by itself.
    pub(super) solve_plain: Option<SolvePlain>,
    /// The number of the removal by which a win must have come.
    last_removal: usize,
    line: Line,
    /// For each position of the line: how many of its moves have been tried.
    tried: Vec<usize>,
    /// The moves at the end of the line. A position always lists them in the same order, so no others are kept.
    legal: Vec<Pair>,
    is_listed: bool,
    /// A position tells how many moves led to it, so one that comes again has no more time than before.
    seen: Seen,
}

impl Pursuit {
    const MEGABYTES: usize = 32;
    const STEPS_TO_CLEAR: u64 = 300_000;

    pub fn new(board: &Board, wanted: Wanted) -> Self {
        let last_removal = match wanted {
            Wanted::Any => board.last_removal(),
            Wanted::Short(moves) | Wanted::EachShort(moves) => board.last_removal().min(board.removals() + moves),
        };
        let (line, seen) = (Line::new(board), Seen::new(Self::MEGABYTES));
        Self {
            wanted,
            solve_plain: None,
            last_removal,
            line,
            tried: vec![0],
            legal: Vec::new(),
            is_listed: false,
            seen,
        }
    }

    /// The next win, for a board that is not won already.
    pub fn run(&mut self, meter: &mut Meter) -> Outcome {
        while let Some(&tried) = self.tried.last() {
            let depth = self.tried.len() - 1;
            let mut steps = self.line.truncate(depth);
            if !self.is_listed {
                steps += self.list_moves();
            }
            let Some(&pair) = self.legal.get(tried) else {
                self.tried.pop();
                self.is_listed = false;
                meter.spend(steps)?;
                continue;
            };
            steps += self.line.push(pair) / 4;
            meter.spend(steps)?;
            let (goes_deeper, win) = self.judge(meter)?;
            self.tried[depth] += 1;
            if win.is_some() {
                return Ok(win);
            }
            if goes_deeper {
                self.tried.push(0);
                self.is_listed = false;
            }
        }
        Ok(None)
    }

    /// Returns the steps of work.
    fn list_moves(&mut self) -> usize {
        let board = self.line.board();
        board.linked_pairs(&mut self.legal);
        if self.wanted == Wanted::Any {
            self.legal = self.legal[harmless::worth_trying(board, &self.legal)].to_vec();
        }
        self.is_listed = true;
        board.tile_count() + self.legal.len()
    }

    /// Whether to go on from the position at the end of the line, and the win that it gives at once.
    fn judge(&mut self, meter: &mut Meter) -> Result<(bool, Option<Vec<Pair>>), Stop> {
        let (board, pairs) = (self.line.board(), self.line.pairs());
        if !board.may_win_by(self.last_removal) {
            return Ok((false, None));
        }
        if board.is_won() {
            return Ok((false, Some(pairs.to_vec())));
        }
        let mut name = Fingerprint::of_each_tile(board);
        if matches!(self.wanted, Wanted::EachShort(_)) {
            name = name.with_pairing(pairs);
        }
        meter.spend(board.tile_numbers() / 4)?;
        if self.seen.contains(name) {
            return Ok((false, None));
        }
        let mut verdict = (true, None);
        if let Some(solve_plain) = self.solve_plain.filter(|_| board.has_goals() && !board.do_goals_matter()) {
            let rest = board.without_goals();
            if let Some(found) = meter.within(Self::STEPS_TO_CLEAR, |meter| solve_plain(&rest, meter))? {
                verdict = (false, found.map(|more| [pairs, &more].concat()));
            }
        }
        // Only now, since the position is judged again if the meter has stopped the work.
        self.seen.insert(name);
        Ok(verdict)
    }
}
