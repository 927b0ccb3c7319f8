//! What a search brings back to a game.

use serde::{Deserialize, Serialize};

use super::act::Act;
use super::history::Known;
use super::terms::{Assurance, Prop};
use super::trap::Trap;

/// The result of a [`Question`](crate::game::Question), for [`Game::accept`](crate::Game::accept).
///
/// It can be written with any serde format, to come back from a web worker or another process. The form is not
/// stable between releases, so it is not for storing. The game replays what it accepts, and refuses what does not fit.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(super) revision: u64,
    /// How many steps the game had made.
    pub(super) depth: usize,
    /// By depth.
    pub(super) learnt: Vec<(usize, Known)>,
    pub(super) reply: Reply,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    /// The outlook itself is among what was learnt.
    Outlook {
        /// What the move at fault did, if that is news.
        trap: Option<Trap>,
        /// The board is stuck, and a shuffle would refuse.
        is_shuffle_futile: bool,
    },
    /// Moves as text: the hint, and then the rest of its group if it has one.
    Hint(String, Assurance),
    /// A bomb or a shuffle, and what is known of the position after it.
    Step(Act, Known),
    CannotHelp(Prop),
    OutOfTime(Prop),
}
