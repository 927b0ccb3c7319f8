//! What the dialog asks of the app.

use llk_core::{Face, Kind};

use crate::model::faces::{Offer, Remedy};

pub enum Wish {
    ChoosePictures,
    ChooseFolder,
    Add(Vec<Offer>),
    Set {
        kind: Kind,
        faces: Vec<Face>,
        is_typed: bool,
    },
    /// The next typing is an undo step of its own.
    EndTyping,
    Apply(Remedy),
    WinMessage(String),
    Undo,
    Redo,
    Close,
}
