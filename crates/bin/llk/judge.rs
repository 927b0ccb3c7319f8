//! The commands that give a verdict.

use std::path::{Path, PathBuf};

use llk_core::{Budget, Explanation, Level, Move, Pos, Solution, Verdict};
use serde::Serialize;

use crate::limit::Limit;
use crate::output::{self, Health, listed};
use crate::{input, progress};

/// What is known about one file. Its fields are the line that `solve --json` prints.
#[derive(Serialize)]
struct Report {
    file: String,
    verdict: Word,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<[[u8; 2]; 2]>>,
    /// The deal that the moves clear, for a level with `?`.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// Why it is unsolvable or unknown, where that can be said.
    #[serde(skip)]
    reason: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Word {
    Solvable,
    Unsolvable,
    Unknown,
    Invalid,
}

fn why_unsolvable(level: &Level, budget: &Budget) -> Option<String> {
    let problems = level.problems();
    if !problems.is_empty() {
        return Some(listed(&problems));
    }
    let cells = |cells: &[Pos]| {
        let shown: Vec<_> = cells.iter().take(12).map(Pos::to_string).collect();
        shown.join(" ") + if cells.len() > shown.len() { " …" } else { "" }
    };
    Some(match llk_core::explain(level, budget)? {
        Explanation::Blockers(tiles) => {
            format!("{} tiles block each other, at {}", tiles.len(), cells(&tiles))
        }
        Explanation::BestAttempt { left, .. } => {
            format!("the best attempt leaves {} tiles, from {}", left.len(), cells(&left))
        }
    })
}

impl Report {
    fn bare(path: &Path, verdict: Word) -> Self {
        Self { file: path.display().to_string(), verdict, moves: None, grid: None, error: None, reason: None }
    }

    fn invalid(path: &Path, error: String) -> Self {
        Self { error: Some(error), ..Self::bare(path, Word::Invalid) }
    }

    /// The reason for an unsolvable level takes a search of its own.
    fn of(path: &Path, limit: &Limit, with_reason: bool) -> Self {
        progress::working_on(&output::printable(path.display()));
        let level = match input::load(path) {
            Ok(level) => level,
            Err(error) => return Self::invalid(path, error.cause.to_string()),
        };
        let countdown = limit.start();
        match llk_core::solve(&level, &countdown.left()) {
            Verdict::Solvable(Solution { grid, moves, .. }) => Self {
                moves: Some(moves.iter().map(|&Move(a, b)| [[a.row, a.col], [b.row, b.col]]).collect()),
                grid: level.needs_dealing().then(|| grid.text_rows()),
                ..Self::bare(path, Word::Solvable)
            },
            Verdict::Unsolvable => Self {
                reason: with_reason.then(|| why_unsolvable(&level, &countdown.left())).flatten(),
                ..Self::bare(path, Word::Unsolvable)
            },
            Verdict::Unknown => Self {
                reason: Some("the time ran out; --limit-ms gives it longer".to_owned()),
                ..Self::bare(path, Word::Unknown)
            },
            Verdict::Invalid(_) => Self::invalid(path, listed(&level.problems())),
        }
    }

    fn health(&self) -> Health {
        match self.verdict {
            Word::Solvable => Health::Good,
            Word::Unknown => Health::Unknown,
            Word::Unsolvable | Word::Invalid => Health::Failed,
        }
    }

    fn print_summary(&self) -> std::io::Result<()> {
        let verdict = match self.verdict {
            Word::Solvable => "solvable",
            Word::Unsolvable => "unsolvable",
            Word::Unknown => "unknown",
            Word::Invalid => "invalid",
        };
        match self.error.as_ref().or(self.reason.as_ref()) {
            Some(why) => output::line(format_args!("{}: {verdict}: {why}", self.file)),
            None => output::line(format_args!("{}: {verdict}", self.file)),
        }
    }

    fn print_solution(&self) -> std::io::Result<()> {
        for row in self.grid.iter().flatten() {
            output::line(format_args!("  {row}"))?;
        }
        let Some(moves) = &self.moves else { return Ok(()) };
        let moves: Vec<_> = moves.iter().map(|[[r1, c1], [r2, c2]]| format!("{r1},{c1}-{r2},{c2}")).collect();
        output::line(format_args!("  {}", moves.join(" ")))
    }
}

fn level_files(path: &Path) -> Result<Vec<PathBuf>, String> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    match llk_core::find_level_files(path) {
        Ok(files) if files.is_empty() => Err("the folder holds no .ron file".to_owned()),
        Ok(files) => Ok(files),
        Err(error) => Err(format!("cannot be read: {error}")),
    }
}

pub fn check(paths: &[PathBuf], limit: &Limit) -> anyhow::Result<Health> {
    let mut health = Health::Good;
    let mut print = |report: Report| {
        health = health.max(report.health());
        report.print_summary()
    };
    for path in paths.iter().take_while(|_| !output::is_pipe_closed()) {
        match level_files(path) {
            Ok(files) => {
                for file in files.iter().take_while(|_| !output::is_pipe_closed()) {
                    print(Report::of(file, limit, true))?;
                }
            }
            Err(error) => print(Report::invalid(path, error))?,
        }
    }
    Ok(health)
}

pub fn solve(files: &[PathBuf], json: bool, limit: &Limit) -> anyhow::Result<Health> {
    let mut health = Health::Good;
    for file in files.iter().take_while(|_| !output::is_pipe_closed()) {
        let report = Report::of(file, limit, !json);
        health = health.max(report.health());
        if json {
            output::line(serde_json::to_string(&report)?)?;
        } else {
            report.print_summary()?;
            report.print_solution()?;
        }
    }
    Ok(health)
}
