//! Giving a file new contents, and changing nothing else about it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::draft;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// The pauses between attempts on a busy file: a second in all.
const PAUSES_MS: [u64; 7] = [10, 20, 40, 80, 150, 300, 400];

pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = behind_links(path)?;
    let existing = fs::metadata(&target).ok();
    // A device or a pipe must not be replaced; a folder fails here with its own error.
    if is_open_stream(&target) || existing.as_ref().is_some_and(|found| !found.is_file()) {
        return File::options().append(true).open(&target)?.write_all(bytes);
    }
    let folder = folder_of(&target);
    if !folder.is_dir() {
        return Err(io::Error::new(ErrorKind::NotFound, "its folder does not exist"));
    }
    if let Some(found) = &existing {
        check_writable(&target, found)?;
    }
    draft::remove_abandoned(folder);
    let mut draft = draft::create(folder)?;
    if let Some(found) = existing {
        if copy_owner(&found, draft.as_file()).is_err() {
            return overwrite(&target, bytes);
        }
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    retry_while(is_busy, || fs::rename(draft.path(), &target))?;
    draft.disable_cleanup(true);
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where symbolic links lead from `path`, even if nothing is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() || is_open_stream(&path) {
            return Ok(path);
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links form a circle"))
}

/// Such as `/dev/fd/1`. The file behind it is the shell's, which may be appending to it.
fn is_open_stream(path: &Path) -> bool {
    let is_streams =
        |folder: PathBuf| folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd"));
    folder_of(path).canonicalize().is_ok_and(is_streams)
}

/// Renaming asks only the folder, so it would replace a file that the user may not change.
fn check_writable(path: &Path, found: &Metadata) -> io::Result<()> {
    if found.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    retry_while(is_busy, || File::options().write(true).open(path)).map(drop)
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, draft: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    let new = draft.metadata()?;
    // A file system without owners refuses even a change to the same ones.
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(draft, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

/// Writes into the file itself. It grows first, so that a full disk is met while the old contents are whole.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    if let Err(error) = file.write_all(tail).and_then(|()| file.sync_all()) {
        file.set_len(old_length)?;
        return Err(error);
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// What Windows says while a virus scanner or an indexer has a file open: access denied, or a sharing or lock violation.
fn is_busy(error: &io::Error) -> bool {
    cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

fn retry_while<T>(is_passing: fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if is_passing(&error) => thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_file_is_tried_again_for_a_while_and_any_other_failure_is_final() {
        let attempts_made = |kind: ErrorKind, failures: usize| {
            let mut attempts = 0;
            let attempt = || {
                attempts += 1;
                if attempts > failures { Ok(()) } else { Err(kind.into()) }
            };
            let is_saved = retry_while(|error| error.kind() == ErrorKind::ResourceBusy, attempt).is_ok();
            (is_saved, attempts)
        };
        assert_eq!(attempts_made(ErrorKind::ResourceBusy, 2), (true, 3));
        assert_eq!(attempts_made(ErrorKind::ResourceBusy, 99), (false, 8));
        assert_eq!(attempts_made(ErrorKind::StorageFull, 2), (false, 1));
    }

    #[test]
    fn writing_in_place_leaves_exactly_the_new_contents() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for text in ["middling", "a good deal longer", "short", ""] {
            overwrite(file.path(), text.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
        }
    }
}
