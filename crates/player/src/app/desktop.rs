//! Opening the player in a window of its own.

use std::path::Path;
use std::process::ExitCode;

use llk_ui::art::{Looks, Sprite, TileSet};
use llk_ui::platform::{self, Host};
use llk_ui::{stored, window};

use super::PlayerApp;
use crate::library::collection::BuiltInLevel;
use crate::library::memory::Memory;

pub fn run(built_in: &'static [BuiltInLevel], open: Option<&Path>) -> ExitCode {
    let host = Host::desktop();
    let viewport = stored::peek::<Memory>(&host.data_folder).placement.viewport(super::SMALLEST_WINDOW);
    let icon = window::icon(&Sprite::Tile(Looks::of_set(TileSet::Animals).look(llk_core::Kind::FIRST, 0)));
    platform::window::run("llk-player", icon, viewport, |ctx| PlayerApp::new(ctx, host, built_in, open))
}
