//! What the canvas shows, and so what a click on it does.

use llk_ui::view::Replay;

use crate::exploration::Exploration;

pub enum CanvasMode {
    Drawing,
    /// The move map.
    Exploring(Box<Exploration>),
    Watching(Box<Replay>),
}

impl CanvasMode {
    pub fn exploration(&self) -> Option<&Exploration> {
        if let Self::Exploring(exploration) = self { Some(exploration) } else { None }
    }

    pub fn is_exploring(&self) -> bool {
        matches!(self, Self::Exploring(_))
    }

    pub fn is_watching(&self) -> bool {
        matches!(self, Self::Watching(_))
    }
}
