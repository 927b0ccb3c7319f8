//! Files in a page: those in the browser's storage, those of this tab, and what was opened.
//! A folder is only the start of some paths.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use llk_core::format::{LoadError, SaveError};
use llk_core::results::FoundResults;
use llk_core::{Opened, ReadError};

use super::script;

fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    Ok(script::read(&name(path)))
}

/// A refusal comes later, as [`Host::take_late_refusal`](super::Host::take_late_refusal).
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    script::write(&name(path), bytes);
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    script::remove(&name(path));
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    script::write(&name(to), &read(from)?.ok_or(io::ErrorKind::NotFound)?);
    remove(from)
}

pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_file(path: &Path) -> bool {
    script::length(&name(path)).is_some()
}

pub fn is_folder(path: &Path) -> bool {
    below(path).next().is_some()
}

fn below(folder: &Path) -> impl Iterator<Item = PathBuf> {
    script::paths().into_iter().map(PathBuf::from).filter(move |path| path.starts_with(folder) && path != folder)
}

/// The files that are directly in `folder`, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(below(folder).filter(|path| path.parent() == Some(folder)).collect())
}

/// The `.ron` files in `folder` and below it, in order of name.
pub fn find_levels(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = below(folder).filter(|path| llk_core::format::has_level_extension(path)).collect();
    paths.sort_by_cached_key(|path| llk_core::format::name_order(path));
    Ok(paths)
}

/// A pack, a challenge, or a level in any format.
pub fn open(path: &Path) -> Result<Opened, LoadError> {
    let bytes = script::read(&name(path)).ok_or(ReadError::Io(io::ErrorKind::NotFound.into()));
    bytes.and_then(|bytes| llk_core::open(&bytes)).map_err(|cause| LoadError::new(path, cause))
}

pub use open as load;

/// The results in these files.
pub fn read_results(paths: &[PathBuf]) -> FoundResults {
    let mut found = FoundResults::default();
    for path in paths {
        found.add_file(path, script::read(&name(path)).as_deref().ok_or(ReadError::Io(io::ErrorKind::NotFound.into())));
    }
    found
}

/// A page holds no copy of itself to export.
pub fn places_of_the_page() -> Vec<PathBuf> {
    Vec::new()
}

pub fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

pub fn resolved(path: &Path) -> PathBuf {
    path.to_owned()
}

/// When a file was last changed, and its length.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    let since_1970 = Duration::try_from_secs_f64(script::modified(&name(path))? / 1000.0).ok()?;
    Some((SystemTime::UNIX_EPOCH.checked_add(since_1970)?, script::length(&name(path))?.into()))
}

/// A job of the [`Queue`](super::Queue) has the browser's storage to itself, and needs no lock.
pub struct Lock;

impl Lock {
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn try_for(_: &Path) -> io::Result<Option<Self>> {
        Ok(Some(Self))
    }

    pub fn remove(self) {}
}
