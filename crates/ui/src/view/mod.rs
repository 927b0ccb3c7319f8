//! The board view, which the play screen and the editor's canvas share.

mod cells;
mod effects;
mod geometry;
pub mod marks;
mod replay;
mod thumbnail;

pub use cells::{paint_board, paint_grid};
pub use effects::Effects;
pub use geometry::Geometry;
pub use replay::Replay;
pub use thumbnail::paint_thumbnail;
