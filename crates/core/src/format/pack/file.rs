//! The pack file.

use std::io;
use std::num::NonZeroU64;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use crate::format::code::{self, Cargo, TooLargeForCode};
use crate::format::error::ReadError;
use crate::format::faces::FaceReader;
use crate::format::limits::{check_file_length, check_text_length};
use crate::format::outline::{self, Strings};
use crate::format::read::{self, check_version, limited, parse};
use crate::format::write::{self, quoted};
use crate::format::{diagnose, tidy};
use crate::storage::{self, SaveError};
use crate::{BrokenLevel, Level, Pack};

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFile {
    version: Option<NonZeroU64>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    description: String,
    /// They have been cut out, and are read one by one.
    #[serde(default, rename = "levels")]
    _levels: Vec<NoLevel>,
}

/// Whatever is left in the list is a mistake.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct NoLevel {
    #[serde(rename = "grid")]
    _grid: (),
}

/// All that can be understood of a pack from a newer release.
#[derive(Deserialize)]
#[serde(rename = "Pack")]
struct AnyVersion {
    version: Option<NonZeroU64>,
}

impl Pack {
    /// Reads the text of a pack file, forgiving what [`Level::from_ron`] does.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        check_file_length(text.len())?;
        let faces = &mut FaceReader::default();
        let broken = |pack: &Self| pack.levels.iter().filter(|level| level.is_err()).count();
        let whole = |pack: &Self| pack.levels.len() - broken(pack);
        let mut best = read(text, Strings::RunOn, faces);
        // A pack that is right as it stands is never mended, so mending cannot misread it.
        if best.as_ref().is_ok_and(|pack| broken(pack) == 0) {
            return best;
        }
        let unwrapped = tidy::unwrapped(text);
        // A forgotten quote turns all the strings after it inside out.
        for strings in [Strings::RunOn, Strings::EndWithLine] {
            best = match (best, read(&unwrapped, strings, faces)) {
                (Ok(old), Ok(new)) => Ok(if whole(&new) >= whole(&old) { new } else { old }),
                (Ok(old), Err(_)) => Ok(old),
                (Err(old), Err(_)) if strings == Strings::EndWithLine => Err(old),
                (Err(_), new) => new,
            };
        }
        best
    }

    /// The text of the pack's file: the same bytes for the same pack.
    pub fn to_ron(&self) -> String {
        const INDENT: &str = "        ";
        let Self { title, author, description, levels } = self;
        let mut text = format!("{}Pack(\n    version: 2,\n", write::FIRST_LINE);
        for (name, value) in [("title", title), ("author", author), ("description", description)] {
            text += &format!("    {name}: {},\n", quoted(value));
        }
        text += "    levels: [\n";
        for level in levels {
            text += &match level {
                Ok(level) => format!("{INDENT}{},\n", write::nested_level(level, INDENT)),
                Err(broken) => format!("{INDENT}{},\n", broken.text),
            };
        }
        text + "    ],\n)\n"
    }

    /// [`Self::to_ron`], unless the pack is past a limit, so that it could not be read again.
    pub fn to_checked_ron(&self) -> Result<String, ReadError> {
        check_count(self.levels.len())?;
        check_cover(self)?;
        let text = self.to_ron();
        check_file_length(text.len()).map(|()| text)
    }

    /// Writes the pack, unless it is past a limit. If that fails, the old file is whole.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let refuse = |error| SaveError { path: path.to_owned(), cause: io::Error::other(error) };
        storage::write_atomically(path, self.to_checked_ron().map_err(refuse)?.as_bytes())
    }

    /// The share code: one line, which [`open`](crate::open()) reads.
    pub fn share_code(&self) -> Result<String, TooLargeForCode> {
        let Self { title, author, description, levels } = self;
        let compact = |level: &Result<Level, BrokenLevel>| match level {
            Ok(level) => format!("Level{}", write::compact(level)),
            Err(broken) => broken.text.to_string(),
        };
        let levels: Vec<_> = levels.iter().map(compact).collect();
        let [title, author, description] = [title, author, description].map(|text| quoted(text));
        let text =
            format!("Pack(title:{title},author:{author},description:{description},levels:[{}])", levels.join(",\n"));
        code::encode_within_limit(Cargo::Pack, text.as_bytes())
    }
}

fn check_count(levels: usize) -> Result<(), ReadError> {
    if levels > Pack::MAX_LEVELS { Err(ReadError::TooManyLevels { limit: Pack::MAX_LEVELS }) } else { Ok(()) }
}

fn check_cover(pack: &Pack) -> Result<(), ReadError> {
    limited("title", &pack.title, Level::MAX_TITLE_CHARS)?;
    limited("author", &pack.author, Level::MAX_TITLE_CHARS)?;
    limited("description", &pack.description, Level::MAX_DESCRIPTION_CHARS).map(|_| ())
}

fn read(text: &str, strings: Strings, faces: &mut FaceReader) -> Result<Pack, ReadError> {
    let places = outline::levels(text, strings, Pack::MAX_LEVELS + 1);
    check_count(places.len())?;
    let file = header(text, &places)?;
    let mut pack = Pack { title: file.title, author: file.author, description: file.description, levels: Vec::new() };
    check_cover(&pack)?;
    let (mut counted, mut lines_before) = (0, 0);
    for place in places {
        lines_before += text[counted..place.start].matches('\n').count();
        counted = place.start;
        let own = text[place].trim_end().trim_end_matches(',');
        pack.levels.push(read::level_with(own, faces).map_err(|mut cause| {
            if let ReadError::Syntax { line, column, .. } = &mut cause {
                if *line == 1 {
                    *column += text[..counted].chars().rev().take_while(|&letter| letter != '\n').count();
                }
                *line += lines_before;
            }
            BrokenLevel { text: own.into(), cause: Arc::new(cause) }
        }));
    }
    Ok(pack)
}

/// Reads what is around the levels. Lines keep their numbers.
fn header(text: &str, places: &[Range<usize>]) -> Result<PackFile, ReadError> {
    let around = match (places.first(), places.last()) {
        (Some(first), Some(last)) => {
            let after = text[last.end..].trim_start_matches([' ', ',', '，']);
            // In a file that is cut short, the last level is the one to say so.
            let after = if after.trim().is_empty() { "])" } else { after };
            let lines = text[first.start..last.end].matches('\n').count();
            check_text_length(&text[..first.start]).and(check_text_length(after))?;
            format!("{}{}{after}", &text[..first.start], "\n".repeat(lines))
        }
        _ => check_text_length(text).map(|()| text.to_owned())?,
    };
    let file: PackFile = parse(&around).or_else(|_| {
        let around = tidy::tidy(&around).text;
        parse(&around).or_else(|error| {
            check_version(parse::<AnyVersion>(&around).ok().and_then(|file| file.version))?;
            Err(diagnose::read_error(&around, &error))
        })
    })?;
    check_version(file.version)?;
    Ok(file)
}
