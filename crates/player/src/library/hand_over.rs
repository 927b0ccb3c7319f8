//! "Edit this level": starting the editor on it.

use std::io;
use std::path::{Path, PathBuf};

use llk_core::{Level, SaveError};
use llk_ui::platform::{Host, files};
use llk_ui::words;

use super::source::Source;

pub enum Failure {
    Copy(SaveError),
    Start(io::Error),
}

/// A copy in `folder` under a name that is free. An untouched copy from before is used again.
fn copy_into(folder: &Path, level: &Level) -> Result<PathBuf, SaveError> {
    // If this fails, so does the save, which says why.
    let _ = files::create_folder(folder);
    let stem = words::file_stem(&level.title);
    let names = (1..)
        .map(|number| folder.join(if number == 1 { format!("{stem}.ron") } else { format!("{stem}-{number}.ron") }));
    let bytes = level.to_ron().into_bytes();
    let is_usable = |path: &PathBuf| files::read(path).is_ok_and(|found| found.is_none_or(|found| found == bytes));
    let path = names.take(100_000).find(is_usable).unwrap_or_default();
    files::write(&path, &bytes).map(|()| path)
}

pub fn open_in_editor(host: &Host, source: &Source, level: &Level) -> Result<(), Failure> {
    let path = match source {
        Source::File(path) => path.clone(),
        _ => copy_into(&host.my_levels(), level).map_err(Failure::Copy)?,
    };
    host.start_editor(&path).map_err(Failure::Start)
}
