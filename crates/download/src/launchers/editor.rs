//! `llk-editor` in a download.
#![windows_subsystem = "windows"]

mod launch;

fn main() -> std::process::ExitCode {
    launch::run("llk-editor")
}
