//! `llk import`.

use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, ensure};
use llk_core::Opened;
use llk_core::reader::{Formats, Imported, MapError};

use crate::input::{self, Place};
use crate::output::{self, Health, listed};
use crate::{destination, editions};

/// Above every limit of the importers, which then name their own.
const MOST_INPUT_BYTES: u64 = 65 << 20;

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
pub fn read(source: &Path) -> anyhow::Result<(String, Opened)> {
    if llk_core::reader::holds_a_word_list(source) {
        output::warn(format_args!(
            "{}: this looks like a word list; llk lessons makes levels of one",
            source.display()
        ));
    }
    Ok(match source.to_str() {
        Some("-") => {
            let mut bytes = Vec::new();
            io::stdin().take(MOST_INPUT_BYTES).read_to_end(&mut bytes).context("standard input")?;
            ("standard input".to_owned(), llk_core::open(&bytes).context("standard input")?)
        }
        Some(place) if Place::of(source).is_some() => {
            (place.to_owned(), llk_core::open(input::load(source)?.to_ron().as_bytes())?)
        }
        Some(code)
            if llk_core::format::mentions_code(code)
                && !source.exists()
                && !llk_core::format::has_level_extension(source) =>
        {
            ("share code".to_owned(), llk_core::open(code.as_bytes())?)
        }
        _ => (source.display().to_string(), llk_core::reader::open_file(source, Formats::Any)?),
    })
}

pub fn import(source: &Path, meanings: &[Meaning], out: Option<&Path>) -> anyhow::Result<Health> {
    let overwrites = out.is_some_and(|out| destination::would_overwrite(out, source));
    ensure!(!overwrites, "{}: an import never overwrites its source", source.display());
    let (name, opened) = read(source)?;
    ensure!(meanings.is_empty() || matches!(opened, Opened::Level(_)), "{name}: --map: {}", MapError::NoSymbols);
    match opened {
        Opened::Level(imported) => deliver_level(&name, *imported, meanings, out),
        Opened::Pack { pack, notes, .. } => {
            input::warn_of(&notes, &name);
            let old = destination::old_pack(out)?.unwrap_or_default();
            destination::write_pack(&pack, &editions::compare(&old, &pack, |_| false).lost, out)?;
            Ok(Health::of_pack(&pack))
        }
        Opened::Results(_) => anyhow::bail!("{name}: {}", llk_core::ReadError::AreResults),
        Opened::Challenge(challenge) => {
            output::warn(format_args!("{name}: this is a challenge; its deal is written, and llk-player plays it"));
            destination::write_level(challenge.dealt(), None, out).map(|()| Health::Good)
        }
    }
}

fn deliver_level(
    name: &str,
    mut imported: Imported,
    meanings: &[Meaning],
    out: Option<&Path>,
) -> anyhow::Result<Health> {
    for Meaning { symbol, cell } in meanings {
        if let Err(error) = imported.map_symbol(symbol, cell) {
            output::warn(format_args!("{name}: --map={symbol}={cell}: {error}"));
            return Ok(if matches!(error, MapError::NotACell(_)) { Health::Misused } else { Health::Failed });
        }
    }
    ensure!(meanings.is_empty() || imported.level.grid.tile_count() > 0, "{name}: --map leaves it no tiles");
    destination::write_level(&imported.level, None, out)?;
    input::warn_of(&imported.notes, name);
    let problems = imported.level.problems();
    if !problems.is_empty() {
        let state = if problems.iter().any(|problem| problem.is_invalid()) { "a draft" } else { "unsolvable" };
        output::warn(format_args!("{name}: warning: the level is {state}: {}", listed(&problems)));
    }
    Ok(Health::Good)
}
