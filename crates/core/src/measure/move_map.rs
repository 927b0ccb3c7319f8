//! Which of a position's legal moves win. It uses only the solver and replayed solutions, so it holds under any rule.

use crate::board::{Pair, problem};
use crate::make::repair::explain_position;
use crate::solver::again;
use crate::solver::budget::{Meter, Stop};
use crate::{Board, Budget, Explanation, Level, Move};

/// About a millisecond. Each round gives the undecided moves four times as much, so a hard one holds up no other.
const FIRST_STEPS: u64 = 60_000;

/// Whether moves alone can still win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A solution was found.
    Winning,
    /// Proved.
    Losing,
    /// The budget ran out first.
    Unknown,
}

/// A position, and what each of its legal moves leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveMap {
    board: Board,
    moves: Vec<(Move, Fate)>,
    /// Wins `board`.
    solution: Option<Vec<Pair>>,
}

/// The map of the position after `played`. `None` if one of those is illegal, or the level is invalid or has `?`.
///
/// ```
/// use llk_core::{Budget, Fate, Level, Move, Pos, move_map};
///
/// let level = Level::new("1 3 2 1\n1 3 1 2".parse()?);
/// let left_column = Move(Pos::new(0, 0), Pos::new(1, 0));
/// let map = move_map(&level, &[], &Budget::default()).expect("it is a fixed level");
/// assert_eq!(map.fate_of(left_column), Some(Fate::Losing));
///
/// let after = move_map(&level, &[left_column], &Budget::default()).expect("the move is legal");
/// assert!(after.fate() == Fate::Losing && after.explain(&Budget::default()).is_some());
/// # Ok::<(), llk_core::GridError>(())
/// ```
pub fn move_map(level: &Level, played: &[Move], budget: &Budget) -> Option<MoveMap> {
    if level.needs_dealing() || !problem::validity_problems(level).is_empty() {
        return None;
    }
    let mut board = level.board();
    let stored = level.solution.as_deref().and_then(|moves| board.replay(moves));
    for &next in played {
        board.play(next).ok()?;
    }
    let moves = board.legal_moves().into_iter().map(|next| (next, Fate::Unknown)).collect();
    let mut map = MoveMap { board, moves, solution: None };
    // What is undecided when the budget ends stays unknown.
    let _ = map.decide(stored.as_deref(), &mut budget.start());
    Some(map)
}

impl MoveMap {
    fn decide(&mut self, stored: Option<&[Pair]>, meter: &mut Meter) -> Result<(), Stop> {
        let mut steps = FIRST_STEPS;
        while self.count(Fate::Unknown) > 0 {
            // One proof for the position settles all its moves.
            if self.solution.is_none() {
                match meter.within(steps, |meter| again::after_moves(&self.board, stored, meter))? {
                    Some(Some(order)) => self.solution = Some(order),
                    Some(None) => {
                        for (_, fate) in &mut self.moves {
                            *fate = Fate::Losing;
                        }
                    }
                    None => {}
                }
            }
            for index in 0..self.moves.len() {
                if let (next, Fate::Unknown) = self.moves[index] {
                    self.moves[index].1 = self.try_move(next, steps, meter)?;
                }
            }
            steps = steps.saturating_mul(4);
        }
        Ok(())
    }

    fn try_move(&mut self, next: Move, steps: u64, meter: &mut Meter) -> Result<Fate, Stop> {
        let Ok(pair) = self.board.matching_pair(next) else { return Ok(Fate::Unknown) };
        let mut after = self.board.clone();
        after.remove(pair);
        Ok(match meter.within(steps, |meter| again::after_moves(&after, self.solution.as_deref(), meter))? {
            Some(Some(rest)) if after.moves_of(&rest).is_some() => {
                self.solution.get_or_insert_with(|| [&[pair], &rest[..]].concat());
                Fate::Winning
            }
            Some(None) => Fate::Losing,
            Some(Some(_)) | None => Fate::Unknown,
        })
    }

    pub(super) fn solution(&self) -> Option<&[Pair]> {
        self.solution.as_deref()
    }

    /// Every legal move.
    pub fn moves(&self) -> &[(Move, Fate)] {
        &self.moves
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.moves.iter().filter(|&&(_, found)| found == fate).count()
    }

    /// `None` if these two cells, in either order, are not a legal move.
    pub fn fate_of(&self, Move(a, b): Move) -> Option<Fate> {
        self.moves.iter().find(|&&(next, _)| next == Move(a, b) || next == Move(b, a)).map(|&(_, fate)| fate)
    }

    /// That of the position itself.
    pub fn fate(&self) -> Fate {
        if self.solution.is_some() || self.board.is_won() {
            Fate::Winning
        } else if self.count(Fate::Unknown) == 0 {
            Fate::Losing
        } else {
            Fate::Unknown
        }
    }

    /// Why the position is lost, at the cells where the tiles are now. `None` if it is not, or the budget is spent.
    pub fn explain(&self, budget: &Budget) -> Option<Explanation> {
        if self.fate() != Fate::Losing {
            return None;
        }
        explain_position(self.board.with_tiles(|tile| self.board.cell_of(tile)), budget)
    }
}
