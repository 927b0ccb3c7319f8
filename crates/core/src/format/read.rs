//! From RON text to a level.

use std::num::NonZeroU64;

use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::ReadError;
use super::faces::{FaceEntries, FaceReader};
use super::limits::{NEWEST_VERSION, check_text_length};
use super::tokens::{Strings, Tokens};
use super::{annotations, diagnose, tidy};
use crate::letters::ascii_form;
use crate::level::{Annotations, Backdrop, DealRules, Style, TileSet};
use crate::{Grid, Level, Move, Rules};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile {
    version: Option<NonZeroU64>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    style: Style,
    backdrop: Option<Backdrop>,
    tile_set: Option<TileSet>,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    deal: DealRules,
    #[serde(default)]
    faces: FaceEntries,
    #[serde(default)]
    win_message: String,
    grid: Vec<String>,
    solution: Option<String>,
}

/// All that can be understood of a file from a newer release.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct AnyVersion {
    version: Option<NonZeroU64>,
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> ron::error::SpannedResult<T> {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).from_str(text)
}

pub(super) fn check_version(version: Option<NonZeroU64>) -> Result<(), ReadError> {
    match version.map(NonZeroU64::get) {
        Some(version) if version > NEWEST_VERSION.into() => Err(ReadError::NewerVersion(version)),
        _ => Ok(()),
    }
}

pub(super) fn limited<T: AsRef<str>>(field: &'static str, text: T, limit: usize) -> Result<T, ReadError> {
    if text.as_ref().chars().count() > limit { Err(ReadError::TextTooLong { field, limit }) } else { Ok(text) }
}

pub(super) fn level(text: &str) -> Result<Level, ReadError> {
    level_with(text, &mut FaceReader::default())
}

pub(super) fn level_with(text: &str, faces: &mut FaceReader) -> Result<Level, ReadError> {
    check_text_length(text)?;
    // A file that is right as it stands is never tidied, so tidying cannot misread it.
    if let Ok(file) = parse(text) {
        return level_of(file, text, faces);
    }
    let text = tidy::tidy(text);
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    match parse(&text) {
        Ok(file) => level_of(file, &text, faces),
        Err(error) => {
            check_version(parse::<AnyVersion>(&text).ok().and_then(|file| file.version))?;
            Err(diagnose::read_error(&text, &error))
        }
    }
}

/// `text` is what `file` was parsed from.
fn level_of(file: LevelFile, text: &str, faces: &mut FaceReader) -> Result<Level, ReadError> {
    check_version(file.version)?;
    let mut level = Level {
        title: limited("title", file.title, Level::MAX_TITLE_CHARS)?,
        author: limited("author", file.author, Level::MAX_TITLE_CHARS)?,
        description: limited("description", file.description, Level::MAX_DESCRIPTION_CHARS)?,
        style: file.style,
        backdrop: file.backdrop,
        tile_set: file.tile_set,
        rules: file.rules,
        deal: file.deal,
        faces: faces.read(file.faces)?,
        win_message: limited("win_message", file.win_message, Level::MAX_DESCRIPTION_CHARS)?,
        grid: Grid::from_text_rows(&file.grid)?,
        // A garbled solution is as harmless as a stale one, and no reason to refuse the level.
        solution: file.solution.and_then(|moves| Move::parse_all(&moves.chars().map(ascii_form).collect::<String>())),
        annotations: Annotations::default(),
    };
    for typed in Tokens::new(text, 0, Strings::RunOn).comments() {
        level.annotations.add(annotations::comment(typed), &level.grid);
    }
    Ok(level)
}
