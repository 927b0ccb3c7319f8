//! The play screen: one level from dealing to the result. The editor's play-test is this screen too.

mod advice;
mod board;
pub(crate) mod cards;
mod command;
mod dealing;
mod event;
mod hud;
mod lesson;
mod mechanics;
mod result;
mod rival;
mod scene;
mod screen;
mod session;
mod watching;

pub use command::PlayCommand;
pub(crate) use dealing::{Deal, DealAhead};
pub use event::{GameEvent, play_sounds};
pub use mechanics::Mechanic;
pub use result::LevelInfo;
pub(crate) use rival::name as rival_name;
pub(crate) use scene::Scene;
pub use screen::{Exit, PlayScreen};
pub(crate) use watching::Watching;
