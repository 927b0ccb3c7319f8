//! `llk-player`: the game.
#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

const LEVELS: &[llk_player::BuiltInLevel] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Play Lianliankan.
#[derive(Parser)]
#[command(name = "llk-player", version)]
struct Cli {
    /// A level, a pack, a challenge or a folder of them; or a share code or its link
    #[arg(value_name = "FILE, FOLDER or CODE")]
    path: Option<PathBuf>,
}

fn main() -> ExitCode {
    llk_player::run(LEVELS, Cli::parse().path.as_deref())
}
