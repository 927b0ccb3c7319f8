//! What the designer is on the way to, while a question or a file dialog stands in between.

use std::path::PathBuf;

use llk_core::{Level, Note};

use crate::files::disk::OnDisk;
use crate::model::shapes::Spot;

/// Something that would replace the document.
#[derive(Clone)]
pub enum Intent {
    New,
    Browse,
    Open(PathBuf),
    Show(Box<Incoming>),
    Recover,
    Quit,
}

/// A level that has been read.
#[derive(Clone)]
pub struct Incoming {
    pub level: Level,
    /// `None` for an import, so that saving can never overwrite its source.
    pub file: Option<(PathBuf, OnDisk)>,
    pub notes: Vec<Note>,
}

/// Where a foreign grid goes once its preview is accepted.
#[derive(Clone, Copy)]
pub enum Destination {
    Document,
    /// It floats over the document, from this cell on.
    Floating(Spot),
}

/// What a file is being chosen for.
#[derive(Clone)]
pub enum Purpose {
    Open,
    /// Save, and then go on with this.
    Save(Option<Intent>),
    Export,
}
