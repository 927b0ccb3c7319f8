//! `llk-player`: the game.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lianliankan::windows::player()
}
