//! Saving changes a file's contents and nothing else, and folders list as people expect.

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use llk_core::format::{find_level_files, write_atomically};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn levels_are_listed_with_their_numbers_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let names =
        ["9.ron", "10.ron", "l1.ron", "L2.ron", "l003.ron", "l10-2.ron", "l10-10.ron", "第2关.ron", "第10关.ron"];
    let paths = names.map(|name| folder.path().join(name));
    for path in &paths {
        fs::write(path, "").unwrap();
    }
    assert_eq!(find_level_files(folder.path()).unwrap(), paths);
}

#[test]
fn a_save_removes_the_drafts_of_killed_programs_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for name in [".llk-killed.draft", ".llk-active.draft", ".llk-config"] {
        fs::write(path(name), "Level(").unwrap();
    }
    File::create(path(".llk-justnow.draft")).unwrap();
    File::create(path(".llk-longago.draft")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let active = File::options().write(true).open(path(".llk-active.draft")).unwrap();
    active.lock().unwrap();
    write_atomically(&path("a.ron"), b"new").unwrap();
    assert_eq!(names_in(folder.path()), [".llk-active.draft", ".llk-config", ".llk-justnow.draft", "a.ron"]);
}

#[cfg(unix)]
#[test]
fn a_dangling_link_gets_its_file_and_stays_a_link() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    for (link, target) in [("first", "second"), ("second", "a.ron"), ("lost", "gone/a.ron"), ("circle", "circle")] {
        symlink(target, path(link)).unwrap();
    }
    write_atomically(&path("first"), b"new").unwrap();
    assert_eq!(fs::read(path("a.ron")).unwrap(), b"new");
    for (link, cause) in [("lost", "folder does not exist"), ("circle", "form a circle")] {
        assert!(write_atomically(&path(link), b"new").unwrap_err().to_string().contains(cause));
    }
    assert!(["first", "second", "lost", "circle"].iter().all(|link| path(link).is_symlink()));
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner_its_group_and_its_permissions() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give a file away. For anyone else this checks a file of their own.
    let _ = chown(&path, Some(54_321), Some(54_322));
    let access = || fs::metadata(&path).map(|found| (found.uid(), found.gid(), found.mode())).unwrap();
    let before = access();
    write_atomically(&path, b"new").unwrap();
    assert_eq!((access(), fs::read(&path).unwrap()), (before, b"new".to_vec()));
}

#[cfg(unix)]
#[test]
fn an_open_stream_is_appended_to() {
    use std::os::fd::AsRawFd;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("log");
    fs::write(&path, "old ").unwrap();
    let log = File::options().append(true).open(&path).unwrap();
    write_atomically(Path::new(&format!("/dev/fd/{}", log.as_raw_fd())), b"new").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "old new");
}
