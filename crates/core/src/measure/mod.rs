//! How hard a level is: its rating, its depth and ways, and which moves win.

mod figures;
mod move_map;
mod par;
mod rating;

pub use figures::{Figures, figures};
pub use move_map::{Fate, MoveMap, move_map};
pub use par::{Brief, Par, brief, par};
pub use rating::{DealRating, Rating, TightestPoint, rate, rate_roughly};
