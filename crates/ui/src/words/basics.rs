//! Text from outside, and what the system says about files.

use std::io;
use std::path::Path;

use crate::tr;

/// Text from a file, made fit for one line of a label, a title bar or a chat.
pub fn one_line(text: &str) -> String {
    llk_core::format::one_line(text).trim().to_owned()
}

/// Text from a file, with its line breaks and no other control character.
pub fn lines(text: &str) -> String {
    text.trim().lines().map(one_line).collect::<Vec<_>>().join("\n")
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io-full"),
        io::ErrorKind::IsADirectory => tr!("io-is-folder"),
        _ => error.to_string(),
    }
}

/// The last part of `path`, fit for a label.
pub fn file_name(path: &Path) -> String {
    one_line(&path.file_name().unwrap_or_default().to_string_lossy())
}
