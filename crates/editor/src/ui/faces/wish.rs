//! What the dialog asks of the app.

use llk_core::level::Framing;
use llk_core::{Face, Kind};

use crate::model::faces::{Offer, Remedy};
use crate::model::originals::ReadPhoto;

pub enum Wish {
    ChoosePictures,
    ChooseFolder,
    Add(Vec<Offer>),
    PreviewList(String),
    MakeLessons,
    AddPhotos(Vec<ReadPhoto>),
    /// The pictures of one kind, or of all.
    Frame(Option<Kind>, Framing),
    Set {
        kind: Kind,
        faces: Vec<Face>,
        is_typed: bool,
    },
    /// The next typing is an undo step of its own.
    EndTyping,
    Apply(Remedy),
    Title(String),
    WinMessage(String),
    Undo,
    Redo,
    Close,
}
