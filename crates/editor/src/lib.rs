//! The Lianliankan level editor.
//!
//! This crate serves the `llk-editor` program and has no stable API; `llk-core` is the library.
#![doc(hidden)]

mod analysis;
mod app;
mod command;
mod model;
mod ui;

use std::path::Path;
use std::process::ExitCode;

pub use app::EditorApp;
use llk_player::art::Sprite;
use llk_player::kit::{Host, store, window};

pub fn run(open: Option<&Path>) -> ExitCode {
    let host = Host::desktop();
    let layout = store::peek::<app::Workspace>(&host.data_folder).layout.checked();
    let viewport = egui::ViewportBuilder::default().with_inner_size(layout.window).with_maximized(layout.maximized);
    window::run("llk-editor", Sprite::Back, viewport, |ctx| EditorApp::new(ctx, host, open))
}
