//! The commands that make something from a level.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, ensure};
use llk_core::format::CHAT_LIMIT;
use llk_core::make::{DealError, Fix, FixError, HardenError};
use llk_core::{Budget, Level, Pos, Verdict};
use llk_ui::art::{Looks, TileSet};
use llk_ui::view::render_png;

use crate::destination::{self, Original};
use crate::input;
use crate::limit::Limit;
use crate::output::{self, Health, refused};

pub fn deal(file: &Path, seed: Option<u64>, out: Option<&Path>, limit: &Limit) -> anyhow::Result<Health> {
    let (level, countdown) = (input::load(file)?, limit.start());
    match llk_core::deal(&level, seed.unwrap_or_else(rand::random), &countdown.left()) {
        Ok(dealt) => {
            destination::write_level(&dealt, Some(Original { path: file, level: &level }), out)?;
            output::warn_of_shortfalls(file, &dealt, &countdown.left());
            Ok(Health::Good)
        }
        Err(error) => Ok(refused(file, &error)),
    }
}

fn locks(level: &Level) -> Vec<Pos> {
    level.annotations.locks.iter().copied().collect()
}

pub fn fix(file: &Path, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    let level = input::load(file)?;
    let fix = match llk_core::make::fix_around(&level, &locks(&level), budget) {
        Ok(fix) => fix,
        Err(error) => {
            output::warn(format_args!("{}: {error}", file.display()));
            return Ok(if error == FixError::OutOfTime { Health::Unknown } else { Health::Failed });
        }
    };
    deliver_swapped(Original { path: file, level: &level }, &fix, out)
}

pub fn more_moves(file: &Path, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    let level = input::load(file)?;
    let longer = match llk_core::solve(&level, budget) {
        Verdict::Solvable(_) => Some(level.clone()),
        Verdict::Invalid(problems) => return Ok(refused(file, &DealError::Invalid(problems))),
        Verdict::Unsolvable | Verdict::Unknown => llk_core::make::give_more_moves(&level, budget),
    };
    let Some(longer) = longer else {
        output::warn(format_args!("{}: no win was found with longer fuses or more moves; try swaps", file.display()));
        return Ok(Health::Failed);
    };
    destination::write_level(&longer, Some(Original { path: file, level: &level }), out)?;
    Ok(Health::Good)
}

pub fn harden(file: &Path, seed: Option<u64>, out: Option<&Path>, budget: &Budget) -> anyhow::Result<Health> {
    let level = input::load(file)?;
    match llk_core::harden(&level, &locks(&level), seed.unwrap_or_else(rand::random), budget) {
        Ok(harder) => deliver_swapped(Original { path: file, level: &level }, &harder, out),
        Err(error) => {
            output::warn(format_args!("{}: {error}", file.display()));
            Ok(if error == HardenError::OutOfTime { Health::Unknown } else { Health::Failed })
        }
    }
}

fn deliver_swapped(original: Original<'_>, fix: &Fix, out: Option<&Path>) -> anyhow::Result<Health> {
    destination::write_level(&fix.level, Some(original), out)?;
    let swaps: Vec<_> = fix.swaps.iter().map(|[a, b]| format!("{a} with {b}")).collect();
    let done =
        if swaps.is_empty() { "it was solvable already".to_owned() } else { format!("swapped {}", swaps.join("; ")) };
    output::warn(format_args!("{}: {done}", original.path.display()));
    Ok(Health::Good)
}

pub fn code(file: &Path) -> anyhow::Result<Health> {
    let (code, health) = match input::load_named(file)? {
        input::Contents::Level(level) => (level.share_code(), Health::Good),
        input::Contents::Pack(pack) => (pack.share_code(), Health::of_pack(&pack)),
    };
    let code = code.with_context(|| file.display().to_string())?;
    output::line(&code)?;
    if code.len() > CHAT_LIMIT {
        output::warn(format_args!(
            "{}: warning: the code has {} characters, too long for a chat that takes {CHAT_LIMIT}; send the file, or a \
             page from llk export",
            file.display(),
            code.len()
        ));
    }
    Ok(health)
}

pub fn render(file: &Path, out: &Path) -> anyhow::Result<Health> {
    let is_png = out.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(is_png, "{}: the picture is a PNG, so its name must end in .png", out.display());
    ensure!(!destination::would_overwrite(out, file), "{}: the picture would overwrite the level", file.display());
    let is_terminal = destination::is_standard_output(out) && io::stdout().is_terminal();
    ensure!(!is_terminal, "a terminal cannot show the picture; name a file, or pipe it to a program");
    let level = input::load(file)?;
    let looks = Looks::new(&level, TileSet::Animals);
    for &kind in looks.without_font() {
        let (file, name) = (file.display(), looks.kind_name(kind));
        output::warn(format_args!(
            "{file}: warning: no font was found for some letters of kind {kind} ({name}), so its tiles carry its number"
        ));
    }
    destination::write_other(render_png(&level, TileSet::Animals), out)?;
    Ok(Health::Good)
}
