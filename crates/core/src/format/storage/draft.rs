//! The hidden file in which new contents wait to take a file's place.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".llk-";
/// With this, no file of the user's is taken for a draft.
const SUFFIX: &str = ".draft";
const LONGER_THAN_ANY_SAVE: Duration = Duration::from_secs(3600);

/// It is removed when dropped. Its lock tells other programs that it is in use, until this one ends in any way.
pub(super) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    // Opening it ourselves gives it a new file's usual permissions, and keeps its random name out of errors.
    let draft =
        tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, |path| File::create_new(path))?;
    // Where there are no locks, drafts are judged by their age.
    let _ = draft.as_file().lock();
    Ok(draft)
}

/// Removes the drafts of programs that were killed while saving. One that stays does no harm.
pub(super) fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_draft && is_abandoned(&entry).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &DirEntry) -> io::Result<bool> {
    let found = draft.metadata()?;
    if !found.is_file() {
        return Ok(false);
    }
    let is_old = found.modified()?.elapsed().is_ok_and(|age| age > LONGER_THAN_ANY_SAVE);
    // An empty one may be so new that it has not been locked yet.
    Ok(is_old || (found.len() > 0 && File::open(draft.path())?.try_lock_shared().is_ok()))
}
