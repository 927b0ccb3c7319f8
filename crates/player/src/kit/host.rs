//! What the programs use of the computer they run on.

use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Host {
    /// Where settings, progress and recovery copies are kept.
    pub data_folder: PathBuf,
    /// False in tests, which must not open the system's dialogs, play sound, or follow its language.
    pub is_desktop: bool,
}

impl Host {
    pub fn desktop() -> Self {
        let chosen = env::var_os("LLK_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map_or_else(env::temp_dir, |dirs| dirs.data_dir().to_owned());
        Self { data_folder: chosen.unwrap_or_else(|| usual().join("lianliankan")), is_desktop: true }
    }

    pub fn headless(data_folder: &Path) -> Self {
        Self { data_folder: data_folder.to_owned(), is_desktop: false }
    }

    /// The folder that the player shows as "My levels", and where the editor offers to save.
    pub fn my_levels(&self) -> PathBuf {
        self.data_folder.join("levels")
    }
}
