//! Reading the level or the pack that a command is given.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use llk_core::{Level, LoadError, Note, Opened, Pack, ReadError};

use crate::output;

pub enum Contents {
    Level(Box<Level>),
    Pack(Pack),
}

pub fn warn_of(notes: &[Note], name: impl Display) {
    for note in notes {
        output::warn(format_args!("{name}: {note}"));
    }
}

/// Warns of whatever had to be guessed, such as the encoding.
fn load_file(path: &Path) -> Result<Contents, ReadError> {
    match llk_core::load_file(path).map_err(|LoadError { cause, .. }| cause)? {
        Opened::Level(read) => {
            warn_of(&read.notes, path.display());
            Ok(Contents::Level(Box::new(read.level)))
        }
        Opened::Pack { pack, notes, .. } => {
            warn_of(&notes, path.display());
            Ok(Contents::Pack(pack))
        }
        _ => Err(ReadError::NotALevel),
    }
}

/// The file and the number in `pack.ron#3`, unless a file has that very name.
fn place_in_pack(path: &Path) -> Option<(&Path, usize)> {
    let (file, number) = path.to_str()?.rsplit_once('#')?;
    (!path.exists()).then_some((Path::new(file), number.parse().ok()?))
}

/// A level, a pack, or one level of a pack, as in `pack.ron#3`. The error does not name the path.
pub fn load_any(path: &Path) -> anyhow::Result<Contents> {
    let Some((file, number)) = place_in_pack(path) else { return Ok(load_file(path)?) };
    let Contents::Pack(pack) = load_file(file)? else { bail!("this is one level and no pack, so leave out #{number}") };
    match number.checked_sub(1).and_then(|index| pack.levels.get(index)) {
        Some(Ok(level)) => Ok(Contents::Level(Box::new(level.clone()))),
        Some(Err(broken)) => Err(anyhow!("{}", broken.cause())),
        None => bail!("the pack's levels are #1 to #{}", pack.levels.len()),
    }
}

pub fn load_named(path: &Path) -> anyhow::Result<Contents> {
    load_any(path).with_context(|| path.display().to_string())
}

pub fn load(path: &Path) -> anyhow::Result<Level> {
    match load_named(path)? {
        Contents::Level(level) => Ok(*level),
        Contents::Pack(_) => {
            bail!(
                "{0}: this is a pack, and one level is needed; name one, as in {0}#1, or use llk unpack",
                path.display()
            )
        }
    }
}

/// The path itself, or the level files in it if it is a folder.
pub fn level_files(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let files = llk_core::find_level_files(path).context("cannot be read")?;
    if files.is_empty() {
        bail!("the folder holds no .ron file");
    }
    Ok(files)
}
