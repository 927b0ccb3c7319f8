//! A pack on the screen: the strip of its levels under the canvas, and its dialogs.

pub mod broken;
mod card;
mod curve;
pub mod dialogs;
pub mod spreading;
pub mod strip;
