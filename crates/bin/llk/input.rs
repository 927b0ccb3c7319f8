//! Reading the level that a command is given.

use std::path::Path;

use llk_core::{Level, LoadError};

use crate::output;

/// Warns of whatever had to be guessed, such as the encoding.
pub fn load(path: &Path) -> Result<Level, LoadError> {
    let read = llk_core::load_level_file(path)?;
    for note in &read.notes {
        output::warn(format_args!("{}: {note}", path.display()));
    }
    Ok(read.level)
}
