//! The Lianliankan level editor.
//!
//! This crate serves the `llk-editor` program and has no stable API; `llk-core` is the library.
#![doc(hidden)]
#![warn(clippy::disallowed_methods)]

mod action;
mod analysis;
mod app;
mod canvas_mode;
mod command;
mod exploration;
mod feedback;
mod files;
mod loss;
mod model;
mod strings;
mod survey;
mod ui;
mod workshop;

pub use app::{EditorApp, run};
