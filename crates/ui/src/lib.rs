//! What the Lianliankan player and editor share: look, widgets, commands, text, the board view and the platform.
//!
//! This crate serves the programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]
#![warn(clippy::disallowed_methods)]
// The full build finds what is really dead.
#![cfg_attr(not(feature = "gui"), allow(dead_code))]

pub mod art;
pub mod backdrop;
pub mod command;
pub mod dialogs;
mod emoji;
#[cfg(feature = "gui")]
#[cfg_attr(target_arch = "wasm32", path = "file_dialog/page.rs")]
pub mod file_dialog;
#[cfg(feature = "gui")]
mod fonts;
pub mod layout;
#[cfg(feature = "gui")]
mod notice;
pub mod platform;
pub mod qr;
pub mod settings;
#[cfg(feature = "gui")]
mod shell;
#[cfg(feature = "gui")]
pub mod sound;
pub mod stored;
pub mod strings;
mod svg;
pub mod text;
pub mod theme;
pub mod view;
pub mod web_page;
pub mod widgets;
#[cfg(feature = "gui")]
pub mod window;
pub mod words;

#[cfg(feature = "gui")]
pub use shell::{Message, Sheet, Shell};
