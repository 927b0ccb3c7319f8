//! Everything that reaches the terminal, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use llk_core::Pack;
use llk_core::board::Problem;
use llk_core::make::DealError;

use crate::progress;

static IS_PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

/// How a command went, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    Good,
    Unknown,
    Failed,
    Misused,
}

impl Health {
    /// Whatever is made of a damaged pack may lack something.
    pub fn of_pack(pack: &Pack) -> Self {
        if pack.damage.is_some() { Self::Failed } else { Self::Good }
    }
}

/// Titles and file names come from strangers, and must not steer the terminal.
pub fn printable(text: impl Display) -> String {
    llk_core::format::one_line(&text.to_string().replace(char::is_control, "\u{fffd}"))
}

pub fn line(text: impl Display) -> io::Result<()> {
    raw((printable(text) + "\n").as_bytes())
}

/// Text must have its control characters escaped already. A closed pipe is no error, so that the exit status is still
/// that of the files.
pub fn raw(bytes: &[u8]) -> io::Result<()> {
    match progress::hidden(|| io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            IS_PIPE_CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        other => other,
    }
}

/// Whether the reader has all it wants, as with `llk check levels | head`.
pub fn is_pipe_closed() -> bool {
    IS_PIPE_CLOSED.load(Ordering::Relaxed)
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

pub fn finish(result: anyhow::Result<Health>) -> ExitCode {
    match result {
        Ok(Health::Good) => ExitCode::SUCCESS,
        Ok(Health::Failed) => ExitCode::FAILURE,
        Ok(Health::Unknown) => ExitCode::from(3),
        Ok(Health::Misused) => ExitCode::from(2),
        Err(error) => {
            warn(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Says where a deal misses the difficulty or the depth that its level asks for.
pub fn warn_of_shortfalls(file: &Path, dealt: &llk_core::Level, budget: &llk_core::Budget) {
    for shortfall in llk_core::shortfalls(dealt, budget) {
        warn(format_args!("{}: {shortfall}", file.display()));
    }
}
