//! The commands that make something from a level.

use std::path::Path;

use llk_core::{Budget, DealError, Level};

use crate::output::{self, Health};

pub fn refused(file: &Path, error: &DealError) -> Health {
    output::warn(format_args!("{}: {error}", file.display()));
    if *error == DealError::Unknown { Health::Unknown } else { Health::Failed }
}

pub fn deal(
    file: &Path,
    seed: Option<u64>,
    out: Option<&Path>,
    budget: &Budget,
) -> anyhow::Result<Health> {
    match llk_core::deal(&Level::load(file)?, seed.unwrap_or_else(rand::random), budget) {
        Ok(dealt) => output::deliver(&dealt.to_ron(), out).map(|()| Health::Good),
        Err(error) => Ok(refused(file, &error)),
    }
}
