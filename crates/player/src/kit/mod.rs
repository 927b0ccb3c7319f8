//! What the player and the editor share.

pub mod command;
pub mod dialogs;
pub mod file_dialog;
mod host;
pub mod settings;
pub mod task;
pub mod text;
pub mod theme;
pub mod widgets;
pub mod window;
pub mod words;

pub use host::Host;
