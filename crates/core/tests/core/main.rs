//! One test program for the whole crate, since each one costs a link.
#![allow(clippy::unwrap_used)]

mod dealing;
mod files;
mod forgiving;
mod game;
mod identity;
mod importing;
mod released_api;
mod repair;
mod rules;
mod sending;
mod solving;
mod support;
mod twin;
