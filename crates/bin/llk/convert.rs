//! The commands that make something from a level.

use std::path::Path;

use llk_core::{Budget, DealError, FixError, Level};

use crate::output::{self, Health};

pub fn refused(file: &Path, error: &DealError) -> Health {
    output::warn(format_args!("{}: {error}", file.display()));
    if *error == DealError::Unknown { Health::Unknown } else { Health::Failed }
}

pub fn deal(file: &Path, seed: Option<u64>, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    match llk_core::deal(&Level::load(file)?, seed.unwrap_or_else(rand::random), budget) {
        Ok(dealt) => output::deliver(&dealt.to_ron(), out).map(|()| Health::Good),
        Err(error) => Ok(refused(file, &error)),
    }
}

pub fn fix(file: &Path, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    let fix = match llk_core::fix(&Level::load(file)?, budget) {
        Ok(fix) => fix,
        Err(error) => {
            output::warn(format_args!("{}: {error}", file.display()));
            return Ok(if error == FixError::OutOfTime { Health::Unknown } else { Health::Failed });
        }
    };
    output::deliver(&fix.level.to_ron(), out)?;
    let swaps: Vec<_> = fix.swaps.iter().map(|[a, b]| format!("{a} with {b}")).collect();
    let done =
        if swaps.is_empty() { "it was solvable already".to_owned() } else { format!("swapped {}", swaps.join("; ")) };
    output::warn(format_args!("{}: {done}", file.display()));
    Ok(Health::Good)
}
