//! Tile art: drawn as vectors, at exactly the size at which it is shown.

mod digits;
mod labels;
mod lettering;
mod likeness;
mod lines;
mod looks;
mod mahjong;
pub(crate) mod offscreen;
mod overlays;
mod paint;
mod photos;
mod pictures;
mod sheets;
mod sprite;
mod survey;

pub use labels::Labels;
pub(crate) use lettering::paragraph;
pub use lettering::{font_size_on_tile, has_every_letter};
pub use llk_core::level::TileSet;
pub use looks::{Looks, with_turns};
pub use overlays::URGENT_FUSE;
pub use paint::{paint_faces, paint_sprites, paint_turned_sprites};
pub use pictures::{Picture, kinds_in};
pub use sprite::{Look, Sprite};

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use llk_core::Kind;
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn no_two_kinds_look_or_sound_the_same() {
        for set in TileSet::iter() {
            let all = Looks::of_set(set);
            let looks: HashSet<_> = Kind::all().map(|kind| Sprite::Tile(all.look(kind, 0)).render(20).take()).collect();
            let names: HashSet<_> = Kind::all().map(|kind| all.kind_name(kind)).collect();
            assert_eq!((looks.len(), names.len()), (999, 999));
        }
    }

    #[test]
    fn every_square_but_a_hole_has_a_look_of_its_own() {
        let grid: llk_core::Grid =
            ". ~ # o ? ?* 1 1* 2* 999 999* 1! 1@2 1@12 1^ ?! 1*!@2^".parse().expect("these are cells");
        let sprites = grid.iter().filter_map(|(_, cell)| Looks::of_set(TileSet::Animals).sprite(cell, 0));
        let looks: HashSet<_> = sprites.map(|sprite| offscreen::tile(sprite, 20).take()).collect();
        assert_eq!(looks.len(), 16);
        assert!(looks.iter().all(|pixels| pixels.iter().any(|&byte| byte > 0)));
    }

    #[test]
    fn each_kind_keeps_its_picture() {
        let names: Vec<_> =
            Kind::all().map_while(|kind| Picture::of(TileSet::Animals, kind)).map(Picture::name).collect();
        assert_eq!(names.join("\n"), include_str!("../../tests/fixtures/pictures.txt").trim_end());
    }
}
