//! What a file dialog is to ask.

use std::path::PathBuf;

#[derive(Clone, Debug)]
pub enum Mode {
    /// Lists the files with these extensions.
    Open(&'static [&'static str]),
    /// The same, for several files at once.
    OpenMany(&'static [&'static str]),
    Folder,
    Save {
        name: String,
        extension: &'static str,
    },
}

#[derive(Clone, Debug)]
pub struct Request {
    pub title: String,
    pub mode: Mode,
    pub folder: PathBuf,
}

impl Request {
    /// Adds the extension to a name that lacks it. Dots in the name stay.
    pub fn complete(&self, mut path: PathBuf) -> PathBuf {
        if let Mode::Save { extension, .. } = self.mode
            && !path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
        }
        path
    }
}

/// The names of the two filters of a dialog that opens a file.
pub struct FilterNames {
    pub wanted: String,
    pub all: String,
}
