//! Reading and writing files without losing anything.

mod draft;
mod writing;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::level::Photo;

/// A file that could not be written. The old file is as it was.
#[derive(Debug, thiserror::Error)]
#[error("cannot save {}: {cause}", path.display())]
#[non_exhaustive]
pub struct SaveError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl SaveError {
    /// For a program that keeps its files elsewhere than on a disk.
    pub fn new(path: &Path, cause: io::Error) -> Self {
        Self { path: path.to_owned(), cause }
    }
}

/// Replaces the file at `path` in one step, so that a failure or a crash leaves the old one whole.
///
/// Links, the owner, the group and the permissions stay as they are. Where only writing into the file itself can keep
/// its owner and group, that is done, and a crash just then can damage it. A device, a pipe or an open stream such as
/// `/dev/stdout` is appended to.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    writing::write(path, bytes).map_err(|cause| SaveError { path: path.to_owned(), cause })
}

/// The first `limit + 1` bytes: enough to tell that a file is too large, without reading an endless one.
pub(crate) fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The `.ron` files in `folder` and below it, in [`name_order`]. Hidden files and links to folders are passed over.
pub fn find_level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    find_files(folder, has_level_extension)
}

pub(crate) fn find_files(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    entries.sort_by_cached_key(|entry| name_order(&entry.path()));
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            // A folder that cannot be listed stands in the list itself, so that loading it reports why.
            files.extend(find_files(&path, is_wanted).unwrap_or_else(|_| vec![path]));
        } else if is_wanted(&path) {
            files.push(path);
        }
    }
    Ok(files)
}

/// A key that sorts files by name as people expect: in any letter case, and with `l2` before `l10`.
pub fn name_order(path: &Path) -> impl Ord + use<> {
    let name = path.file_name().unwrap_or_default().to_owned();
    let letters: Vec<char> = name.to_string_lossy().to_lowercase().chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let run: String = run.iter().collect();
        // Numbers of one width sort as text does.
        key += &if run.starts_with(|first: char| first.is_ascii_digit()) { format!("{run:0>20}") } else { run };
    }
    (key, name)
}

/// Whether `path` ends in `.ron`, in any letter case.
pub fn has_level_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// By its name alone. Some such files cannot be read, and in a folder they are to be named and not passed over.
pub fn has_picture_extension(path: &Path) -> bool {
    let mut extensions = Photo::EXTENSIONS.iter().chain(&["heic", "heif", "tif", "tiff", "avif", "svg"]);
    path.extension().is_some_and(|found| extensions.any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The pictures directly in `folder`, in [`name_order`]. Hidden files are passed over: macOS leaves one beside each
/// photo on a memory card.
pub fn find_pictures(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut paths: Vec<PathBuf> = entries.iter().map(fs::DirEntry::path).collect();
    paths.retain(|path| has_picture_extension(path) && path.is_file());
    paths.sort_by_cached_key(|path| name_order(path));
    Ok(paths)
}
