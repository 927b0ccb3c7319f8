//! The files of results in the data folder, and the tables that are made of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use llk_core::results::{Edition, MissedWord, PlayerResult, Table};
use llk_ui::platform::Task;
use llk_ui::platform::files::{self, Stamp};

/// Makes the edition that the results are compared with. That may take a while.
pub type Subject = Arc<dyn Fn() -> Edition + Send + Sync>;

struct File {
    path: PathBuf,
    stamp: Stamp,
    results: Vec<PlayerResult>,
}

#[derive(Default)]
struct Contents {
    files: Vec<Arc<File>>,
    edition: Option<Edition>,
    /// In the lessons of `edition`.
    missed_words: Vec<MissedWord>,
    /// None is empty.
    tables: Vec<Table>,
    /// The file of each result that the tables count.
    sources: Vec<PathBuf>,
}

/// A file that has not changed is not read again.
fn read(place: &Path, known: &[Arc<File>], subject: Option<&Subject>) -> Contents {
    let mut paths = if files::is_file(place) { vec![place.to_owned()] } else { files::list(place).unwrap_or_default() };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    let mut stamped: Vec<_> = paths.into_iter().map(|path| (files::stamp(&path), path)).collect();
    stamped.sort();
    let (mut contents, mut results) = (Contents::default(), Vec::new());
    for (stamp, path) in stamped {
        let unchanged = known.iter().find(|file| file.stamp == stamp && file.path == path).cloned();
        let file = unchanged.unwrap_or_else(|| {
            Arc::new(File { results: files::read_results(std::slice::from_ref(&path)).results, path, stamp })
        });
        results.extend(file.results.iter().cloned());
        contents.sources.resize(results.len(), file.path.clone());
        contents.files.push(file);
    }
    contents.edition = subject.filter(|_| !results.is_empty()).map(|make| make());
    contents.tables = Table::all(&results, contents.edition.as_ref());
    if let Some((edition, table)) = contents.edition.as_ref().zip(contents.tables.first()) {
        contents.missed_words = table.missed_words(edition);
    }
    contents.tables.retain(|table| !table.rows.is_empty());
    contents
}

pub struct Inbox {
    /// A folder, or the one file of a room.
    place: PathBuf,
    subject: Option<Subject>,
    contents: Contents,
    reading: Task<Contents>,
    is_stale: bool,
    revision: u64,
}

impl Inbox {
    /// Nothing is read before the first [`Self::refresh`].
    pub fn new(place: PathBuf) -> Self {
        let (contents, reading) = Default::default();
        Self { place, subject: None, contents, reading, is_stale: false, revision: 0 }
    }

    pub fn place(&self) -> &Path {
        &self.place
    }

    pub fn refresh(&mut self) {
        self.is_stale = true;
    }

    pub fn set_subject(&mut self, subject: Option<Subject>) {
        self.subject = subject;
        // With no results, there is nothing to compare.
        self.is_stale |= !self.contents.files.is_empty() || self.reading.is_running();
    }

    pub fn poll(&mut self, ctx: &Context) {
        if let Some(contents) = self.reading.poll() {
            self.contents = contents;
            self.revision += 1;
        }
        if !self.reading.is_running() && std::mem::take(&mut self.is_stale) {
            let (place, known, subject) = (self.place.clone(), self.contents.files.clone(), self.subject.clone());
            self.reading = Task::spawn(ctx, move |_| read(&place, &known, subject.as_ref()));
        }
    }

    pub fn is_up_to_date(&self) -> bool {
        !self.is_stale && !self.reading.is_running()
    }

    /// It changes whenever the tables may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn tables(&self) -> &[Table] {
        &self.contents.tables
    }

    /// The subject, and its table if it has any results.
    pub fn own(&self) -> Option<(&Edition, &Table)> {
        self.contents.edition.as_ref().zip(self.tables().first().filter(|table| table.is_of_known_edition))
    }

    /// Those of the [subject's table](Self::own).
    pub fn missed_words(&self) -> &[MissedWord] {
        &self.contents.missed_words
    }

    pub fn files_of<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = &'a PathBuf> {
        table.sources.iter().map(|&index| &self.contents.sources[index])
    }
}
