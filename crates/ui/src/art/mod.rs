//! Tile art: drawn as vectors, at exactly the size at which it is shown.

mod pictures;
mod sheets;
mod sprite;

use llk_core::Kind;
pub use pictures::TileSet;
pub use sheets::{paint_sprites, paint_turned_sprites};
pub use sprite::Sprite;

use crate::tr;

/// What a screen reader calls a kind.
pub fn kind_name(kind: Kind, set: TileSet) -> String {
    match set.picture(kind) {
        Some((name, _)) => tr!(&format!("picture-{name}")),
        None => tr!("tile-numbered", number = kind.number()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_kinds_look_or_sound_the_same() {
        for set in [TileSet::Animals, TileSet::Food] {
            let looks: HashSet<_> = Kind::all().map(|kind| Sprite::Tile(kind, set).render(20).take()).collect();
            let names: HashSet<_> = Kind::all().map(|kind| kind_name(kind, set)).collect();
            assert_eq!((looks.len(), names.len()), (999, 999));
        }
    }

    #[test]
    fn every_square_but_a_hole_has_a_look_of_its_own() {
        let grid: llk_core::Grid = ". ~ # o ? ?* 1 1* 2* 999 999*".parse().expect("these are cells");
        let sprites = grid.squares().filter_map(|(_, square)| Sprite::of(square, TileSet::Animals));
        let looks: HashSet<_> = sprites.map(|sprite| sprite.render(20).take()).collect();
        assert_eq!(looks.len(), 10);
        assert!(looks.iter().all(|pixels| pixels.iter().any(|&byte| byte > 0)));
    }

    #[test]
    fn each_kind_keeps_its_picture() {
        let names: Vec<_> =
            Kind::all().map_while(|kind| TileSet::Animals.picture(kind)).map(|(name, _)| name).collect();
        assert_eq!(names.join("\n"), include_str!("../../tests/fixtures/pictures.txt").trim_end());
    }
}
