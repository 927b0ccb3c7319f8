//! `llk-editor`: the level editor.
#![windows_subsystem = "windows"]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Design Lianliankan levels.
#[derive(Parser)]
#[command(name = "llk-editor", version)]
struct Cli {
    /// A level or a pack to open, a folder to make a pack of, or a share code or its link
    #[arg(value_name = "FILE, FOLDER or CODE")]
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    llk_editor::run(Cli::parse().file.as_deref())
}
