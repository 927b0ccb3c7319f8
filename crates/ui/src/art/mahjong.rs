//! The classic mahjong set: 34 kinds of one face, and the flowers and the seasons, which have four each.
//!
//! The 34 are by FluffyStuff (CC0), and lie in crates/ui/mahjong. The flowers and seasons are Twemoji.

use image::imageops::FilterType;
use resvg::tiny_skia::{IntSize, Pixmap};
use twemoji_assets::svg::{SvgTwemojiAsset, codes};

use crate::tr;

macro_rules! pngs {
    ($($name:literal)*) => { [$(include_bytes!(concat!("../../mahjong/", $name, ".png"))),*] };
}

static FACES: [&[u8]; 34] = pngs!(
    "dots-1" "dots-2" "dots-3" "dots-4" "dots-5" "dots-6" "dots-7" "dots-8" "dots-9"
    "bamboo-1" "bamboo-2" "bamboo-3" "bamboo-4" "bamboo-5" "bamboo-6" "bamboo-7" "bamboo-8" "bamboo-9"
    "characters-1" "characters-2" "characters-3" "characters-4" "characters-5"
    "characters-6" "characters-7" "characters-8" "characters-9"
    "east" "south" "west" "north" "white" "green" "red"
);
const HONOURS: u8 = 27;
const WHITE_DRAGON: u8 = 31;
/// Places in `FACES`. The most distinct come first, since a small level uses only the first few.
const ORDER: [u8; 34] = [
    33, 0, 9, 27, 18, 11, 4, 32, 31, 16, 1, 22, 28, 10, 8, 26, 13, 3, 30, 20, 17, 6, 25, 29, 14, 2, 21, 12, 7, 24, 15,
    5, 23, 19,
];
static FLOWERS: [&SvgTwemojiAsset; 4] = [&codes::U_1F338, &codes::U_1FABB, &codes::U_1F33B, &codes::U_1F38B];
static SEASONS: [&SvgTwemojiAsset; 4] = [&codes::U_1F331, &codes::U_2600, &codes::U_1F341, &codes::U_2744];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MahjongFace {
    Plain(u8),
    Flower(u8),
    Season(u8),
}

/// What to draw for a face.
pub(super) enum MahjongArt {
    Ink(Pixmap),
    /// A frame of this colour, with or without a picture. One frame means one kind.
    Framed {
        colour: &'static str,
        picture: Option<&'static str>,
    },
}

impl MahjongFace {
    pub const KINDS: usize = ORDER.len() + 2;

    /// The first face of each kind.
    pub(super) fn of_each_kind() -> impl Iterator<Item = Self> {
        ORDER.into_iter().map(Self::Plain).chain([Self::Flower(0), Self::Season(0)])
    }

    /// The face of its kind's tile whose turn this is.
    pub(super) fn at_turn(self, turn: usize) -> Self {
        match self {
            Self::Plain(_) => self,
            Self::Flower(_) => Self::Flower((turn % FLOWERS.len()) as u8),
            Self::Season(_) => Self::Season((turn % SEASONS.len()) as u8),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Plain(place @ ..HONOURS) => tr!("mahjong-suit", suit = place / 9, number = place % 9 + 1),
            Self::Plain(place) => tr!("mahjong-honour", number = place - HONOURS),
            Self::Flower(number) => tr!("mahjong-flower", number = number),
            Self::Season(number) => tr!("mahjong-season", number = number),
        }
    }

    /// Ink is `width` by `height` pixels.
    pub(super) fn art(self, width: u32, height: u32) -> Option<MahjongArt> {
        let framed = |colour, asset: &'static SvgTwemojiAsset| MahjongArt::Framed { colour, picture: Some(asset) };
        Some(match self {
            Self::Plain(WHITE_DRAGON) => MahjongArt::Framed { colour: "#1c3f94", picture: None },
            Self::Plain(place) => MahjongArt::Ink(scaled(FACES[usize::from(place)], width, height)?),
            Self::Flower(number) => framed("#d6367f", FLOWERS[usize::from(number)]),
            Self::Season(number) => framed("#1d8a4a", SEASONS[usize::from(number)]),
        })
    }
}

fn scaled(png: &[u8], width: u32, height: u32) -> Option<Pixmap> {
    let mut face = image::load_from_memory(png).ok()?.into_rgba8();
    // Pixels must be premultiplied before they are averaged.
    for pixel in face.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        pixel.0 = egui::Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
    }
    let face = image::DynamicImage::from(face).resize_exact(width, height, FilterType::Triangle);
    Pixmap::from_vec(face.into_bytes(), IntSize::from_wh(width, height)?)
}
