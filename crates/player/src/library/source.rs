//! Where a level came from, and what it is called there.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use llk_core::Level;
use llk_ui::platform::{Host, files};
use llk_ui::{tr, words};
use serde::{Deserialize, Serialize};

use crate::strings::STRINGS;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    /// A level of the campaign or the puzzle book: its path under `levels/`.
    Campaign(String),
    File(PathBuf),
    /// The date, as `2026-12-25`.
    Daily(String),
    Quick,
    /// Pasted, or imported from another format.
    Shared,
    Pack {
        address: Address,
        /// From 0, in the edition that it was taken from.
        index: usize,
        /// How often the pack has this puzzle before it.
        #[serde(default)]
        repeat: usize,
    },
    /// Its code.
    Challenge(String),
}

/// Names the player's own copy of something that has arrived, by its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CopyId(u64);

impl CopyId {
    /// Another release may hash otherwise, which at worst lists one thing twice.
    pub fn of(text: &str) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(text))
    }

    pub fn path_in(self, folder: &Path) -> PathBuf {
        copies_in(folder).join(format!("{self}.txt"))
    }

    /// In the tab's folder if it is there, and else in the data folder.
    pub fn path(self, host: &Host) -> PathBuf {
        let in_tab = host.tab_folder.as_ref().map(|tab| self.path_in(tab)).filter(|path| files::is_file(path));
        in_tab.unwrap_or_else(|| self.path_in(&host.data_folder))
    }
}

impl fmt::Display for CopyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// `folder` is the data folder, or a tab's.
pub fn copies_in(folder: &Path) -> PathBuf {
    folder.join("received")
}

/// Where an exported page's script puts what the page has in it.
pub fn carried_folder(tab_folder: &Path) -> PathBuf {
    tab_folder.join("carried")
}

/// Where something can be read again: in its file while that lasts, and else in the copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address {
    pub file: Option<PathBuf>,
    pub copy: Option<CopyId>,
}

impl Address {
    /// This waits for the disk.
    pub fn path(&self, host: &Host) -> Option<PathBuf> {
        self.file.clone().filter(|file| files::is_file(file)).or_else(|| Some(self.copy?.path(host)))
    }
}

/// The name of a file without its extension, for what has no title.
pub fn name_of(path: &Path) -> String {
    words::one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// `02-holes` without its number and `.ron`.
fn bare(name: &str) -> &str {
    name.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-').trim_end_matches(".ron")
}

impl Source {
    pub fn is_built_in(&self) -> bool {
        matches!(self, Self::Campaign(_) | Self::Daily(_))
    }

    /// Whether there is someone to send results to.
    pub fn has_an_author(&self) -> bool {
        matches!(self, Self::File(_) | Self::Shared | Self::Pack { .. })
    }

    /// A challenge has a game of its own, and quick play has one for all its boards.
    pub fn has_game_of_its_puzzle(&self) -> bool {
        !matches!(self, Self::Quick | Self::Challenge(_))
    }

    /// The level's own file, or its pack's.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Pack { address, .. } => address.file.as_deref(),
            Self::Campaign(_) | Self::Daily(_) | Self::Quick | Self::Shared | Self::Challenge(_) => None,
        }
    }

    /// RON cannot hold a path that is not Unicode.
    pub fn storable(&self) -> Self {
        match self {
            Self::File(path) if path.to_str().is_none() => Self::Shared,
            source => source.clone(),
        }
    }

    pub fn day(&self) -> Option<Date> {
        if let Self::Daily(date) = self { date.parse().ok() } else { None }
    }

    /// A built-in level keeps its name when it moves to another chapter or number.
    pub fn built_in_name(&self) -> Option<&str> {
        let Self::Campaign(path) = self else { return None };
        path.rsplit('/').next().map(bare)
    }

    pub fn is_same_place(&self, other: &Self) -> bool {
        self == other || self.built_in_name().is_some_and(|name| other.built_in_name() == Some(name))
    }

    /// Only built-in levels have translations.
    fn translated(&self, attribute: Option<&str>) -> Option<String> {
        STRINGS.find(&format!("level-{}", self.built_in_name()?), attribute, None)
    }

    /// In the user's language.
    pub fn title(&self, level: &Level) -> String {
        match self {
            Self::Daily(date) => tr!("daily-title", date = date),
            Self::Quick => tr!("command-quick-play"),
            Self::File(path) if level.title.trim().is_empty() => name_of(path),
            Self::Pack { index, .. } if level.title.trim().is_empty() => tr!("pack-level", number = index + 1),
            _ => self.translated(None).unwrap_or_else(|| words::title(level)),
        }
    }

    pub fn description(&self, level: &Level) -> String {
        self.translated(Some("description")).unwrap_or_else(|| words::one_line(&level.description))
    }

    /// The level as others are to see it. Only its source has the words for one that is not from an author.
    pub fn worded(&self, level: &Level) -> Level {
        let mut worded = level.clone();
        if !self.has_an_author() {
            (worded.title, worded.description) = (self.title(level), self.description(level));
        }
        worded
    }

    /// The heading that the browser puts it under.
    pub fn section(&self, root: Option<&Path>) -> String {
        match self {
            Self::Campaign(path) => {
                path.rsplit('/').nth(1).map_or_else(String::new, |folder| tr!(&format!("chapter-{}", bare(folder))))
            }
            Self::File(path) => path
                .parent()
                .zip(root)
                .and_then(|(folder, root)| folder.strip_prefix(root).ok())
                .map_or_else(String::new, |folder| folder.display().to_string()),
            _ => String::new(),
        }
    }
}
