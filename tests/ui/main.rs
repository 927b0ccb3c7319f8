//! Both programs, driven without a display. One test program, since each one costs a link.
#![allow(clippy::unwrap_used)]

mod campaign;
mod challenges;
mod chinese;
mod daily;
mod driver;
mod editor;
mod editor_faces;
mod editor_figures;
mod editor_files;
mod editor_mechanics;
mod editor_pack_files;
mod editor_packs;
mod editor_proofs;
mod editor_puzzle;
mod editor_tools;
mod faces;
mod importing;
mod input;
mod keeping;
mod learning;
mod levels;
mod mechanics;
mod monkey;
mod player;
mod playing;
mod receiving;
mod records;
mod saved_games;
mod several_windows;
mod small_windows;
mod stored;
mod strings;
mod tabs;
mod touch;
