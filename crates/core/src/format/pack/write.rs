//! From a pack to its file and its code.

use std::io;
use std::path::Path;

use super::broken::BrokenLevel;
use super::cover;
use super::value::{Damage, Pack};
use crate::format::annotations::comment_lines;
use crate::format::code::{self, Cargo, TooLargeForCode};
use crate::format::faces::FaceReader;
use crate::format::sharing::Sharer;
use crate::format::storage::{self, SaveError};
use crate::format::write::{self, quoted};
use crate::{Level, ReadError};

impl Pack {
    /// The text of the pack's file: the same bytes for the same pack.
    pub fn to_ron(&self) -> String {
        const INDENT: &str = "        ";
        let Self { title, author, description, levels, comments, damage } = self;
        let mut text = format!("{}{}Pack(\n    version: 2,\n", write::FIRST_LINE, comment_lines(comments, ""));
        for (name, value) in [("title", title), ("author", author), ("description", description)] {
            text += &format!("    {name}: {},\n", quoted(value));
        }
        text += "    levels: [\n";
        for level in levels {
            text += &match level {
                Ok(level) => write::nested_level(level, INDENT),
                Err(broken) => format!("{}{INDENT}{}", comment_lines(&broken.comments, INDENT), broken.text()),
            };
            text += ",\n";
        }
        if *damage == Some(Damage::Cut) { text } else { text + "    ],\n)\n" }
    }

    /// [`Self::to_ron`], unless the pack is past a limit, so that it or one of its levels could not be read again.
    pub fn to_checked_ron(&self) -> Result<String, ReadError> {
        let text = self.to_ron();
        let again = Self::read_with(&text, &mut FaceReader::of_written(self.levels.iter().flatten()))?;
        if again.levels.iter().flatten().count() >= self.levels.iter().flatten().count() {
            return Ok(text);
        }
        for (number, (written, read)) in (1..).zip(self.levels.iter().zip(again.levels)) {
            if let (Ok(_), Err(broken)) = (written, read) {
                return Err(ReadError::InLevel { number, cause: broken.cause });
            }
        }
        Err(ReadError::NotALevel)
    }

    /// Writes the pack, unless it is past a limit. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let refuse = |error| SaveError::new(path, io::Error::other(error));
        storage::write_atomically(path, self.to_checked_ron().map_err(refuse)?.as_bytes())
    }

    /// The pack as it goes into a code or a page: see [`Level::for_sharing`].
    #[must_use]
    pub fn for_sharing(&self) -> Self {
        let mut sharer = Sharer::default();
        let mut shared = Self { comments: Vec::new(), ..self.clone() };
        for level in &mut shared.levels {
            *level = level.as_ref().map(|level| sharer.level(level)).map_err(BrokenLevel::for_sharing);
        }
        shared
    }

    /// The share code: one line, which [`open`](crate::open()) reads.
    pub fn share_code(&self) -> Result<String, TooLargeForCode> {
        let Self { title, author, description, levels, comments: _, damage } = &self.for_sharing();
        let compact = |level: &Result<Level, BrokenLevel>| match level {
            Ok(level) => format!("Level{}", write::compact(level)),
            Err(broken) => format!("{}\n", broken.text()),
        };
        let levels = levels.iter().map(compact).collect::<Vec<_>>().join(",\n");
        let [title, author, description] = [title, author, description].map(|text| quoted(text));
        let end = if *damage == Some(Damage::Cut) { "" } else { cover::END };
        let text = format!("Pack(title:{title},author:{author},description:{description},levels:[{levels}{end}");
        code::encode_within_limit(Cargo::Pack, text.as_bytes())
    }
}
