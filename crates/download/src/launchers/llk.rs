//! `llk` in a download.

mod launch;

fn main() -> std::process::ExitCode {
    launch::run("llk")
}
