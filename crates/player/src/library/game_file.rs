//! The file of one saved game, which several windows may have open.
//!
//! The window that wrote it last owns the game. Each write gives the file a new revision, and a window writes only
//! over the revision that it knows. One that finds another has lost the game, and earns nothing more by it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use egui::mutex::Mutex;
use llk_core::game::SavedGame;
use llk_core::level::Faces;
use llk_core::{Game, Level};
use llk_ui::platform::files::{self, Lock};
use llk_ui::stored::{DataFolder, Store, Trouble, file};
use serde::{Deserialize, Serialize};

use super::journal::Entry;
use super::puzzle::RecordKey;
use super::records::Addition;
use super::source::Source;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub source: Source,
    /// The text of the level before dealing, without its faces.
    pub level: String,
    /// The puzzle's key, if `level` is not all of it. Faces may be megabytes long, so the attachment holds them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with_faces: Option<RecordKey>,
    /// `level` has no words either, and there is no attachment, so the game waits until its level is at hand.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_private: bool,
    /// A day's level is being played again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_practice: bool,
    #[serde(default)]
    revision: u64,
    pub game: SavedGame,
}

/// A game at one moment, on its way to the file.
pub struct Snapshot {
    pub source: Source,
    pub key: RecordKey,
    pub level: Level,
    pub is_private: bool,
    pub is_practice: bool,
    pub game: Game,
    pub now: Duration,
}

impl Snapshot {
    fn to_saved(&self) -> Saved {
        let mut bare = Level::new(self.level.grid.clone());
        if self.is_private {
            (bare.rules, bare.deal) = (self.level.rules, self.level.deal);
        } else {
            bare.clone_from(&self.level);
            bare.faces = Faces::default();
        }
        Saved {
            source: self.source.clone(),
            level: bare.to_ron(),
            with_faces: (!self.level.faces.is_empty()).then(|| self.key.clone()),
            is_private: self.is_private,
            is_practice: self.is_practice,
            revision: rand::random(),
            game: self.game.save(self.now),
        }
    }
}

/// What another window has done with the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Elsewhere {
    PlayedOn,
    Ended,
}

/// What this window last read or wrote. Only the store's jobs use it.
struct Known {
    /// `None` if there was no file.
    revision: Option<u64>,
    attached: Option<Level>,
}

struct Shared {
    path: PathBuf,
    known: Mutex<Known>,
    elsewhere: Mutex<Option<Elsewhere>>,
    /// Counts the saves asked for, so that one which has been overtaken is skipped.
    saves: AtomicU64,
}

pub struct GameFile(Arc<Shared>);

pub fn folder_in(data_folder: &Path) -> PathBuf {
    data_folder.join("games")
}

fn lock_games(folder: &DataFolder) -> Result<Lock, Trouble> {
    let games = folder_in(folder.path());
    Lock::wait_for(&games).map_err(Trouble::at(&games))
}

fn attachment_of(path: &Path) -> PathBuf {
    path.with_extension("attachment")
}

pub fn remove(path: &Path) -> Result<(), Trouble> {
    // Release 0.1 left a lock beside each game.
    for path in [path.to_owned(), attachment_of(path), path.with_extension("lock")] {
        files::remove(&path).map_err(Trouble::at(&path))?;
    }
    Ok(())
}

impl GameFile {
    /// For a game that has not been saved yet.
    pub fn new(data_folder: &Path, name: &str) -> Self {
        Self::at(folder_in(data_folder).join(format!("{name}.ron")), None)
    }

    fn at(path: PathBuf, revision: Option<u64>) -> Self {
        let known = Mutex::new(Known { revision, attached: None });
        Self(Arc::new(Shared { path, known, elsewhere: Mutex::new(None), saves: AtomicU64::new(0) }))
    }

    /// Reading takes the game from nobody. This waits for the disk.
    pub fn read(path: &Path) -> Result<Option<(Self, Saved)>, Trouble> {
        Ok(file::read::<Saved>(path)?.map(|saved| (Self::at(path.to_owned(), Some(saved.revision)), saved)))
    }

    /// Reads the game and takes it in one step, so that a window which is playing it cannot come between.
    pub fn take_over(folder: &DataFolder, path: &Path) -> Result<Option<(Self, Saved)>, Trouble> {
        let _lock = lock_games(folder)?;
        let Some(mut saved) = file::read::<Saved>(path)? else { return Ok(None) };
        saved.revision = rand::random();
        file::write(path, &saved)?;
        Ok(Some((Self::at(path.to_owned(), Some(saved.revision)), saved)))
    }

    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The level with its faces. This waits for the disk.
    pub fn attachment(&self) -> Option<Level> {
        Some(files::load(&attachment_of(self.path())).ok()?.into_level().ok()?.level)
    }

    /// As of the last save or check.
    pub fn elsewhere(&self) -> Option<Elsewhere> {
        *self.0.elsewhere.lock()
    }

    pub fn check(&self, store: &Store) {
        let shared = Arc::clone(&self.0);
        store.write(move |folder| {
            // If it cannot be read, the next save says so.
            let _ = shared.is_still_ours(folder);
            Ok(())
        });
    }

    /// Writes `additions` into the records and `attempt` into the journal, and then saves the game, or with `None`
    /// removes it. If another window has taken the game, it does none of this.
    pub fn save(&self, store: &Store, game: Option<Snapshot>, attempt: Option<Entry>, additions: Arc<[Addition]>) {
        let shared = Arc::clone(&self.0);
        let number = shared.saves.fetch_add(1, Ordering::Relaxed) + 1;
        store.write(move |folder| {
            let is_overtaken = shared.saves.load(Ordering::Relaxed) != number;
            if is_overtaken && additions.is_empty() && attempt.is_none() {
                return Ok(());
            }
            let _lock = lock_games(folder)?;
            if !shared.is_still_ours(folder)? {
                return Ok(());
            }
            for addition in additions.iter() {
                addition.write(folder)?;
            }
            if let Some(attempt) = &attempt {
                attempt.write(folder.path())?;
            }
            if is_overtaken { Ok(()) } else { shared.write(game.as_ref()) }
        });
    }

    /// Ends the game, whichever window has it.
    pub fn abandon(self, store: &Store) {
        self.0.saves.fetch_add(1, Ordering::Relaxed);
        store.write(move |folder| {
            let _lock = lock_games(folder)?;
            remove(self.path())
        });
    }
}

impl Shared {
    fn is_still_ours(&self, folder: &DataFolder) -> Result<bool, Trouble> {
        #[derive(Deserialize)]
        struct Head {
            #[serde(default)]
            revision: u64,
        }
        let mut known = self.known.lock();
        let found = match file::read::<Head>(&self.path) {
            Ok(head) => head.map(|head| head.revision),
            // No window of ours has done that, and this one still has the game whole.
            Err(trouble @ Trouble::SetAside { .. }) => {
                folder.report(trouble);
                known.revision = None;
                None
            }
            Err(trouble) => return Err(trouble),
        };
        if found != known.revision {
            *self.elsewhere.lock() = Some(if found.is_some() { Elsewhere::PlayedOn } else { Elsewhere::Ended });
            folder.wake_window();
        }
        Ok(self.elsewhere.lock().is_none())
    }

    fn write(&self, game: Option<&Snapshot>) -> Result<(), Trouble> {
        let mut known = self.known.lock();
        let Some(game) = game else {
            if known.revision.is_some() {
                remove(&self.path)?;
            }
            *known = Known { revision: None, attached: None };
            return Ok(());
        };
        self.path.parent().map_or(Ok(()), files::create_folder).map_err(Trouble::at(&self.path))?;
        if !game.level.faces.is_empty() && !game.is_private && known.attached.as_ref() != Some(&game.level) {
            files::write(&attachment_of(&self.path), game.level.to_ron().as_bytes()).map_err(Trouble::NotSaved)?;
            known.attached = Some(game.level.clone());
        }
        let saved = game.to_saved();
        file::write(&self.path, &saved)?;
        known.revision = Some(saved.revision);
        Ok(())
    }
}
