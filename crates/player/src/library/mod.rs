//! Where levels come from, and what is kept about them.

pub mod arrival;
pub mod at_hand;
pub mod best;
pub mod collection;
pub mod current;
pub mod daily;
mod former;
pub mod game_file;
pub mod hand_over;
pub mod journal;
pub mod learnt;
pub mod memory;
pub mod my_levels;
pub mod older_pages;
pub mod pick;
mod privacy;
pub mod progress;
pub mod puzzle;
pub mod quick;
pub mod recent;
pub mod recorder;
pub mod records;
pub mod source;
pub mod unfinished;
