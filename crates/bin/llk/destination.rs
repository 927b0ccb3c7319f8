//! Where a result goes. Nothing is written over a pack unless the pack's levels are kept.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use llk_core::{Level, Pack};

use crate::editions;
use crate::input::{self, Contents, Place};
use crate::output;

pub fn is_standard_output(out: &Path) -> bool {
    out == "-" || out == "/dev/stdout"
}

/// `source` may be one level of a pack.
pub fn would_overwrite(out: &Path, source: &Path) -> bool {
    let source = Place::of(source).map_or(source, |place| place.file);
    out != "-" && out.canonicalize().is_ok_and(|out| source.canonicalize().is_ok_and(|source| out == source))
}

fn file_of(out: Option<&Path>) -> Option<&Path> {
    out.filter(|path| !is_standard_output(path))
}

/// Even one that cannot be read, or its code.
fn holds_a_pack(path: &Path) -> bool {
    // Reading a pipe or a device would wait, or take something away.
    path.is_file() && llk_core::reader::holds_a_pack(path)
}

/// Writes what is no level and no pack, such as a picture.
pub fn write_other(contents: impl AsRef<[u8]>, out: &Path) -> anyhow::Result<()> {
    let out = file_of(Some(out));
    if let Some(path) = out {
        ensure!(!holds_a_pack(path), "{}: this is a pack, so nothing was written over it", path.display());
    }
    write(contents.as_ref(), out)
}

fn write(bytes: &[u8], file: Option<&Path>) -> anyhow::Result<()> {
    match file {
        Some(path) => llk_core::format::write_atomically(path, bytes)?,
        None => output::raw(bytes)?,
    }
    Ok(())
}

/// The level that another was made from, and what the user called it.
#[derive(Clone, Copy)]
pub struct Original<'a> {
    pub path: &'a Path,
    pub level: &'a Level,
}

/// In a pack, the level takes the place that `out` names, or else that of its `original`.
pub fn write_level(level: &Level, original: Option<Original<'_>>, out: Option<&Path>) -> anyhow::Result<()> {
    let out = file_of(out);
    if let Some(path) = out {
        if let Some(place) = Place::of(path) {
            return replace(place, level, None).with_context(|| path.display().to_string());
        }
        if holds_a_pack(path) {
            let name = path.display();
            let Some((original, Place { number, .. })) = original.and_then(|it| Some((it.level, Place::of(it.path)?)))
            else {
                bail!("{name}: this is a pack, so nothing was written; name a level to replace, as in -o {name}#1");
            };
            return replace(Place { file: path, number }, level, Some(original)).with_context(|| name.to_string());
        }
    }
    write(level.to_checked_ron().context("the level cannot be written")?.as_bytes(), out)
}

/// The pack is read only now, since it may have changed during a long search. If it has the `original` at that place,
/// it is the pack that was read, by whichever path or link.
fn replace(place: Place<'_>, level: &Level, original: Option<&Level>) -> anyhow::Result<()> {
    let (mut pack, index) = place.find_in(input::load_file(place.file)?.0)?;
    ensure!(
        original.is_none_or(|original| pack.levels[index].as_ref() == Ok(original)),
        "level {0} of this pack is another one, so nothing was written; to replace it all the same, write -o {1}#{0}",
        place.number,
        place.file.display()
    );
    pack.levels[index] = Ok(level.clone());
    Ok(pack.save(place.file)?)
}

/// The pack that writing to `out` would replace.
pub fn old_pack(out: Option<&Path>) -> anyhow::Result<Option<Pack>> {
    let Some(path) = file_of(out) else { return Ok(None) };
    ensure!(Place::of(path).is_none(), "{}: a pack cannot take the place of one level", path.display());
    if !holds_a_pack(path) {
        return Ok(None);
    }
    match input::load_file(path) {
        Ok((Contents::Pack(pack), _)) => Ok(Some(pack)),
        _ => bail!("{}: this holds a pack that cannot be read here, so nothing was written over it", path.display()),
    }
}

/// `lost` has the indices of those levels of the [`old_pack`] that `pack` lacks.
pub fn write_pack(pack: &Pack, lost: &[usize], out: Option<&Path>) -> anyhow::Result<()> {
    if let Some(path) = out.filter(|_| !lost.is_empty()) {
        bail!(
            "{}: this pack would lose {}, so nothing was written; choose another name, or delete it first",
            path.display(),
            editions::numbered(lost)
        );
    }
    write(pack.to_checked_ron().context("the pack cannot be written")?.as_bytes(), file_of(out))
}
