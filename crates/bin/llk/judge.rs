//! The commands that give a verdict.

use std::path::{Path, PathBuf};

use llk_core::make::OutOfReach;
use llk_core::solver::Solution;
use llk_core::{Budget, Explanation, Level, Move, Pos, Verdict};
use serde::Serialize;

use crate::input::Contents;
use crate::limit::Limit;
use crate::output::{self, Health, listed};
use crate::{input, progress};

/// What is known about one level. Its fields are the line that `solve --json` prints.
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
        Explanation::Blockers(tiles) if tiles.len() == 1 => format!("the tile at {} can never go", cells(&tiles)),
        Explanation::Blockers(tiles) => {
            format!("{} tiles block each other, at {}; they cannot all go", tiles.len(), cells(&tiles))
        }
        Explanation::WalledOff(tiles) => {
            format!("walls or stones keep {} tiles of a kind from all pairing up, at {}", tiles.len(), cells(&tiles))
        }
        Explanation::OutOfReach(OutOfReach { targets, fuses, move_limit, .. }) => {
            let mut text = match targets.len() {
                0 => "no game clears the board".to_owned(),
                1 => format!("no game frees the target at {}", cells(&targets)),
                _ => format!("no game frees all of the targets at {}", cells(&targets)),
            };
            text.extend(move_limit.map(|limit| format!(" within the move limit of {limit}")));
            match fuses.len() {
                0 => text,
                1 => format!("{text} without letting the fuse at {} burn down", cells(&fuses)),
                _ => format!("{text} without letting one of the fuses at {} burn down", cells(&fuses)),
            }
        }
        Explanation::BestAttempt { left, .. } => {
            format!("the best attempt found leaves {} tiles, from {}", left.len(), cells(&left))
        }
    })
}

impl Report {
    fn bare(name: &str, verdict: Word) -> Self {
        Self { file: name.to_owned(), verdict, moves: None, grid: None, error: None, reason: None }
    }

    fn invalid(name: &str, error: String) -> Self {
        Self { error: Some(error), ..Self::bare(name, Word::Invalid) }
    }

    /// The reason for an unsolvable level takes a search of its own.
    fn of(name: &str, level: &Level, limit: &Limit, with_reason: bool) -> Self {
        progress::working_on(&output::printable(name));
        let countdown = limit.start();
        match llk_core::solve(level, &countdown.left()) {
            Verdict::Solvable(Solution { grid, moves, .. }) => Self {
                moves: Some(moves.iter().map(|&Move(a, b)| [[a.row, a.col], [b.row, b.col]]).collect()),
                grid: level.needs_dealing().then(|| grid.text_rows()),
                ..Self::bare(name, Word::Solvable)
            },
            Verdict::Unsolvable => Self {
                reason: with_reason.then(|| why_unsolvable(level, &countdown.left())).flatten(),
                ..Self::bare(name, Word::Unsolvable)
            },
            Verdict::Unknown => Self {
                reason: Some("the time ran out; --limit-ms gives it longer".to_owned()),
                ..Self::bare(name, Word::Unknown)
            },
            Verdict::Invalid(_) => Self::invalid(name, listed(&level.problems())),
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

/// Reports on the level at `path`, or on each level of the pack there. Returns the health of the file around them.
fn judge_file(
    path: &Path,
    limit: &Limit,
    with_reason: bool,
    print: &mut impl FnMut(Report) -> anyhow::Result<()>,
) -> anyhow::Result<Health> {
    let name = &path.display().to_string();
    match input::load_any(path) {
        Err(error) => print(Report::invalid(name, format!("{error:#}")))?,
        Ok(Contents::Level(level)) => print(Report::of(name, &level, limit, with_reason))?,
        Ok(Contents::Pack(pack)) if pack.levels.is_empty() => {
            print(Report::invalid(name, "the pack has no levels".to_owned()))?;
        }
        Ok(Contents::Pack(pack)) => {
            for (number, level) in (1..).zip(&pack.levels).take_while(|_| !output::is_pipe_closed()) {
                let name = &format!("{name}#{number}");
                print(match level {
                    Ok(level) => Report::of(name, level, limit, with_reason),
                    Err(broken) => Report::invalid(name, broken.cause().to_string()),
                })?;
            }
            return Ok(Health::of_pack(&pack));
        }
    }
    Ok(Health::Good)
}

pub fn check(paths: &[PathBuf], limit: &Limit) -> anyhow::Result<Health> {
    let (mut health, mut files_health) = (Health::Good, Health::Good);
    let mut print = |report: Report| {
        health = health.max(report.health());
        Ok(report.print_summary()?)
    };
    for path in paths.iter().take_while(|_| !output::is_pipe_closed()) {
        match input::level_files(path) {
            Ok(files) => {
                for file in files.iter().take_while(|_| !output::is_pipe_closed()) {
                    files_health = files_health.max(judge_file(file, limit, true, &mut print)?);
                }
            }
            Err(error) => print(Report::invalid(&path.display().to_string(), format!("{error:#}")))?,
        }
    }
    Ok(health.max(files_health))
}

pub fn solve(files: &[PathBuf], json: bool, limit: &Limit) -> anyhow::Result<Health> {
    let (mut health, mut files_health) = (Health::Good, Health::Good);
    let mut print = |report: Report| {
        health = health.max(report.health());
        if json {
            output::line(serde_json::to_string(&report)?)?;
        } else {
            report.print_summary()?;
            report.print_solution()?;
        }
        Ok(())
    };
    for file in files.iter().take_while(|_| !output::is_pipe_closed()) {
        files_health = files_health.max(judge_file(file, limit, !json, &mut print)?);
    }
    Ok(health.max(files_health))
}
