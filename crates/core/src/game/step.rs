//! One thing that was done to the board, and its stored form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::terms::Change;
use crate::board::Pair;
use crate::{Board, Grid, Move, MoveError, Cell};

#[derive(Clone, Debug)]
pub(super) enum Step {
    Match(Pair),
    Bomb(Pair),
    /// The board as it looks afterwards.
    Shuffle(Arc<Grid>),
}

impl Step {
    /// What it does to `board`, on which it is about to be made.
    pub fn change_on(&self, board: &Board) -> Result<Change, MoveError> {
        Ok(match *self {
            Self::Match(pair) => Change::Matched(board.move_of(pair), board.link(board.move_of(pair))?),
            Self::Bomb(pair) => Change::Bombed(board.move_of(pair)),
            Self::Shuffle(_) => Change::Shuffled,
        })
    }

    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Match(pair) | Self::Bomb(pair) => board.remove(*pair),
            Self::Shuffle(grid) => board.rearrange(grid),
        }
    }
}

/// A step as text. It may be damaged, so the only way back to a [`Step`] is to check it against the board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum SavedStep {
    Match(String),
    Bomb(String),
    Shuffle(Vec<String>),
}

impl SavedStep {
    /// `step`, which is about to be made on `board`.
    pub fn new(step: &Step, board: &Board) -> Self {
        match step {
            Step::Match(pair) => Self::Match(board.move_of(*pair).to_string()),
            Step::Bomb(pair) => Self::Bomb(board.move_of(*pair).to_string()),
            Step::Shuffle(grid) => Self::Shuffle(grid.text_rows()),
        }
    }

    /// `steps`, which are made one after another from `board`.
    pub fn list<'a>(mut board: Board, steps: impl IntoIterator<Item = &'a Step>) -> Vec<Self> {
        let mut saved = Vec::new();
        for step in steps {
            saved.push(Self::new(step, &board));
            step.apply(&mut board);
        }
        saved
    }

    /// `None` if it cannot be made on `board`.
    pub fn on(&self, board: &Board) -> Option<Step> {
        let pair = |text: &str| board.matching_pair(Move::parse(text)?).ok();
        match self {
            Self::Match(text) => pair(text).filter(|&pair| board.links(pair)).map(Step::Match),
            Self::Bomb(text) => pair(text).map(Step::Bomb),
            Self::Shuffle(rows) => {
                let (new, old) = (Grid::from_text_rows(rows).ok()?, board.to_grid());
                let is_loose = |cell: Cell| cell.kind().is_some() && !cell.is_frozen();

                let same_cells = new.size() == old.size()
                    && old
                        .iter()
                        .zip(new.iter())
                        .all(|((_, old), (_, new))| old == new || (is_loose(old) && is_loose(new)));
                (same_cells && new.kind_counts() == old.kind_counts()).then(|| Step::Shuffle(new.into()))
            }
        }
    }
}
