//! One test program for the whole crate, since each one costs a link.
#![allow(clippy::unwrap_used)]

mod addresses;
mod limits;
mod racing;
mod sockets;
mod unreliable;
mod world;
