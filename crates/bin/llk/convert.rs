//! The commands that make something from a level.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use llk_core::{Budget, FixError};
use llk_ui::art::{TileSet, render_png};

use crate::input;
use crate::output::{self, Health, listed, refused};

pub fn deal(file: &Path, seed: Option<u64>, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    match llk_core::deal(&input::load(file)?, seed.unwrap_or_else(rand::random), budget) {
        Ok(dealt) => output::deliver(&dealt.to_ron(), out).map(|()| Health::Good),
        Err(error) => Ok(refused(file, &error)),
    }
}

pub fn fix(file: &Path, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    let fix = match llk_core::fix(&input::load(file)?, budget) {
        Ok(fix) => fix,
        Err(error) => {
            output::warn(format_args!("{}: {error}", file.display()));
            return Ok(if error == FixError::OutOfTime { Health::Unknown } else { Health::Failed });
        }
    };
    output::deliver(&fix.level.to_ron(), out)?;
    let swaps: Vec<_> = fix.swaps.iter().map(|[a, b]| format!("{a} with {b}")).collect();
    let done =
        if swaps.is_empty() { "it was solvable already".to_owned() } else { format!("swapped {}", swaps.join("; ")) };
    output::warn(format_args!("{}: {done}", file.display()));
    Ok(Health::Good)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

pub fn import(file: &Path, out: Option<&Path>) -> anyhow::Result<Health> {
    /// Above every limit of the importers, which then name their own.
    const MOST_INPUT_BYTES: u64 = 33 << 20;
    ensure!(
        !out.is_some_and(|out| is_same_file(file, out)),
        "{}: an import never overwrites its source",
        file.display()
    );
    let (name, imported) = match file.to_str() {
        Some("-") => {
            let mut bytes = Vec::new();
            io::stdin().take(MOST_INPUT_BYTES).read_to_end(&mut bytes).context("standard input")?;
            ("standard input".to_owned(), llk_core::import(&bytes).context("standard input")?)
        }
        Some(code) if (code.trim_start().starts_with("LLK") || code.contains(" LLK1")) && !file.exists() => {
            ("share code".to_owned(), llk_core::import(code.as_bytes())?)
        }
        _ => (file.display().to_string(), llk_core::import_file(file)?),
    };
    output::deliver(&imported.level.to_ron(), out)?;
    for note in &imported.notes {
        output::warn(format_args!("{name}: {note}"));
    }
    let problems = imported.level.problems();
    if !problems.is_empty() {
        let state = if problems.iter().any(|problem| problem.is_invalid()) { "a draft" } else { "unsolvable" };
        output::warn(format_args!("{name}: warning: the level is {state}: {}", listed(&problems)));
    }
    Ok(Health::Good)
}

pub fn code(file: &Path) -> anyhow::Result<Health> {
    output::line(input::load(file)?.to_code())?;
    Ok(Health::Good)
}

pub fn render(file: &Path, out: &Path) -> anyhow::Result<Health> {
    let is_png = out.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the picture is a PNG, so its name must end in .png", out.display());
    ensure!(!is_same_file(file, out), "{}: the picture would overwrite the level", file.display());
    llk_core::write_atomically(out, &render_png(&input::load(file)?.grid, TileSet::Animals))?;
    Ok(Health::Good)
}
