//! The screens and dialogs around a game. Each gets what it shows, and returns what was chosen.

pub mod browser;
pub mod calendar;
mod card;
pub mod challenge;
pub mod home;
pub mod how_to_play;
pub mod menus;
mod month;
pub mod name_field;
pub mod quick_play;
pub mod recent;
pub mod records;
pub mod titled;
