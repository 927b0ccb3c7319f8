//! Where levels come from, and what is kept about them.

pub mod arrival;
pub mod best;
pub mod current;
pub mod daily;
pub mod former;
pub mod hand_over;
pub mod learnt;
pub mod my_levels;
pub mod progress;
pub mod quick;
pub mod recent;
pub mod shelf;
pub mod source;
