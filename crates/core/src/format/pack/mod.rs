//! Levels in order, as one document.

mod broken;
mod cover;
mod read;
mod split;
mod value;
mod write;

pub use broken::BrokenLevel;
pub use value::{Damage, Pack};
