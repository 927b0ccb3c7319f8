//! The levels of several files and folders, in order, for a pack.

use std::path::{Path, PathBuf};

use llk_core::{Level, Note, Opened, Pack, ReadError};
use llk_ui::platform::files;

#[derive(Default)]
pub struct Gathered {
    /// It may be past [`Pack::MAX_LEVELS`], and then the rest has not been read.
    pub pack: Pack,
    pub refused: Vec<(PathBuf, ReadError)>,
    pub notes: Vec<Note>,
}

/// A folder stands for the level files in and below it. One folder alone gives the pack its title.
pub fn gather(mut paths: Vec<PathBuf>) -> Gathered {
    let mut gathered = Gathered::default();
    paths.sort_by_cached_key(|path| llk_core::format::name_order(path));
    if let [folder] = &paths[..]
        && files::is_folder(folder)
    {
        gathered.pack.title = as_title(files::resolved(folder).file_name());
    }
    for path in paths {
        let found = if files::is_folder(&path) { files::find_levels(&path) } else { Ok(vec![path.clone()]) };
        match found {
            Ok(found) => {
                for file in found {
                    if gathered.pack.levels.len() > Pack::MAX_LEVELS {
                        return gathered;
                    }
                    gathered.read(&file);
                }
            }
            Err(error) => gathered.refused.push((path, ReadError::Io(error))),
        }
    }
    gathered
}

fn as_title(name: Option<&std::ffi::OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().chars().take(Level::MAX_TITLE_CHARS).collect()
}

impl Gathered {
    fn read(&mut self, path: &Path) {
        match files::open(path) {
            Ok(Opened::Level(imported)) => {
                let mut level = imported.level;
                // In a pack there is no file name to tell it by.
                if level.title.is_empty() {
                    level.title = as_title(path.file_stem());
                }
                self.pack.levels.push(Ok(level));
                self.note(imported.notes);
            }
            Ok(Opened::Pack { pack, notes, .. }) => {
                self.pack.levels.extend(pack.levels);
                self.pack.comments.extend(pack.comments);
                self.note(notes);
            }
            Ok(Opened::Challenge(challenge)) => self.pack.levels.push(Ok(challenge.dealt().clone())),
            Ok(Opened::Results(_)) => self.refused.push((path.to_owned(), ReadError::AreResults)),
            Err(error) => self.refused.push((error.path, error.cause)),
        }
    }

    fn note(&mut self, notes: Vec<Note>) {
        for note in notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }
}
