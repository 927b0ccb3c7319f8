//! The Lianliankan player, and the board view and widgets that the editor shares.
//!
//! This crate serves the `llk-player` and `llk-editor` programs and has no stable API; `llk-core` is the library.
#![doc(hidden)]

mod app;
pub mod art;
pub mod kit;
pub mod play;
mod sound;
pub mod view;

use std::path::Path;
use std::process::ExitCode;

pub use app::PlayerApp;

/// A level that is part of the program: its path under `levels/`, and its text.
pub type BuiltInLevel = (&'static str, &'static str);

pub fn run(built_in: &'static [BuiltInLevel], open: Option<&Path>) -> ExitCode {
    let icon = art::Sprite::Tile(llk_core::Kind::FIRST, art::TileSet::Animals);
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 800.0]);
    kit::window::run("llk-player", icon, viewport, |ctx| PlayerApp::new(ctx, kit::Host::desktop(), built_in, open))
}
