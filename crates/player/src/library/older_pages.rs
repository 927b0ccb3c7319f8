//! Records from pages of release 0.1, which people still have and which keep theirs in another storage.
//!
//! The page's script brings those files over. One that is here already goes into a folder apart, to be merged.

use llk_ui::platform::files;
use llk_ui::stored::{DataFolder, Stored, Trouble};

use super::best::Best;
use super::daily::diary::Attempts;
use super::progress::Progress;
use super::recent::List;

pub fn merge(folder: &DataFolder) -> Result<(), Trouble> {
    let older = folder.at(&folder.path().join("from-older-pages"));
    merge_file(folder, &older, |progress: &mut Progress, other| {
        for (key, record) in other.records {
            progress.add(key, record);
        }
    })?;
    merge_file(folder, &older, Attempts::merge)?;
    merge_file(folder, &older, Best::merge)?;
    merge_file(folder, &older, List::merge)
}

fn merge_file<T: Stored>(folder: &DataFolder, older: &DataFolder, merge: fn(&mut T, T)) -> Result<(), Trouble> {
    let path = older.path().join(T::FILE);
    if files::is_file(&path) {
        folder.update(|stored| merge(stored, older.load()))?;
        files::remove(&path).map_err(Trouble::at(&path))?;
    }
    Ok(())
}
