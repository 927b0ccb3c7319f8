//! The canvas, the panels around it, and the dialogs. Each gets what it reads, and returns what should happen.

pub mod bars;
pub mod canvas;
pub mod dialogs;
pub mod faces;
mod fields;
mod figures;
mod folder;
pub mod gallery;
pub mod import_preview;
pub mod inspector;
mod kinds;
pub mod lessons;
mod move_map;
pub mod new_level;
pub mod overlays;
pub mod pack;
pub mod palette;
pub mod play_test;
pub mod played;
mod rating;
pub mod search;
pub mod share;
pub mod start;
pub mod text_shape;
pub mod verdict;
