//! What a panel asks for. Panels change nothing themselves; the app carries these out.

use std::path::PathBuf;
use std::sync::Arc;

use llk_core::Level;
use llk_core::results::Attempt;

use crate::command::Cmd;
use crate::model::document::Group;
use crate::model::jobs::Job;
use crate::model::paint::Paint;
use crate::model::shapes::Spot;
use crate::model::templates::Template;

pub enum Action {
    Run(Cmd),
    Open(PathBuf),
    Begin(Job),
    BeginWith(Template),
    PaintWith(Paint),
    Edit(Option<Group>, Box<dyn FnOnce(&mut Level)>),
    /// The next edit is an undo step of its own.
    EndGroup,
    Pointer(Pointer),
    ShowTab(TabName),
    /// With the name of whoever made it.
    WatchAttempt(String, Arc<Attempt>),
    /// Shows the pack's level of this index.
    TakeInHand(usize),
    /// Moves the level in hand to this gap between the pack's levels.
    MoveLevel {
        gap: usize,
    },
}

/// Of the right panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TabName {
    Level,
    Results,
    Folder,
}

/// What the pointer does to the tools.
pub enum Pointer {
    Press { at: Spot, is_erasing: bool },
    Drag(Spot),
    Release,
    Pick(Spot),
}

/// What the panels of one frame have asked for, in order.
#[derive(Default)]
#[must_use]
pub struct Actions(pub Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: Action) {
        self.0.push(action);
    }

    pub fn run_if(&mut self, is_chosen: bool, command: Cmd) {
        if is_chosen {
            self.push(Action::Run(command));
        }
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }
}
