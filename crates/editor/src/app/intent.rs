//! What the designer is on the way to, while a question or a file dialog stands in between.

use std::path::PathBuf;

use llk_core::{Level, Note};

use crate::files::disk::OnDisk;
use crate::model::contents::Contents;
use crate::model::shapes::Spot;

/// Something that would replace the document.
#[derive(Clone)]
pub enum Intent {
    Start,
    New,
    NewPack,
    Browse,
    BrowseForFolder,
    /// A folder opens as a new pack of its levels.
    Open(PathBuf),
    /// A new pack of the levels in these files.
    Gather(Vec<PathBuf>),
    Show(Box<Incoming>),
    Recover,
    Quit,
}

/// A level or a pack that has been read.
#[derive(Clone)]
pub struct Incoming {
    pub contents: Contents,
    /// `None` for an import, so that saving can never overwrite its source.
    pub file: Option<(PathBuf, OnDisk)>,
    pub notes: Vec<Note>,
}

/// Where a foreign grid goes once its preview is accepted.
#[derive(Clone, Copy)]
pub enum Destination {
    Document,
    /// It joins the pack as a level of its own.
    Pack,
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
    /// Its levels join the pack.
    Add,
    /// A picture, whose shape a new level of the pack takes.
    ShapeToAdd,
    /// One level of a pack goes into it.
    SaveLevel(Box<Level>),
    Faces,
    /// A word list, or a folder of pictures.
    Lessons,
}
