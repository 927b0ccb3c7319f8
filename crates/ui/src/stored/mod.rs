//! What the programs keep between runs: versioned RON files, written atomically and off the UI thread.

pub mod file;
mod folder;
mod slot;
mod store;

pub use file::{Stored, Trouble, peek};
pub use folder::DataFolder;
pub use slot::{Claim, Slot};
pub use store::Store;
