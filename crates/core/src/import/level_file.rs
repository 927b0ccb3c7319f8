//! This program's own level files.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use crate::{Level, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

/// No grid of symbols has these words.
fn is_mine(text: &Text) -> bool {
    let squeezed: String = text.tidied.text.split_whitespace().collect();
    ["Level(", "#![", "grid:["].iter().any(|mark| squeezed.contains(mark))
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let origin = Origin::LevelFile { has_comments: text.tidied.has_comments };
    Ok(Imported { level: Level::from_ron(&text.as_typed)?, origin, notes: Vec::new() })
}
