//! What a folder of levels holds, and adding to it. All of this waits for the disk.

use std::io;
use std::path::{Path, PathBuf};

use llk_core::Opened;
use llk_core::format::{LoadError, SaveError};
use llk_ui::platform::files;
use llk_ui::words;

pub const LEVEL_ENDING: &str = ".ron";
/// Such a file holds the code, so it can be opened with anything and pasted into a chat.
pub const CHALLENGE_ENDING: &str = ".challenge.txt";

fn is_challenge(path: &Path) -> bool {
    path.to_string_lossy().ends_with(CHALLENGE_ENDING)
}

/// The challenges in `folder`, and then the levels and packs in it and below it.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| is_challenge(path));
    paths.sort_by_cached_key(|path| llk_core::format::name_order(path));
    paths.extend(files::find_levels(folder)?);
    Ok(paths)
}

/// Reads one of the files of [`list`].
pub fn load(path: &Path) -> Result<Opened, LoadError> {
    if is_challenge(path) { files::open(path) } else { files::load(path) }
}

/// The one of `paths` that holds just these bytes.
pub fn find<'a>(paths: &'a [PathBuf], bytes: &[u8]) -> Option<&'a PathBuf> {
    let is_as_long = |path: &&PathBuf| files::stamp(path).is_some_and(|(_, length)| length == bytes.len() as u64);
    paths.iter().filter(is_as_long).find(|path| files::read(path).is_ok_and(|found| found.as_deref() == Some(bytes)))
}

/// Writes `bytes` under a name that is free, unless `folder` has them already.
pub fn add(folder: &Path, title: &str, ending: &str, bytes: &[u8]) -> Result<PathBuf, SaveError> {
    // If this fails, so does the save, which says why.
    let _ = files::create_folder(folder);
    if let Some(path) = find(&list(folder).unwrap_or_default(), bytes) {
        return Ok(path.clone());
    }
    let stem = words::file_stem(title);
    let name = |number| if number == 1 { format!("{stem}{ending}") } else { format!("{stem}-{number}{ending}") };
    let path = (1..100_000).map(|number| folder.join(name(number))).find(|path| !files::exists(path));
    let path = path.unwrap_or_default();
    files::write(&path, bytes).map(|()| path)
}
