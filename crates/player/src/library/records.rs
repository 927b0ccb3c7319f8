//! All that the player has earned and begun, as it was last read.

use jiff::civil::Date;
use llk_ui::stored::{DataFolder, Trouble};

use super::best::{Best, Win};
use super::daily::diary::{Attempts, Diary};
use super::learnt::Learnt;
use super::progress::{Progress, Record};
use super::puzzle::{PuzzleId, RecordKey};
use crate::play::Mechanic;

/// One change to the records. Making it twice is the same as making it once.
#[derive(Clone)]
pub enum Addition {
    Won(RecordKey, Record),
    Ranked(Win),
    Attempted { day: Date, today: Date, is_over: bool },
    Learnt(Mechanic),
}

impl Addition {
    pub fn write(&self, folder: &DataFolder) -> Result<(), Trouble> {
        match self.clone() {
            Self::Won(key, record) => folder.update(|progress: &mut Progress| progress.add(key, record)),
            Self::Ranked(win) => folder.update(|best: &mut Best| best.add(win)),
            Self::Attempted { day, today, is_over } => {
                folder.update(|attempts: &mut Attempts| attempts.note(day, today, is_over))
            }
            Self::Learnt(mechanic) => folder.update(|learnt: &mut Learnt| learnt.add(mechanic)),
        }
    }
}

pub struct Records {
    pub progress: Progress,
    pub best: Best,
    pub learnt: Learnt,
    attempts: Attempts,
    /// The puzzles that have a saved game, from the latest.
    unfinished: Vec<RecordKey>,
}

impl Records {
    pub fn read(folder: &DataFolder, unfinished: Vec<RecordKey>) -> Self {
        Self {
            progress: folder.load(),
            best: folder.load(),
            learnt: folder.load(),
            attempts: folder.load(),
            unfinished,
        }
    }

    pub fn add(&mut self, addition: &Addition) {
        match addition.clone() {
            Addition::Won(key, record) => self.progress.add(key, record),
            Addition::Ranked(win) => self.best.add(win),
            Addition::Attempted { day, today, is_over } => self.attempts.note(day, today, is_over),
            Addition::Learnt(mechanic) => self.learnt.add(mechanic),
        }
    }

    pub fn diary(&self) -> Diary<'_> {
        Diary { attempts: &self.attempts, progress: &self.progress }
    }

    /// How many saved games are later than this puzzle's. `None` if it has none.
    pub fn place_among_unfinished(&self, puzzle: &PuzzleId) -> Option<usize> {
        self.unfinished.iter().position(|key| puzzle.is(key))
    }
}
