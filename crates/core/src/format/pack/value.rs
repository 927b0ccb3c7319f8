//! What a pack holds.

use super::broken::BrokenLevel;
use crate::Level;
use crate::format::SyntaxError;

/// Levels in order. One that cannot be read keeps its place and its text, and hides no other.
///
/// ```
/// use llk_core::Pack;
///
/// let pack = Pack::from_ron(r#"Pack(title: "Two", levels: [Level(gird: ["1 1"]), Level(grid: ["1 1"])])"#)?;
/// assert!(pack.levels[0].is_err() && pack.levels[1].is_ok());
/// assert_eq!(Pack::from_ron(&pack.to_ron())?, pack);
/// # Ok::<(), llk_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    pub title: String,
    pub author: String,
    pub description: String,
    pub levels: Vec<Result<Level, BrokenLevel>>,
    /// Those of the file's comments that belong to no level, each with its `//` or `/* */`.
    pub comments: Vec<String>,
    pub damage: Option<Damage>,
}

impl Pack {
    pub const MAX_LEVELS: usize = 1_000;

    /// An untitled pack.
    pub fn new(levels: impl IntoIterator<Item = Level>) -> Self {
        Self { levels: levels.into_iter().map(Ok).collect(), ..Self::default() }
    }
}

/// What is wrong with a pack's file outside its levels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    /// Such a pack is also written without its end, so that no copy of it passes for whole.
    #[error("the pack is cut short: its closing brackets are missing, and levels may be too")]
    Cut,
    /// The text that could not be read is among the pack's comments, so writing the pack mends it and loses nothing.
    #[error("line {line}, column {column}: {fault}")]
    Mistake { line: usize, column: usize, fault: SyntaxError },
}
