//! The browser's file dialog.

#[path = "../dialog/request.rs"]
mod request;

pub use request::{FilterNames, Mode, Request};

use super::script;

/// The file then [arrives](super::window::arrived_file) as a dropped one does.
pub fn choose_file() {
    script::choose_file();
}
