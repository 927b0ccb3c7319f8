//! Share codes, alone or among other words.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use crate::format::code::{self, Cargo};
use crate::{Challenge, Level, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

fn is_mine(text: &Text) -> bool {
    code::mentions_code(&text.as_typed)
}

/// Of a challenge this gives the level, as it was dealt.
fn read(text: &Text) -> Result<Imported, ReadError> {
    let level = match code::decode(&text.as_typed)? {
        (Cargo::Level, contents) => Level::from_ron(as_text(&contents)?)?,
        (Cargo::Pack, _) => return Err(ReadError::IsAPack),
        (Cargo::Challenge, contents) => Challenge::unpack(&contents)?.dealt().clone(),
    };
    Ok(Imported::of_level(level, Origin::ShareCode, notes(&text.as_typed)))
}

pub(super) fn as_text(contents: &[u8]) -> Result<&str, ReadError> {
    str::from_utf8(contents).or(Err(ReadError::DamagedCode))
}

pub(super) fn notes(text: &str) -> Vec<Note> {
    let codes = code::count(text);
    if codes > 1 { vec![Note::SeveralCodes(codes)] } else { Vec::new() }
}
