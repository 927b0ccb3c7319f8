//! The steps of a game as data, and what is known about the position after each.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::step::Step;
use super::trap::Trap;
use crate::Board;
use crate::board::Pair;

/// Whether moves alone can win a position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) enum Known {
    #[default]
    Nothing,
    Winnable(#[serde(serialize_with = "write_plan", deserialize_with = "read_plan")] Arc<[Pair]>),
    Lost,
}

fn write_plan<S: Serializer>(plan: &Arc<[Pair]>, serializer: S) -> Result<S::Ok, S::Error> {
    plan[..].serialize(serializer)
}

fn read_plan<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[Pair]>, D::Error> {
    Vec::deserialize(deserializer).map(Arc::from)
}

impl Known {
    /// False for a solution that does not clear `board`. A loss cannot be checked without a search.
    pub fn fits(&self, board: &Board) -> bool {
        match self {
            Self::Winnable(plan) => board.moves_of(plan).is_some(),
            Self::Nothing | Self::Lost => true,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct History {
    start: Board,
    board: Board,
    /// Those from `depth` on have been undone, and can be redone.
    steps: Vec<Step>,
    /// For the start, and then for the position after each step.
    known: Vec<Known>,
    depth: usize,
    /// The depth of a position that a move made lost, and the tiles that show why.
    trap: Option<(usize, Trap)>,
}

impl History {
    pub fn new(start: Board, known: Known) -> Self {
        Self { board: start.clone(), start, steps: Vec::new(), known: vec![known], depth: 0, trap: None }
    }

    pub fn restarted(&self) -> Self {
        Self::new(self.start.clone(), self.known[0].clone())
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn done(&self) -> &[Step] {
        &self.steps[..self.depth]
    }

    pub fn undone(&self) -> &[Step] {
        &self.steps[self.depth..]
    }

    pub fn known(&self, depth: usize) -> &Known {
        &self.known[depth]
    }

    pub fn learn(&mut self, depth: usize, known: Known) {
        if matches!(self.known[depth], Known::Nothing) {
            self.known[depth] = known;
        }
    }

    /// Learns what has come from elsewhere, by depth. False, with nothing learnt, unless all of it fits.
    #[must_use]
    pub fn learn_checked(&mut self, learnt: Vec<(usize, Known)>) -> bool {
        let mut board = self.start.clone();
        let mut reached = 0;
        for (depth, known) in &learnt {
            let Some(steps) = self.done().get(reached..*depth) else { return false };
            for step in steps {
                step.apply(&mut board);
            }
            reached = *depth;
            if !known.fits(&board) {
                return false;
            }
        }
        for (depth, known) in learnt {
            self.learn(depth, known);
        }
        true
    }

    /// Puts `group`, which removes whole kinds where nothing slides, at the head of the present solution.
    /// The rest of it still holds, so following the group needs no new search.
    pub fn lead_with(&mut self, group: &[Pair]) {
        if let Known::Winnable(plan) = &mut self.known[self.depth] {
            let rest = plan.iter().filter(|pair| !group.as_flattened().contains(&pair[0]));
            *plan = group.iter().chain(rest).copied().collect();
        }
    }

    /// The depth just after the move that lost the game, if one is proved to be at fault.
    pub fn first_lost(&self) -> Option<usize> {
        let (last, _) = self.last_winnable(self.depth)?;
        (last < self.depth && matches!(self.known[last + 1], Known::Lost)).then_some(last + 1)
    }

    pub fn trap_at(&self, depth: usize) -> Option<&Trap> {
        self.trap.as_ref().filter(|(trap_depth, _)| *trap_depth == depth).map(|(_, trap)| trap)
    }

    /// Learns what the move at fault did. False unless there is such a move, and it left all of the trap's tiles.
    #[must_use]
    pub fn learn_trap(&mut self, trap: Trap) -> bool {
        let Some(depth) = self.first_lost() else { return false };
        let board = self.board_at(depth);
        let fits = trap.tiles().iter().all(|&tile| tile.index() < board.tile_numbers() && board.has(tile));
        if fits {
            self.trap = Some((depth, trap));
        }
        fits
    }

    /// What is known of the positions at `depths`.
    pub fn known_at(&self, depths: impl IntoIterator<Item = usize>) -> Vec<(usize, Known)> {
        let is_known = |&depth: &usize| !matches!(self.known[depth], Known::Nothing);
        depths.into_iter().filter(is_known).map(|depth| (depth, self.known[depth].clone())).collect()
    }

    /// The position after the first `depth` steps. Replaying is cheap, and keeps a long game small.
    pub fn board_at(&self, depth: usize) -> Board {
        let mut board = self.start.clone();
        for step in &self.steps[..depth] {
            step.apply(&mut board);
        }
        board
    }

    pub fn push(&mut self, step: Step) {
        let known = match (&step, &self.known[self.depth]) {
            (Step::Match(_), Known::Lost) => Known::Lost,
            (&Step::Match([a, b]), Known::Winnable(plan))
                if plan.first().is_some_and(|&p| p == [a, b] || p == [b, a]) =>
            {
                Known::Winnable(plan[1..].into())
            }
            _ => Known::Nothing,
        };
        self.trap.take_if(|(depth, _)| *depth > self.depth);
        self.steps.truncate(self.depth);
        self.known.truncate(self.depth + 1);
        self.steps.push(step);
        self.known.push(known);
        self.redo();
    }

    pub fn redo(&mut self) {
        self.steps[self.depth].apply(&mut self.board);
        self.depth += 1;
    }

    pub fn go_back_to(&mut self, depth: usize) {
        for earlier in (depth..self.depth).rev() {
            if let (Step::Match(pair), Known::Winnable(plan)) = (&self.steps[earlier], &self.known[earlier + 1]) {
                self.learn(earlier, Known::Winnable([*pair].iter().chain(plan.iter()).copied().collect()));
            }
        }
        self.board = self.board_at(depth);
        self.depth = depth;
    }

    /// The depth since which only matches were made. From there on, a lost position stays lost.
    pub fn last_prop_depth(&self) -> usize {
        self.done().iter().rposition(|step| !matches!(step, Step::Match(_))).map_or(0, |index| index + 1)
    }

    /// The latest position up to `depth`, and since the last prop, that is known to be winnable; and its solution.
    pub fn last_winnable(&self, depth: usize) -> Option<(usize, Arc<[Pair]>)> {
        (self.last_prop_depth()..=depth).rev().find_map(|depth| match &self.known[depth] {
            Known::Winnable(plan) => Some((depth, Arc::clone(plan))),
            _ => None,
        })
    }
}
