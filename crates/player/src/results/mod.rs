//! Results that have come back: taking them in, and the screen that shows them. The editor has this screen too.

pub mod attempts;
mod grid;
mod inbox;
mod missed;
mod screen;
mod sending;
pub mod wording;

pub(crate) use grid::paint_line;
pub use inbox::{Inbox, Subject};
pub use screen::Results;
pub(crate) use sending::SendResults;
