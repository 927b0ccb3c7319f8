//! All that the programs use of the computer: threads, files, the clock, system dialogs, fonts, sound, sockets and
//! the window.
//!
//! Nothing else in the crates behind the windows may reach these, which clippy enforces. This module words nothing.
//! In a web page, the modules in `page/` take the place of those with the same names.
#![allow(clippy::disallowed_methods)]

mod activity;
#[cfg(feature = "gui")]
#[cfg_attr(target_arch = "wasm32", path = "page/audio.rs")]
pub mod audio;
pub mod clock;
#[cfg(feature = "gui")]
#[cfg_attr(target_arch = "wasm32", path = "page/dialog.rs")]
pub mod dialog;
#[cfg_attr(target_arch = "wasm32", path = "page/files.rs")]
pub mod files;
#[cfg_attr(target_arch = "wasm32", path = "page/fonts.rs")]
pub mod fonts;
#[cfg_attr(target_arch = "wasm32", path = "page/host.rs")]
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod idle_cores;
#[cfg_attr(target_arch = "wasm32", path = "page/queue.rs")]
mod queue;
#[cfg(target_arch = "wasm32")]
#[path = "page/script.rs"]
mod script;
mod search;
#[cfg_attr(target_arch = "wasm32", path = "page/socket.rs")]
pub mod socket;
mod task;
mod text_dialog;
#[cfg(not(target_arch = "wasm32"))]
mod watcher;
#[cfg(feature = "gui")]
#[cfg_attr(target_arch = "wasm32", path = "page/window.rs")]
pub mod window;
#[cfg(target_arch = "wasm32")]
#[path = "page/worker.rs"]
mod worker;

/// Whether this is the player in a web page, which has no folders, no editor and no window to close.
pub const IS_PAGE: bool = cfg!(target_arch = "wasm32");

pub use activity::Activity;
pub use host::Host;
#[cfg(not(target_arch = "wasm32"))]
pub use idle_cores::on_idle_cores;
pub use queue::{Progress, Queue};
pub use search::{Found, MissedDepth, Search};
pub use task::Task;
pub use text_dialog::TextDialog;
#[cfg(not(target_arch = "wasm32"))]
pub use watcher::Watcher;
