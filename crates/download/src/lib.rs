//! The three programs in one shared library, so that a download holds their code, art and page once.
//!
//! Links to one program would not do on Windows, where the file decides the icon and whether a console opens.
#![expect(unsafe_code, reason = "the launchers find these functions by name, and nothing else has such a name")]

use std::panic;
use std::process::ExitCode;

/// A panic cannot unwind into the launcher, so it ends here, with Rust's usual status.
fn run(program: fn() -> ExitCode) -> ExitCode {
    panic::catch_unwind(program).unwrap_or(ExitCode::from(101))
}

#[unsafe(no_mangle)]
pub fn run_llk() -> ExitCode {
    run(lianliankan::llk)
}

#[unsafe(no_mangle)]
pub fn run_llk_editor() -> ExitCode {
    run(lianliankan::windows::editor)
}

#[unsafe(no_mangle)]
pub fn run_llk_player() -> ExitCode {
    run(lianliankan::windows::player)
}
