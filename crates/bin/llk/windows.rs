//! The command lines of `llk-editor` and `llk-player`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

const LEVELS: &[llk_player::BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Design Lianliankan levels.
#[derive(Parser)]
#[command(name = "llk-editor", version)]
struct Editor {
    /// A level or a pack to open, a folder to make a pack of, or a share code or its link
    #[arg(value_name = "FILE, FOLDER or CODE")]
    file: Option<PathBuf>,
}

/// Play Lianliankan.
#[derive(Parser)]
#[command(name = "llk-player", version)]
struct Player {
    /// A level, a pack, a challenge or a folder of them; or a share code, its link, or the address of a room
    #[arg(value_name = "FILE, FOLDER or CODE")]
    path: Option<PathBuf>,
}

pub fn editor() -> ExitCode {
    llk_editor::run(Editor::parse().file.as_deref())
}

pub fn player() -> ExitCode {
    llk_player::run(LEVELS, Player::parse().path.as_deref())
}
