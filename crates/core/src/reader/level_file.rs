//! This program's own level files.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use crate::format::code;
use crate::{Level, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read: |input| Ok(read(input)?.into()) };

/// No grid of symbols has these words. JSON, code and a sentence around a share code may have some like them.
fn is_mine(text: &Text) -> bool {
    let squeezed: String = text.tidied().split_whitespace().collect();
    let has_grid = squeezed.split("grid:[").skip(1).any(|rest| !rest.starts_with(['[', '{']));
    let has_fields = squeezed.split("Level(").skip(1).any(is_like_fields);
    !squeezed.starts_with(['{', '['])
        && (squeezed.contains("#![") || has_grid || (has_fields && code::decode(&text.as_typed).is_err()))
}

/// Tells what follows `Level(` in a level from the end of `level (hard)` or of `loadLevel([[1, 1]])`.
fn is_like_fields(rest: &str) -> bool {
    match rest.split_once(')') {
        Some((inside, _)) => inside.is_empty() || inside.contains([':', '"']),
        None => true,
    }
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    Ok(Imported::of_level(Level::from_ron(&text.as_typed)?, Origin::LevelFile, Vec::new()))
}
