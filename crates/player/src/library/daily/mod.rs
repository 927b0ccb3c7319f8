//! The level of each day, and how each day has gone.

pub mod boards;
pub mod diary;
pub mod week;
