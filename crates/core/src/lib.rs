//! The rules, level format, dealer and solver of Lianliankan (连连看, also Shisen-Sho and Onet).
//!
//! Two equal tiles vanish when a line with at most two turns joins them. A [`Level`] is what an author
//! makes, a [`Board`] is a position, and a [`Game`] adds the clock, props and undo.
//!
//! ```
//! use llk_core::{Budget, Level, Verdict, deal, solve};
//!
//! let level = Level::from_ron(r#"Level(grid: ["? ? ? ?", "7 # # 7", "? ? ? ?"])"#)?;
//! let dealt = deal(&level, 42, &Budget::default())?;
//!
//! let Verdict::Solvable(solution) = solve(&dealt, &Budget::default()) else { panic!("every deal is solvable") };
//! let mut board = dealt.board();
//! for next in solution.moves {
//!     board.play(next)?;
//! }
//! assert_eq!(board.tile_count(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The names that most programs need stand at the root. The modules have the rest, and each uses only those before it:
//! [`level`], [`board`], [`solver`], [`make`], [`measure`], [`mod@format`], [`lessons`], [`game`], [`results`] and
//! [`reader`].

pub mod board;
pub mod format;
pub mod game;
pub mod lessons;
mod letters;
pub mod level;
pub mod make;
pub mod measure;
mod random;
pub mod reader;
pub mod results;
pub mod solver;
mod threads;

pub use board::{Board, Cause};
pub use format::{Pack, ReadError};
pub use game::{Challenge, Change, Game, Prop, Status};
pub use level::{Cell, Difficulty, Face, Gravity, Grid, GridError, Kind, Level, Move, Pos, Rules};
pub use make::{Explanation, Shortfall, deal, deal_puzzle, explain, fix, harden, shortfalls};
pub use measure::{Fate, figures, move_map, rate};
pub use reader::{Note, Opened, Origin, import, open};
pub use solver::{Budget, Figure, Verdict, solve};
