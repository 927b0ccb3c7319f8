//! Drawing vector art.

use egui::Rect;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// Draws a square SVG. The sources are ours and Twemoji's, never a level's.
pub fn draw(pixmap: &mut Pixmap, source: &str, place: Rect) {
    let Ok(tree) = Tree::from_str(source, &Options::default(), &Resolvers::default()) else { return };
    let scale = place.width() / tree.size().width();
    let transform = Transform::from_scale(scale, scale).post_translate(place.left(), place.top());
    resvg::render(&tree, transform, &mut pixmap.as_mut());
}
