//! KMahjongg layouts. A tile covers 2x2 characters with `1` at its top left, and only the bottom layer is kept.

use std::collections::BTreeMap;

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::symbols;
use crate::format::flaw::excerpt;
use crate::{Flaw, Format, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

fn version(text: &str) -> Option<&str> {
    text.trim_start().lines().next()?.trim().trim_start_matches('k').strip_prefix("mahjongg-layout-v")
}

fn is_mine(text: &Text) -> bool {
    version(&text.unwrapped).is_some()
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let text = &text.unwrapped;
    let version = version(text).unwrap_or_default();
    if !matches!(version, "1.0" | "1.1") {
        return Err(Format::KMahjongg.refuse(Flaw::UnknownVersion(excerpt(version))));
    }
    let (mut width, mut height, mut marks) = (32, 16, Vec::new());
    for (index, line) in text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty()).skip(1) {
        let side = || line[1..].trim().parse::<usize>().ok().filter(|side| (1..=1_000).contains(side));
        let bad = || Format::KMahjongg.refuse(Flaw::NotARow { line: index + 1, text: excerpt(line) });
        match line.as_bytes()[0] {
            b'#' => {}
            b'w' => width = side().ok_or_else(bad)?,
            b'h' => height = side().ok_or_else(bad)?,
            // The number of layers is of no account.
            b'd' if side().is_some() => {}
            b'd' => return Err(bad()),
            _ if line.is_ascii() => marks.extend(line.bytes()),
            _ => return Err(bad()),
        }
    }
    let (bottom, upper) = marks
        .split_at_checked(width * height)
        .ok_or_else(|| Format::KMahjongg.refuse(Flaw::CutLayer { found: marks.len(), width, height }))?;
    let corners =
        bottom.iter().enumerate().filter(|&(_, &mark)| mark == b'1').map(|(index, _)| [index / width, index % width]);
    // Whole cells are laid over the half-tile grid in the way that moves the fewest tiles.
    let offsets = [0, 1]
        .map(|axis| usize::from(corners.clone().filter(|at| at[axis] % 2 == 1).count() * 2 > corners.clone().count()));
    let shifted = corners.map(|[y, x]| [y + offsets[0], x + offsets[1]]);
    let snapped = shifted.clone().filter(|[y, x]| y % 2 == 1 || x % 2 == 1).count();
    let tiles: BTreeMap<_, _> = shifted.map(|[y, x]| ((y as i64 / 2, x as i64 / 2), "?".to_owned())).collect();
    let dropped = upper.iter().filter(|&&mark| mark == b'1').count();
    let mut notes = Vec::new();
    if snapped > 0 {
        notes.push(Note::Snapped(snapped));
    }
    if dropped > 0 {
        notes.push(Note::DroppedTiles(dropped));
    }
    let grid = symbols::to_grid(&symbols::rows_around(&tiles)?, &mut notes)?;
    Ok(Imported::of_grid(grid, Origin::KMahjongg, notes))
}
