//! Share codes, alone or among other words.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use crate::ReadError;
use crate::format::code;

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

fn is_mine(text: &Text) -> bool {
    code::is_in(&text.as_typed)
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    let level = code::decode(&text.as_typed)?;
    let codes = code::count(&text.as_typed);
    let notes = if codes > 1 { vec![Note::SeveralCodes(codes)] } else { Vec::new() };
    Ok(Imported::of_level(level, Origin::ShareCode, notes))
}
