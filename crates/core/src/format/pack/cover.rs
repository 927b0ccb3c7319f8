//! Reading what stands around a pack's levels.

use std::num::NonZeroU64;

use serde::Deserialize;

use super::value::{Damage, Pack};
use crate::format::annotations::{comment, commented_out};
use crate::format::read::{check_version, limited, parse};
use crate::format::tokens::{Sort, Strings, Tokens};
use crate::format::{SyntaxError, diagnose, tidy};
use crate::{Level, ReadError};

/// What closes the list of levels, and then the pack.
pub(super) const END: &str = "])";

#[derive(Default, Deserialize)]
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
enum NoLevel {}

/// All that can be understood of a pack from a newer release.
#[derive(Deserialize)]
#[serde(rename = "Pack")]
struct AnyVersion {
    version: Option<NonZeroU64>,
}

/// A pack without levels, from the text of one whose levels have been cut out.
pub(super) fn read(text: &str) -> Result<Pack, ReadError> {
    let comments_in = |text: &str| Tokens::new(text, 0, Strings::RunOn).comments().map(comment).collect();
    if let Ok(file) = parse(text) {
        return pack_of(file, comments_in(text), None);
    }
    let tidied = tidy::tidy(text);
    let error = match parse(&tidied) {
        Ok(file) => return pack_of(file, comments_in(&tidied), None),
        Err(error) => error,
    };
    check_version(parse::<AnyVersion>(&tidied).ok().and_then(|file| file.version))?;
    let (line, column, fault) = match diagnose::read_error(&tidied, &error) {
        ReadError::Syntax { line, column, fault } => (line, column, fault),
        _ => (error.span.start.line, error.span.start.col, SyntaxError::StrayText),
    };
    let damage = Damage::Mistake { line, column, fault };
    pack_of(salvaged(text), commented_out(text).collect(), Some(damage))
}

fn pack_of(file: PackFile, comments: Vec<String>, damage: Option<Damage>) -> Result<Pack, ReadError> {
    check_version(file.version)?;
    Ok(Pack {
        title: limited("title", file.title, Level::MAX_TITLE_CHARS)?,
        author: limited("author", file.author, Level::MAX_TITLE_CHARS)?,
        description: limited("description", file.description, Level::MAX_DESCRIPTION_CHARS)?,
        levels: Vec::new(),
        comments,
        damage,
    })
}

/// The fields that a mistake has left whole.
fn salvaged(text: &str) -> PackFile {
    let tokens: Vec<_> = Tokens::new(text, 0, Strings::EndWithLine).without_comments().collect();
    let field = |name: &str| {
        let found = tokens.windows(3).find(|three| three[0].is_word(name) && three[2].sort == Sort::Text);
        found.and_then(|three| parse(three[2].text).ok()).unwrap_or_default()
    };
    PackFile { title: field("title"), author: field("author"), description: field("description"), ..Default::default() }
}
