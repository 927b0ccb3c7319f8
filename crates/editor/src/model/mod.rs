//! The document, its history and the drawing tools. Nothing here knows of egui.

pub mod document;
pub mod reshape;
pub mod selection;
pub mod shapes;
pub mod tools;
