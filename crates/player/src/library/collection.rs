//! Levels in order: the campaign, the puzzle book, a folder, or a pack.

use std::io;
use std::path::{Path, PathBuf};

use egui::Context;
use llk_core::board::Problem;
use llk_core::format::{BrokenLevel, Damage};
use llk_core::{Challenge, Level, Opened, Pack, ReadError};
use llk_ui::platform::{Task, files};
use llk_ui::{tr, words};

use super::my_levels;
use super::progress::Progress;
use super::puzzle::{PuzzleId, Rounds};
use super::records::Records;
use super::source::{Address, Source, name_of};

/// A level that is part of the program: its path under `levels/`, and its text.
pub type BuiltInLevel = (&'static str, &'static str);

/// The puzzle book's folder under `levels/`. The rest is the campaign.
const PUZZLE_BOOK: &str = "puzzles/";

pub enum Content {
    Level {
        level: Box<Level>,
        puzzle: PuzzleId,
        /// It can be read, and is invalid.
        is_draft: bool,
    },
    /// As much of a pack in a folder as its card shows.
    Pack {
        title: String,
        cover: Option<Box<Level>>,
        puzzles: Vec<PuzzleId>,
    },
    Challenge(Box<Challenge>),
    Unreadable(ReadError),
    Broken(BrokenLevel),
}

pub struct Entry {
    pub source: Source,
    pub content: Content,
}

impl Entry {
    fn of_level(source: Source, level: Level) -> Self {
        let puzzle = PuzzleId::of(&source, &level);
        Self::of_puzzle(source, level, puzzle)
    }

    fn of_puzzle(source: Source, level: Level, puzzle: PuzzleId) -> Self {
        let is_draft = level.problems().iter().any(Problem::is_invalid);
        Self { source, content: Content::Level { level: Box::new(level), puzzle, is_draft } }
    }

    fn of_file(path: &Path) -> Self {
        let opened = my_levels::load(path);
        let (source, mut rounds) = (Source::File(path.to_owned()), Rounds::default());
        let content = match opened {
            Ok(Opened::Level(imported)) => return Self::of_level(source, imported.level),
            Ok(Opened::Pack { pack, .. }) => Content::Pack {
                title: pack_title(&pack, Some(path)),
                cover: pack.levels.iter().flatten().next().cloned().map(Box::new),
                puzzles: pack.levels.iter().flatten().map(|level| rounds.next(level).1).collect(),
            },
            Ok(Opened::Challenge(challenge)) => Content::Challenge(challenge),
            Ok(Opened::Results(_)) => Content::Unreadable(ReadError::AreResults),
            Err(error) => Content::Unreadable(error.cause),
        };
        Self { source, content }
    }

    pub fn title(&self) -> String {
        match &self.content {
            Content::Level { level, .. } => self.source.title(level),
            Content::Pack { title, .. } => title.clone(),
            Content::Challenge(challenge) => words::title(challenge.level()),
            Content::Unreadable(_) | Content::Broken(_) => self.place_name(),
        }
    }

    /// What to call it when it cannot be read.
    pub fn place_name(&self) -> String {
        match &self.source {
            Source::File(path) => words::file_name(path),
            Source::Pack { index, .. } => tr!("pack-level", number = index + 1),
            _ => tr!("untitled"),
        }
    }

    fn playable(&self) -> Option<(&Source, &Level, &PuzzleId)> {
        match &self.content {
            Content::Level { level, puzzle, is_draft: false } => Some((&self.source, level, puzzle)),
            _ => None,
        }
    }
}

/// Empty if it has neither a title nor a file.
pub fn pack_title(pack: &Pack, file: Option<&Path>) -> String {
    let own = Some(words::one_line(&pack.title)).filter(|title| !title.is_empty());
    own.or_else(|| file.map(name_of)).unwrap_or_default()
}

/// What a pack says about itself, and where it is.
pub struct Cover {
    pub address: Address,
    /// Empty if it has neither a title nor a file.
    pub title: String,
    pub author: String,
    pub description: String,
    pub damage: Option<Damage>,
}

impl Cover {
    pub fn title(&self) -> String {
        if self.title.is_empty() { tr!("untitled") } else { self.title.clone() }
    }
}

/// The campaign and the puzzle book have neither a folder nor a cover.
#[derive(Default)]
pub struct Collection {
    pub folder: Option<PathBuf>,
    pub cover: Option<Cover>,
    pub entries: Vec<Entry>,
    pub error: Option<io::Error>,
    loading: Task<io::Result<Entry>>,
}

impl Collection {
    pub fn campaign(levels: &[BuiltInLevel]) -> Self {
        Self::built_in(levels.iter().filter(|(path, _)| !path.starts_with(PUZZLE_BOOK)))
    }

    pub fn puzzle_book(levels: &[BuiltInLevel]) -> Self {
        Self::built_in(levels.iter().filter(|(path, _)| path.starts_with(PUZZLE_BOOK)))
    }

    fn built_in<'a>(levels: impl Iterator<Item = &'a BuiltInLevel>) -> Self {
        let entry = |&(path, text): &BuiltInLevel| {
            let source = Source::Campaign(path.to_owned());
            match Level::from_ron(text) {
                Ok(level) => Entry::of_level(source, level),
                Err(error) => Entry { source, content: Content::Unreadable(error) },
            }
        };
        Self { entries: levels.map(entry).collect(), ..Self::default() }
    }

    /// This checks every level, so it belongs in a task.
    pub fn of_pack(pack: Pack, address: Address) -> Self {
        let title = pack_title(&pack, address.file.as_deref());
        let mut rounds = Rounds::default();
        let source = |index, repeat| Source::Pack { address: address.clone(), index, repeat };
        let entry = |(index, level)| match level {
            Ok(level) => {
                let (repeat, puzzle) = rounds.next(&level);
                Entry::of_puzzle(source(index, repeat), level, puzzle)
            }
            Err(broken) => Entry { source: source(index, 0), content: Content::Broken(broken) },
        };
        let entries = pack.levels.into_iter().enumerate().map(entry).collect();
        let cover = Cover {
            address,
            title,
            author: words::one_line(&pack.author),
            description: pack.description,
            damage: pack.damage,
        };
        Self { cover: Some(cover), entries, ..Self::default() }
    }

    pub fn of_folder(ctx: &Context, folder: PathBuf, create: bool) -> Self {
        let listed = folder.clone();
        let loading = Task::stream(ctx, move |_, send| {
            let made = if create { files::create_folder(&listed) } else { Ok(()) };
            let paths = match made.and_then(|()| my_levels::list(&listed)) {
                Ok(paths) => paths,
                Err(error) => {
                    send(Err(error));
                    return;
                }
            };
            for path in paths {
                if !send(Ok(Entry::of_file(&path))) {
                    return;
                }
            }
        });
        Self { folder: Some(folder), loading, ..Self::default() }
    }

    pub fn address(&self) -> Option<&Address> {
        self.cover.as_ref().map(|cover| &cover.address)
    }

    /// Its levels in their places, under their titles in the user's language if they are built in.
    pub fn to_pack(&self, title: &str) -> Pack {
        let mut pack = Pack::default();
        title.clone_into(&mut pack.title);
        if let Some(cover) = &self.cover {
            (pack.author, pack.description) = (cover.author.clone(), cover.description.clone());
        }
        for Entry { source, content } in &self.entries {
            match content {
                Content::Level { level, .. } => pack.levels.push(Ok(source.worded(level))),
                Content::Broken(broken) => pack.levels.push(Err(broken.clone())),
                Content::Pack { .. } | Content::Challenge(_) | Content::Unreadable(_) => {}
            }
        }
        pack
    }

    /// Whether all of it has been read, and there was nothing.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && !self.loading.is_running()
    }

    pub fn poll(&mut self) {
        while let Some(message) = self.loading.poll() {
            match message {
                Ok(entry) => self.entries.push(entry),
                Err(error) => self.error = Some(error),
            }
        }
    }

    /// The levels that can be played.
    pub fn levels(&self) -> impl Iterator<Item = (&Source, &Level, &PuzzleId)> {
        self.entries.iter().filter_map(Entry::playable)
    }

    pub fn holds(&self, puzzle: &PuzzleId) -> bool {
        self.levels().any(|(.., other)| other == puzzle)
    }

    /// The stars that have been earned on it.
    pub fn stars(&self, progress: &Progress) -> u32 {
        self.levels().filter_map(|(.., puzzle)| progress.stars(puzzle)).map(u32::from).sum()
    }

    /// How many of its levels have been won.
    pub fn won(&self, progress: &Progress) -> usize {
        self.levels().filter(|(.., puzzle)| progress.is_won(puzzle)).count()
    }

    /// The first level that has not been won, or else the first.
    pub fn next_to_win(&self, progress: &Progress) -> Option<(&Source, &Level)> {
        let unwon = self.levels().find(|(.., puzzle)| !progress.is_won(puzzle));
        unwon.or_else(|| self.levels().next()).map(|(source, level, _)| (source, level))
    }

    /// The level with the latest saved game.
    pub fn in_progress(&self, records: &Records) -> Option<(&Source, &Level)> {
        let begun = self.levels().filter_map(|level| Some((records.place_among_unfinished(level.2)?, level)));
        begun.min_by_key(|&(place, _)| place).map(|(_, (source, level, _))| (source, level))
    }

    /// Where a level stands among the entries. A new edition of its pack may have moved it.
    pub fn position(&self, source: &Source, puzzle: &PuzzleId) -> Option<usize> {
        let Source::Pack { address, index, .. } = source else {
            return self.entries.iter().position(|entry| entry.source.is_same_place(source));
        };
        if self.address() != Some(address) {
            return None;
        }
        let is_it = |entry: &Entry| entry.playable().is_some_and(|(.., other)| other == puzzle);
        let unmoved = self.entries.get(*index).is_some_and(is_it).then_some(*index);
        unmoved.or_else(|| self.entries.iter().position(is_it))
    }

    pub fn after(&self, source: &Source, puzzle: &PuzzleId) -> Option<(&Source, &Level)> {
        let later = &self.entries[self.position(source, puzzle)? + 1..];
        later.iter().find_map(Entry::playable).map(|(source, level, _)| (source, level))
    }
}
