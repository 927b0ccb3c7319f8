//! `llk`: the command line.

fn main() -> std::process::ExitCode {
    lianliankan::llk()
}
