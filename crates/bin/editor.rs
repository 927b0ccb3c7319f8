//! `llk-editor`: the level editor.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lianliankan::windows::editor()
}
