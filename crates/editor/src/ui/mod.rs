//! The canvas and the panels around it.

pub mod bars;
pub mod canvas;
pub mod dialogs;
pub mod inspector;
mod overlays;
pub mod palette;
pub mod play_test;
mod verdict;
