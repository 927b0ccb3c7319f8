//! What the player and the editor share.

pub mod command;
pub mod dialogs;
pub mod file_dialog;
mod fonts;
mod host;
pub mod settings;
mod shell;
pub mod slot;
pub mod store;
pub mod task;
pub mod text;
pub mod theme;
pub mod widgets;
pub mod window;
pub mod words;

pub use host::Host;
pub use shell::{Sheet, Shell};
