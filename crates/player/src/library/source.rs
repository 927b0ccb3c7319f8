//! Where a level came from, and what it is called there.

use std::path::{Path, PathBuf};

use llk_core::Level;
use llk_ui::{tr, words};
use serde::{Deserialize, Serialize};

use crate::strings::STRINGS;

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
    /// Only the campaign has translations.
    fn translated(&self, attribute: Option<&str>) -> Option<String> {
        let Self::Campaign(path) = self else { return None };
        STRINGS.find(&format!("level-{}", bare(path.rsplit('/').next()?)), attribute, None)
    }

    /// In the user's language.
    pub fn title(&self, level: &Level) -> String {
        match self {
            Self::Daily(date) => tr!("daily-title", date = date),
            Self::Quick => tr!("command-quick-play"),
            Self::File(path) if level.title.trim().is_empty() => {
                words::one_line(&path.file_stem().unwrap_or_default().to_string_lossy())
            }
            _ => self.translated(None).unwrap_or_else(|| words::title(level)),
        }
    }

    pub fn description(&self, level: &Level) -> String {
        self.translated(Some("description")).unwrap_or_else(|| words::one_line(&level.description))
    }

    /// The heading that the browser puts it under.
    pub fn section(&self, root: Option<&Path>) -> String {
        match self {
            Self::Campaign(path) => {
                path.split_once('/').map_or_else(String::new, |(folder, _)| tr!(&format!("chapter-{}", bare(folder))))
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
