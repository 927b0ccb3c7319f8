//! Where levels come from, and what is kept about them.

pub mod current;
pub mod hand_over;
pub mod packs;
pub mod progress;
pub mod quick;
pub mod source;
