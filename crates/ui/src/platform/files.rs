//! Files. Any of these may wait for a disk or a network, so after start-up they belong in a task or a queue.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use llk_core::Opened;
use llk_core::format::{LoadError, SaveError};
use llk_core::reader::Formats;
use llk_core::results::FoundResults;

/// `None` if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

/// The first `most` bytes of a file. A pipe or a device, which might never end, reads as empty.
pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if fs::metadata(path)?.is_file() {
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// If this fails, the old file is whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    llk_core::format::write_atomically(path, bytes)
}

/// A pack that is past a limit is refused.
pub fn save_pack(pack: &llk_core::Pack, path: &Path) -> Result<(), SaveError> {
    pack.save(path)
}

/// A file that is gone already is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// False for a folder, a pipe or a device.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// What is directly in `folder`, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The `.ron` files in `folder` and below it, in order of name.
pub fn find_levels(folder: &Path) -> io::Result<Vec<PathBuf>> {
    llk_core::format::find_level_files(folder)
}

/// The pictures directly in `folder`, in order of name.
pub fn find_pictures(folder: &Path) -> io::Result<Vec<PathBuf>> {
    llk_core::format::find_pictures(folder)
}

/// A pack, a challenge, or a level in any format. A word list is refused as such.
pub fn open(path: &Path) -> Result<Opened, LoadError> {
    if llk_core::reader::holds_a_word_list(path) {
        return Err(LoadError::new(path, llk_core::ReadError::IsAWordList));
    }
    llk_core::reader::open_file(path, Formats::Any)
}

/// A level file or a pack file.
pub fn load(path: &Path) -> Result<Opened, LoadError> {
    llk_core::reader::open_file(path, Formats::Own)
}

/// The results in these files and folders.
pub fn read_results(paths: &[PathBuf]) -> FoundResults {
    llk_core::results::read_results(paths)
}

/// This does not touch the disk.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Without links and `..`, if it exists.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| absolute(path))
}

/// This does not touch the disk.
pub fn home() -> Option<PathBuf> {
    std::env::home_dir()
}

/// Where the web page may be: at `LLK_PAGE`, or else beside this program, or above it as in Cargo's target folder.
pub fn places_of_the_page() -> Vec<PathBuf> {
    if let Some(chosen) = std::env::var_os("LLK_PAGE") {
        return vec![chosen.into()];
    }
    let program = std::env::current_exe().unwrap_or_default();
    program.ancestors().skip(1).take(2).map(|folder| folder.join("lianliankan.html")).collect()
}

/// When a file was last changed, and its length. `None` when it is gone.
pub type Stamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok()?;
    Some((found.modified().ok()?, found.len()))
}

/// Guards a file against our other programs. The system releases it when the program ends, however it ends.
///
/// Some network file systems have no locks. There every lock is granted, and each write is still atomic.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    fn open(guarded: &Path) -> io::Result<Self> {
        let path = guarded.with_extension("lock");
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        Ok(Self { file, path })
    }

    pub fn wait_for(guarded: &Path) -> io::Result<Self> {
        let lock = Self::open(guarded)?;
        let _ = lock.file.lock();
        Ok(lock)
    }

    /// `None` if another program has it.
    pub fn try_for(guarded: &Path) -> io::Result<Option<Self>> {
        let lock = Self::open(guarded)?;
        Ok(if matches!(lock.file.try_lock(), Err(TryLockError::WouldBlock)) { None } else { Some(lock) })
    }

    /// For when the guarded file has gone for good.
    pub fn remove(self) {
        drop(self.file);
        // One that is left behind is empty and harmless.
        let _ = fs::remove_file(self.path);
    }
}
