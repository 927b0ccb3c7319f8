//! The document, its history and the drawing tools. Nothing here knows of egui.

pub mod aspect;
pub mod candidate;
pub mod contents;
pub mod dealing;
pub mod document;
pub mod faces;
pub mod history;
pub mod jobs;
pub mod originals;
pub mod packing;
pub mod paint;
pub mod reshape;
pub mod selection;
pub mod shapes;
pub mod templates;
pub mod timing;
pub mod tools;
