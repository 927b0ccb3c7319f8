//! One test program for the whole crate, since each one costs a link.
#![allow(clippy::unwrap_used)]

mod annotations;
mod challenges;
mod damaged_packs;
mod dealing;
mod depth;
mod faces;
mod figures;
mod files;
mod foreign;
mod forgiving;
mod game;
mod goals;
mod goals_at_random;
mod hardening;
mod identity;
mod importing;
mod learning;
mod lessons;
mod mechanics;
mod packs;
mod relaxed;
mod repair;
mod results;
mod rules;
mod sending;
mod solving;
mod stars;
mod storage;
mod support;
mod traps;
mod travelling;
mod twin;
mod word_lists;
