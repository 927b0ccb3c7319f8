//! What the Lianliankan player and editor share: look, widgets, commands, text, the board view and the platform.
//!
//! This crate serves the programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]
#![warn(clippy::disallowed_methods)]

pub mod art;
pub mod backdrop;
pub mod command;
pub mod dialogs;
mod emoji;
#[cfg_attr(target_arch = "wasm32", path = "file_dialog/page.rs")]
pub mod file_dialog;
mod fonts;
pub mod layout;
mod notice;
pub mod platform;
pub mod settings;
mod shell;
pub mod sound;
pub mod stored;
pub mod strings;
mod svg;
pub mod text;
pub mod theme;
pub mod view;
pub mod web_page;
pub mod widgets;
pub mod window;
pub mod words;

pub use shell::{Sheet, Shell};
