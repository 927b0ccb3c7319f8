//! All that the programs use of the computer: threads, files, the clock, system dialogs, fonts, sound and the window.
//!
//! Nothing else in the crates behind the windows may reach these, which clippy enforces. This module words nothing.
#![allow(clippy::disallowed_methods)]

mod activity;
pub mod audio;
pub mod clock;
pub mod dialog;
pub mod files;
pub mod fonts;
mod host;
mod queue;
mod search;
mod task;
mod watcher;
pub mod window;

pub use activity::Activity;
pub use host::Host;
pub use queue::{Progress, Queue};
pub use search::{Found, MissedDepth, Search};
pub use task::Task;
pub use watcher::Watcher;
