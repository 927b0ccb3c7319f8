//! Lessons: levels on which each word is matched with its translation, and the word lists that they are made of.
//!
//! ```
//! use llk_core::lessons::{Choices, Plan, WordList};
//!
//! let list = WordList::read("el gato - cat\nel perro - dog\nla casa - house".as_bytes())?;
//! let pairs = list.table(Choices::default())?.pairs([0, 1]).pairs;
//! let lessons = Plan { size: 2, has_review: false }.lessons(&pairs)?;
//! assert_eq!(lessons.iter().map(|lesson| lesson.grid.tile_count()).collect::<Vec<_>>(), [4, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod joining;
mod level;
#[cfg(not(target_arch = "wasm32"))]
mod list;
mod pair;
mod plan;
pub(crate) mod synonyms;

pub use joining::{join_synonyms, shared_face};
pub use level::{faces_in_play, lesson, lesson_grid};
#[cfg(not(target_arch = "wasm32"))]
pub use list::{Choices, LeftOut, ListError, ListRow, ListTable, Omission, Pairs, Separator, WordList};
pub use pair::WordPair;
pub use plan::{Plan, TooManyLessons};
