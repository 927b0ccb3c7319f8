//! How levels were played: what players send back to an author, and the table of it.
//!
//! ```
//! use std::time::Duration;
//!
//! use llk_core::results::{Attempt, Edition, PlayerResult, Table, find_results};
//! use llk_core::{Game, Level, Move, Pos};
//!
//! let (level, now) = (Level::new("1 1".parse()?), Duration::from_secs(4));
//! let mut game = Game::new(&level, 7, Duration::ZERO).ok_or("not playable")?;
//! game.play(Move(Pos::new(0, 0), Pos::new(0, 1)), now)?;
//!
//! let edition = Edition::of_level(&level);
//! let attempt = Attempt::new(&edition.levels[0].played, &game, now).ok_or("another level")?;
//! let chat = format!("Ann: here is mine {}", PlayerResult::new(&edition, 1, "Ann", [attempt.into()]).to_code());
//!
//! let tables = Table::all(&find_results(&chat).results, Some(&edition));
//! assert_eq!((tables[0].rows[0].name.as_str(), tables[0].rows[0].levels_won()), ("Ann", 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod csv;
mod edition;
mod finding;
mod missed;
mod player_result;
mod statistics;
mod table;

pub use attempt::{Attempt, AttemptData, Ending, Summary};
pub use edition::{Edition, EditionLevel, LevelKey, PlayedLevel};
pub(crate) use finding::holds_a_result;
pub use finding::{FoundResults, RESULT_EXTENSIONS, RefusedResult, find_results, read_results};
pub use missed::MissedWord;
pub use player_result::{PlayerResult, clean_name};
pub use statistics::{LosingMove, Statistics, losing_moves};
pub use table::{Column, Row, Table};
