//! Rooms in which people play a level or a pack together.
//!
//! [`Room`] and [`Guest`] are state machines: they take messages and the time, and return messages. Only `net` has
//! sockets. This crate serves the programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]

mod address;
mod allowance;
mod guest;
mod host;
mod levels;
pub mod limits;
#[cfg(not(target_arch = "wasm32"))]
pub mod net;
pub mod protocol;
mod view;

pub use address::RoomAddress;
pub use guest::{Errand, Guest, Link};
pub use host::{Connection, Mode, Order, Output, Room};
pub use levels::Levels;
pub use view::{GuestId, Lane, LiveView, Race, Stage, Standing, View};
