//! Reading the level or the pack that a command is given.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use llk_core::format::LoadError;
use llk_core::reader::Formats;
use llk_core::{Level, Note, Opened, Pack, ReadError};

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

/// With whatever had to be guessed, such as the encoding.
pub fn load_file(path: &Path) -> Result<(Contents, Vec<Note>), ReadError> {
    match llk_core::reader::open_file(path, Formats::Own).map_err(|LoadError { cause, .. }| cause)? {
        Opened::Level(read) => Ok((Contents::Level(Box::new(read.level)), read.notes)),
        Opened::Pack { pack, notes, .. } => Ok((Contents::Pack(pack), notes)),
        _ => Err(ReadError::NotALevel),
    }
}

/// One level of a pack, as in `pack.ron#3`.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub file: &'a Path,
    /// From 1.
    pub number: usize,
}

impl<'a> Place<'a> {
    /// `None` if a file has that very name, or if what stands before the `#` is no file and could be no pack.
    pub fn of(path: &'a Path) -> Option<Self> {
        let (file, number) = path.to_str()?.rsplit_once('#')?;
        let place = Self { file: Path::new(file), number: number.parse().ok()? };
        (!path.exists() && (place.file.is_file() || llk_core::format::has_level_extension(place.file))).then_some(place)
    }

    /// The pack, and the level's index in it. The error does not name the path.
    pub fn find_in(self, contents: Contents) -> anyhow::Result<(Pack, usize)> {
        let number = self.number;
        let Contents::Pack(pack) = contents else { bail!("this is one level and no pack, so leave out #{number}") };
        ensure!(!pack.levels.is_empty(), "the pack has no levels");
        ensure!((1..=pack.levels.len()).contains(&number), "the pack's levels are #1 to #{}", pack.levels.len());
        Ok((pack, number - 1))
    }
}

/// A level, a pack, or one level of a pack. The error does not name the path.
pub fn load_any(path: &Path) -> anyhow::Result<Contents> {
    let place = Place::of(path);
    let file = place.map_or(path, |place| place.file);
    let (contents, notes) = load_file(file)?;
    warn_of(&notes, file.display());
    let Some(place) = place else { return Ok(contents) };
    let (mut pack, index) = place.find_in(contents)?;
    match pack.levels.swap_remove(index) {
        Ok(level) => Ok(Contents::Level(Box::new(level))),
        Err(broken) => bail!("{}", broken.cause()),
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
    let files = llk_core::format::find_level_files(path).context("cannot be read")?;
    if files.is_empty() {
        bail!("the folder holds no .ron file");
    }
    Ok(files)
}
