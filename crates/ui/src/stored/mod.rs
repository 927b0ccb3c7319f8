//! What the programs keep between runs: versioned RON files, written atomically and off the UI thread.

mod file;
mod slot;
mod store;

pub use file::{Stored, peek};
pub use slot::{Claim, Slot};
pub use store::{Reporter, Store};
