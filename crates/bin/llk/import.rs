//! `llk import`.

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, ensure};
use llk_core::{Imported, MapError};

use crate::output::{self, Health, listed};

/// Above every limit of the importers, which then name their own.
const MOST_INPUT_BYTES: u64 = 33 << 20;

/// One `--map`.
#[derive(Clone)]
pub struct Meaning {
    symbol: String,
    cell: String,
}

impl FromStr for Meaning {
    type Err = &'static str;

    /// The symbol may be `=`, or nothing for the empty cells.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (symbol, cell) = text.rsplit_once('=').ok_or("write SYMBOL=CELL, as in --map=0=.")?;
        Ok(Self { symbol: symbol.to_owned(), cell: cell.to_owned() })
    }
}

/// Also returns what to call the source in messages.
fn read(source: &Path) -> anyhow::Result<(String, Imported)> {
    Ok(match source.to_str() {
        Some("-") => {
            let mut bytes = Vec::new();
            io::stdin().take(MOST_INPUT_BYTES).read_to_end(&mut bytes).context("standard input")?;
            ("standard input".to_owned(), llk_core::import(&bytes).context("standard input")?)
        }
        Some(code) if (code.trim_start().starts_with("LLK") || code.contains(" LLK1")) && !source.exists() => {
            ("share code".to_owned(), llk_core::import(code.as_bytes())?)
        }
        _ => (source.display().to_string(), llk_core::import_file(source)?),
    })
}

pub fn import(source: &Path, meanings: &[Meaning], out: Option<&Path>) -> anyhow::Result<Health> {
    let overwrites = out.is_some_and(|out| output::would_overwrite(out, source));
    ensure!(!overwrites, "{}: an import never overwrites its source", source.display());
    let (name, mut imported) = read(source)?;
    for Meaning { symbol, cell } in meanings {
        if let Err(error) = imported.map_symbol(symbol, cell) {
            output::warn(format_args!("{name}: --map={symbol}={cell}: {error}"));
            return Ok(if matches!(error, MapError::NotACell(_)) { Health::Misused } else { Health::Failed });
        }
    }
    ensure!(meanings.is_empty() || imported.level.grid.tile_count() > 0, "{name}: --map leaves it no tiles");
    output::deliver(imported.level.to_ron(), out)?;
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
