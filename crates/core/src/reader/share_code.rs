//! Share codes, alone or among other words.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use super::note::Note;
use super::opened::Opened;
use crate::format::code::{self, Cargo};
use crate::results::{find_results, holds_a_result};
use crate::{Challenge, Level, Pack, ReadError};

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

fn is_mine(text: &Text) -> bool {
    code::mentions_code(&text.as_typed)
}

fn read(text: &Text) -> Result<Opened, ReadError> {
    // A chat often starts with the code of the pack that the results are for.
    if holds_a_result(&text.as_typed) {
        return Ok(Opened::Results(find_results(&text.as_typed)));
    }
    let (cargo, contents) = code::decode(&text.as_typed)?;
    let as_text = || str::from_utf8(&contents).or(Err(ReadError::DamagedCode));
    let codes = code::count(&text.as_typed);
    let notes = if codes > 1 { vec![Note::SeveralCodes(codes)] } else { Vec::new() };
    Ok(match cargo {
        Cargo::Level => Imported::of_level(Level::from_ron(as_text()?)?, Origin::ShareCode, notes).into(),
        Cargo::Pack => Opened::of_pack(Pack::from_ron(as_text()?)?, Origin::ShareCode, notes),
        Cargo::Challenge => Opened::Challenge(Box::new(Challenge::unpack(&contents)?)),
        Cargo::Result => Opened::Results(find_results(&code::encode(cargo, &contents))),
    })
}
