//! Reading and writing files without losing anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// A file that could not be written. The old file is as it was.
#[derive(Debug, thiserror::Error)]
#[error("cannot save {}: {cause}", path.display())]
#[non_exhaustive]
pub struct SaveError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// Replaces the file at `path` in one step, so that a failure or a crash leaves the old one whole.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    replace(path, bytes).map_err(|cause| SaveError { path: path.to_owned(), cause })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    match &existing {
        // A device or a pipe must not be replaced; a folder fails here with its own error.
        Some(found) if !found.is_file() => return fs::write(path, bytes),
        Some(found) if found.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    // Through a symbolic link, the file is replaced and the link kept.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
    }
    // Opening it ourselves gives it a new file's usual permissions, and keeps its random name out of errors.
    let mut draft = tempfile::Builder::new().prefix(".llk-").make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

/// The first `limit + 1` bytes: enough to tell that a file is too large, without reading an endless one.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The `.ron` files in `folder` and below it, in order of name. Hidden files and links to folders are passed over.
pub fn find_level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_cached_key(|entry| entry.file_name().to_string_lossy().to_lowercase());
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            // A folder that cannot be listed stands in the list itself, so that loading it reports why.
            files.extend(find_level_files(&path).unwrap_or_else(|_| vec![path]));
        } else if has_level_extension(&path) {
            files.push(path);
        }
    }
    Ok(files)
}

/// Whether `path` ends in `.ron`, in any letter case.
pub fn has_level_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}
