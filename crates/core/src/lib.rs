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

mod board;
mod budget;
mod cell;
mod deal;
mod faces;
mod figure;
mod figures;
mod format;
mod game;
mod gravity;
mod grid;
mod groups;
mod identity;
mod import;
mod letters;
mod level;
mod playout;
mod pos;
mod problem;
mod random;
mod rating;
mod redeal;
mod repair;
mod rules;
mod solver;
mod storage;
mod threads;
mod ways;

pub use board::{Board, Link, MoveError, Point, Slide, State};
pub use budget::{Budget, Cancel};
pub use cell::{Cell, Kind, Marks};
pub use deal::{DealError, Shortfall, deal, deal_puzzle, deal_unproved, shortfalls};
pub use faces::{Face, FaceError, Faces, Framing, Photo};
pub use figure::Figure;
pub use figures::{Fate, Figures, MoveMap, figures, move_map};
pub use format::{
    Advice, BrokenLevel, CHAT_LIMIT, Damage, Fault, Flaw, Format, LoadError, OtherFormat, Pack, ReadError,
    TooLargeForCode, mentions_code,
};
pub use game::{
    Answer, Assurance, Challenge, Change, Game, Harm, Hint, Mistake, Outlook, Prop, Question, Reason, Refusal,
    RivalStep, SavedGame, Score, StarRule, Status,
};
pub use gravity::{Direction, Gravity};
pub use grid::{Grid, GridError};
pub use import::{
    Formats, Imported, LegendEntry, MapError, Note, Opened, Origin, Silhouette, holds_a_pack, import, open, open_file,
};
pub use letters::one_line;
pub use level::{Annotations, Level};
pub use pos::{Move, Pos, Size};
pub use problem::{Cause, Problem};
pub use rating::{DealRating, Rating, TightestPoint, rate};
pub use redeal::{Dealer, deal_again};
pub use repair::{Explanation, Fix, FixError, HardenError, explain, fix, fix_around, harden};
pub use rules::{Copies, CopiesError, DealRules, Depth, DepthError, Difficulty, Rules};
pub use solver::{Solution, Verdict, solve};
pub use storage::{SaveError, find_level_files, has_level_extension, name_order, write_atomically};
