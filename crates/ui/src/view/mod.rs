//! The board view, which the play screen and the editor's canvas share.

mod camera;
mod cells;
mod effects;
mod framing;
mod geometry;
mod gestures;
mod guides;
pub mod marks;
mod particles;
mod picture;
mod replay;
mod thumbnail;
mod word_pairs;

pub use camera::Camera;
pub use cells::{look_of, paint_board, paint_grid};
pub use effects::{Effects, FaceUp};
pub use geometry::Geometry;
pub use guides::paint_guides;
pub use picture::render_png;
pub use replay::Replay;
pub use thumbnail::paint_thumbnail;
pub use word_pairs::{show_word_pair, show_word_pairs};
