//! Everything that reaches the terminal, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use llk_core::{DealError, Problem};

use crate::progress;

/// How a command went, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Good,
    Unknown,
    Failed,
}

/// Titles and file names come from strangers, and must not steer the terminal.
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
    if text.contains(char::is_control) { text.replace(char::is_control, "\u{fffd}") } else { text }
}

pub fn line(text: impl Display) -> io::Result<()> {
    raw(&(printable(text) + "\n"))
}

/// For text whose writer has already escaped control characters.
pub fn raw(text: &str) -> io::Result<()> {
    progress::hidden(|| io::stdout().write_all(text.as_bytes()))
}

pub fn warn(text: impl Display) {
    // With standard error gone, there is nowhere left to complain.
    let _ = progress::hidden(|| writeln!(io::stderr(), "llk: {}", printable(text)));
}

pub fn listed(problems: &[Problem]) -> String {
    const SHOWN: usize = 8;
    let mut parts: Vec<_> = problems.iter().take(SHOWN).map(Problem::to_string).collect();
    if problems.len() > SHOWN {
        parts.push(format!("and {} more problems", problems.len() - SHOWN));
    }
    parts.join("; ")
}

pub fn refused(file: &Path, error: &DealError) -> Health {
    warn(format_args!("{}: {error}", file.display()));
    if *error == DealError::Unknown { Health::Unknown } else { Health::Failed }
}

/// Writes to the file, or else to standard output.
pub fn deliver(text: &str, out: Option<&Path>) -> anyhow::Result<()> {
    match out.filter(|&path| path != "-") {
        Some(path) => llk_core::write_atomically(path, text.as_bytes())?,
        None => raw(text)?,
    }
    Ok(())
}

pub fn finish(result: anyhow::Result<Health>) -> ExitCode {
    match result {
        Ok(Health::Good) => ExitCode::SUCCESS,
        Ok(Health::Failed) => ExitCode::FAILURE,
        Ok(Health::Unknown) => ExitCode::from(3),
        // The reader has all it wants, as with `llk check levels | head`.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
