//! The canvas and the panels around it.

pub mod bars;
pub mod canvas;
pub mod dialogs;
pub mod folder;
pub mod inspector;
pub mod new_level;
mod overlays;
pub mod palette;
pub mod play_test;
mod verdict;
