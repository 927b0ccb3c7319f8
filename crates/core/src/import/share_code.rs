//! Share codes, alone or among other words.

use super::imported::{Imported, Origin};
use super::importer::{Importer, Text};
use crate::ReadError;
use crate::format::code;

pub(super) const IMPORTER: Importer<Text> = Importer { is_mine, read };

fn is_mine(text: &Text) -> bool {
    code::is_in(&text.as_typed)
}

fn read(text: &Text) -> Result<Imported, ReadError> {
    Ok(Imported { level: code::decode(&text.as_typed)?, origin: Origin::ShareCode, notes: Vec::new() })
}
