//! The Lianliankan player. The editor takes its play screen from here.
//!
//! This crate serves the programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]
#![warn(clippy::disallowed_methods)]

mod app;
mod command;
mod library;
pub mod play;
mod screens;
mod strings;

pub use app::PlayerApp;
#[cfg(not(target_arch = "wasm32"))]
pub use app::desktop::run;
pub use library::collection::BuiltInLevel;
