//! Every attempt at the levels that have come from others, for sending them back. All of this waits for the disk.
//!
//! Each attempt is a file of its own, which holds the code of a result. So two windows never write to one file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use llk_core::results::{Attempt, Edition, LevelKey, PlayedLevel, PlayerResult};
use llk_core::{Game, Level};
use llk_ui::platform::files;
use llk_ui::stored::Trouble;

const MOST_ATTEMPTS_AT_A_LEVEL: usize = 100;

/// A game at one moment, on its way to the journal.
pub struct Entry {
    pub level: Level,
    /// How often its pack has this level before.
    pub repeat: usize,
    pub game: Game,
    pub now: Duration,
}

fn folder_of(data_folder: &Path, key: LevelKey) -> PathBuf {
    data_folder.join("attempts").join(key.to_string())
}

/// From the oldest.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder).unwrap_or_default();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort_by_cached_key(|path| files::stamp(path).map(|(modified, _)| modified));
    paths
}

impl Entry {
    pub fn write(&self, data_folder: &Path) -> Result<(), Trouble> {
        let level = Arc::new(PlayedLevel::new(&self.level, self.repeat));
        let Some(attempt) = Attempt::new(&level, &self.game, self.now) else { return Ok(()) };
        let folder = folder_of(data_folder, level.key);
        let path = folder.join(format!("{:016x}.txt", self.game.id()));
        if !files::exists(&path) {
            files::create_folder(&folder).map_err(Trouble::at(&folder))?;
            for oldest in files_in(&folder).iter().rev().skip(MOST_ATTEMPTS_AT_A_LEVEL - 1) {
                files::remove(oldest).map_err(Trouble::at(oldest))?;
            }
        }
        files::write(&path, (PlayerResult::of_attempt(attempt).to_code() + "\n").as_bytes()).map_err(Trouble::NotSaved)
    }
}

/// Level by level.
pub fn attempts_at(data_folder: &Path, edition: &Edition) -> Vec<Arc<Attempt>> {
    let paths = edition.levels.iter().flat_map(|level| files_in(&folder_of(data_folder, level.played.key)));
    let found = files::read_results(&paths.collect::<Vec<_>>());
    found.results.into_iter().flat_map(|result| result.attempts).collect()
}
