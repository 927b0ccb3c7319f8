//! The Lianliankan player. The editor takes its play screen, its rooms and its results from here.
//!
//! This crate serves the programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]
#![warn(clippy::disallowed_methods)]

mod app;
mod command;
mod library;
pub mod play;
pub mod results;
mod screens;
mod strings;
pub mod together;

pub use app::PlayerApp;
#[cfg(not(target_arch = "wasm32"))]
pub use app::desktop::run;
pub use library::collection::BuiltInLevel;
pub use screens::how_to_play::show as show_rules;
