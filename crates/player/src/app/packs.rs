//! Levels in order: the campaign, or a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use egui::Context;
use llk_core::{Level, Problem, ReadError};
use serde::{Deserialize, Serialize};

use super::progress::PuzzleId;
use crate::kit::task::Task;
use crate::kit::{text, words};
use crate::{BuiltInLevel, tr};

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    /// Its path under `levels/`.
    Campaign(String),
    File(PathBuf),
    /// The date, as `2026-12-25`.
    Daily(String),
    Quick,
    /// Pasted, or imported from another format.
    Shared,
}

/// `02-holes` without its number and `.ron`.
fn bare(name: &str) -> &str {
    name.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-').trim_end_matches(".ron")
}

impl Source {
    /// The level's title and description in the user's language. Only the campaign has translations.
    pub fn texts(&self, level: &Level) -> (String, String) {
        let translated = |attribute| match self {
            Self::Campaign(path) => {
                text::try_format(&format!("level-{}", bare(path.rsplit('/').next()?)), attribute, None)
            }
            _ => None,
        };
        let title = match self {
            Self::Daily(date) => tr!("daily-title", date = date),
            Self::Quick => tr!("command-quick-play"),
            Self::File(path) if level.title.trim().is_empty() => {
                words::one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
            }
            _ => translated(None).unwrap_or_else(|| words::title(level)),
        };
        (title, translated(Some("description")).unwrap_or_else(|| words::one_line(&level.description)))
    }

    /// The heading that the browser puts it under.
    pub fn section(&self, root: Option<&Path>) -> String {
        match self {
            Self::Campaign(path) => path
                .split_once('/')
                .map_or_else(String::new, |(folder, _)| text::get(&format!("chapter-{}", bare(folder)))),
            Self::File(path) => path
                .parent()
                .zip(root)
                .and_then(|(folder, root)| folder.strip_prefix(root).ok())
                .map_or_else(String::new, |folder| folder.display().to_string()),
            _ => String::new(),
        }
    }
}

pub struct Entry {
    pub source: Source,
    pub level: Result<(Level, PuzzleId), ReadError>,
    /// It can be read, and is invalid.
    pub is_draft: bool,
}

impl Entry {
    fn new(source: Source, level: Result<Level, ReadError>) -> Self {
        Self {
            source,
            is_draft: level.as_ref().is_ok_and(|level| level.problems().iter().any(Problem::is_invalid)),
            level: level.map(|level| {
                let puzzle = PuzzleId::of(&level);
                (level, puzzle)
            }),
        }
    }

    pub fn file_name(&self) -> String {
        let Source::File(path) = &self.source else { return tr!("untitled") };
        words::one_line(&path.file_name().unwrap_or_default().to_string_lossy())
    }
}

pub struct Pack {
    /// `None` for the campaign.
    pub folder: Option<PathBuf>,
    pub entries: Vec<Entry>,
    pub error: Option<io::Error>,
    /// Sends the entries one by one, and then `Ok(None)`.
    loading: Option<Task<io::Result<Option<Entry>>>>,
}

impl Pack {
    pub fn campaign(levels: &[BuiltInLevel]) -> Self {
        let entry = |&(path, text): &BuiltInLevel| Entry::new(Source::Campaign(path.to_owned()), Level::from_ron(text));
        Self { folder: None, entries: levels.iter().map(entry).collect(), error: None, loading: None }
    }

    pub fn open(ctx: &Context, folder: PathBuf, create: bool) -> Self {
        let listed = folder.clone();
        let loading = Task::stream(ctx, move |_, send| {
            let made = if create { fs::create_dir_all(&listed) } else { Ok(()) };
            let paths = made.and_then(|()| llk_core::find_level_files(&listed));
            let entry =
                |path: PathBuf| Entry::new(Source::File(path.clone()), Level::load(&path).map_err(|error| error.cause));
            send(paths.map(|paths| {
                let _ = paths.into_iter().all(|path| send(Ok(Some(entry(path)))));
                None
            }));
        });
        Self { folder: Some(folder), entries: Vec::new(), error: None, loading: Some(loading) }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn poll(&mut self) {
        while let Some(message) = self.loading.as_ref().and_then(Task::poll) {
            match message {
                Ok(Some(entry)) => self.entries.push(entry),
                end => (self.error, self.loading) = (end.err(), None),
            }
        }
    }

    /// The levels that can be read.
    pub fn levels(&self) -> impl Iterator<Item = (&Source, &Level, &PuzzleId)> {
        self.entries.iter().filter_map(|entry| entry.level.as_ref().ok().map(|(level, id)| (&entry.source, level, id)))
    }

    pub fn after(&self, source: &Source) -> Option<(Source, Level)> {
        self.levels()
            .skip_while(|(other, ..)| *other != source)
            .nth(1)
            .map(|(source, level, _)| (source.clone(), level.clone()))
    }
}
