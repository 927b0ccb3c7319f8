//! Levels in order: the campaign, or a folder.

use std::io;
use std::path::PathBuf;

use egui::Context;
use llk_core::{Level, Problem, ReadError};
use llk_ui::platform::{Task, files};
use llk_ui::{tr, words};

use super::progress::PuzzleId;
use super::source::Source;

/// A level that is part of the program: its path under `levels/`, and its text.
pub type BuiltInLevel = (&'static str, &'static str);

pub struct Entry {
    pub source: Source,
    pub level: Result<(Level, PuzzleId), ReadError>,
    /// It can be read, and is invalid.
    pub is_draft: bool,
}

impl Entry {
    fn new(source: Source, level: Result<Level, ReadError>) -> Self {
        let is_draft = level.as_ref().is_ok_and(|level| level.problems().iter().any(Problem::is_invalid));
        let level = level.map(|level| {
            let puzzle = PuzzleId::of(&source, &level);
            (level, puzzle)
        });
        Self { source, level, is_draft }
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
    loading: Task<io::Result<Entry>>,
}

impl Pack {
    pub fn campaign(levels: &[BuiltInLevel]) -> Self {
        let entry = |&(path, text): &BuiltInLevel| Entry::new(Source::Campaign(path.to_owned()), Level::from_ron(text));
        Self { folder: None, entries: levels.iter().map(entry).collect(), error: None, loading: Task::default() }
    }

    pub fn open(ctx: &Context, folder: PathBuf, create: bool) -> Self {
        let listed = folder.clone();
        let loading = Task::stream(ctx, move |_, send| {
            let made = if create { files::create_folder(&listed) } else { Ok(()) };
            let paths = match made.and_then(|()| files::find_levels(&listed)) {
                Ok(paths) => paths,
                Err(error) => {
                    send(Err(error));
                    return;
                }
            };
            for path in paths {
                let level = files::load_level(&path).map_err(|error| error.cause);
                if !send(Ok(Entry::new(Source::File(path), level))) {
                    return;
                }
            }
        });
        Self { folder: Some(folder), entries: Vec::new(), error: None, loading }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    pub fn poll(&mut self) {
        while let Some(message) = self.loading.poll() {
            match message {
                Ok(entry) => self.entries.push(entry),
                Err(error) => self.error = Some(error),
            }
        }
    }

    /// The levels that can be read.
    pub fn levels(&self) -> impl Iterator<Item = (&Source, &Level, &PuzzleId)> {
        self.entries.iter().filter_map(|entry| entry.level.as_ref().ok().map(|(level, id)| (&entry.source, level, id)))
    }

    pub fn after(&self, source: &Source) -> Option<(&Source, &Level)> {
        self.levels().skip_while(|(other, ..)| *other != source).nth(1).map(|(source, level, _)| (source, level))
    }
}
