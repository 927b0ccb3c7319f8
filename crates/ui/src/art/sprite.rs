//! One cell as pixels. This needs no display.

use egui::{Rect, Vec2, pos2};
use llk_core::level::{Fuse, Marks};
use llk_core::{Face, Kind};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::digits::digits;
use super::mahjong::{MahjongArt, MahjongFace};
use super::pictures::Picture;
use super::{lettering, overlays};
use crate::{emoji, svg};

/// What one tile shows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Picture(Picture),
    Mahjong(MahjongFace),
    Badge(Kind),
    /// Where the face looks like that of an earlier kind, or cannot be read, a small badge tells its kind.
    Face {
        face: Face,
        mark: Option<Kind>,
    },
}

/// A face that is not part of its tile's sprite, and is laid over it.
pub enum Inlay {
    Photo(Face),
    Text(Face),
}

/// A sprite in the order of its painting.
pub struct Layers {
    pub under: Sprite,
    pub inlay: Option<Inlay>,
    pub over: Vec<Sprite>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Tile(Look),
    FrozenTile(Look),
    /// What lies under an inlay.
    Blank,
    FrozenBlank,
    /// The inlay of a text.
    Words(Face),
    /// What lies over an inlay.
    Frost,
    KindBadge(Kind),
    /// A tile, and the marks that lie over it.
    Marked(Box<Sprite>, Marks),
    Target,
    Fuse(Fuse),
    Fold,
    FaceDown,
    /// A tile that is still to be dealt.
    Back,
    FrozenBack,
    Wall,
    Stone,
    /// Drawn in white, to be tinted: marks a gap in a level.
    Gap,
    /// Drawn in white, to be tinted: where a tile has been.
    Floor,
    /// Drawn in white, to be tinted: marks a hole in the editor.
    Dot,
}

/// It has sharper corners than a tile, so that it differs in more than colour.
const ICE_BLOCK: &str = r##"<rect x="2" y="7" width="96" height="91" rx="8" fill="#2f78b5"/>
    <rect x="3" y="2" width="94" height="88" rx="7" fill="#a9dcf8"/>"##;

/// Lies over a frozen tile. It keeps to the rim and the corners, where the picture is not.
const FROST: &str = r##"<g fill="white">
    <path d="M4 52L52 3h15L4 67zM4 74L74 3h5L4 79z" opacity=".24"/>
    <path d="M4 10q0-8 8-8h76q8 0 8 8v14l-5-11-4 7-5-10-6 4-5-5H36l-5 6-5-5-6 12-5-9-6 19-5-10z" opacity=".95"/>
    <path d="M4 72l7 9 7-2 3 7 9 4H12q-8 0-8-8zM96 66l-6 12-7 1-3 7-10 4h18q8 0 8-8z" opacity=".8"/></g>
    <rect x="3.5" y="2.5" width="93" height="87.5" rx="7" fill="none" stroke="#3f97d6" stroke-width="3"/>"##;

/// Round and warm, where a wall is square and cold. Its pits and its crack show it rolling.
const STONE: &str = r##"<radialGradient id="light" cx=".38" cy=".32" r=".75">
        <stop stop-color="#cbbfb0"/><stop offset=".6" stop-color="#988a7b"/><stop offset="1" stop-color="#65584d"/>
    </radialGradient>
    <path d="M47 6Q62 4 74 13T93 40Q97 55 90 69T67 91Q52 97 37 92T11 72Q3 58 7 42T24 14Q34 7 47 6z"
        fill="url(#light)" stroke="#453b33" stroke-width="3"/>
    <g fill="#5b4f45" opacity=".5"><ellipse cx="66" cy="62" rx="9" ry="7.5"/><circle cx="33" cy="68" r="5"/>
        <circle cx="50" cy="79" r="3"/><circle cx="27" cy="42" r="3.2"/></g>
    <path d="M70 12l-8 15 7 9-6 8M62 27l-10 2" fill="none" stroke="#51463d" stroke-width="2.6"
        stroke-linecap="round" stroke-linejoin="round" opacity=".75"/>"##;

/// A rounded face on a darker base, in a box of 100.
fn slab(base: &str, face: &str, rim: &str) -> String {
    format!(
        r#"<rect x="3" y="7" width="94" height="91" rx="15" fill="{base}"/>
           <rect x="3.7" y="2.7" width="92.6" height="87" rx="14.5" fill="{face}" stroke="{rim}" stroke-width="1.4"/>"#
    )
}

fn question_mark(colour: &str) -> String {
    format!(
        r#"<path d="M37 35a13 12.5 0 1 1 19 11q-6 3.5-6 10M50 70v.1" fill="none" stroke="{colour}"
           stroke-width="8" stroke-linecap="round"/>"#
    )
}

fn badge(kind: Kind) -> String {
    // The golden angle keeps neighbouring numbers far apart in hue.
    let hue = u32::from(kind.number()) * 137 % 360;
    let digits = digits(&format!("{:03}", kind.number()), 20);
    format!(
        r#"<rect x="12" y="18" width="76" height="56" rx="20" fill="hsl({hue},62%,36%)"/>
           <g transform="translate(24 35)">{digits}</g>"#
    )
}

fn draw(pixmap: &mut Pixmap, source: &str, [x, y, side]: [f32; 3]) {
    let unit = pixmap.width() as f32 / 100.0;
    svg::draw(pixmap, source, Rect::from_min_size(pos2(x, y), Vec2::splat(side)) * unit);
}

fn draw_shapes(pixmap: &mut Pixmap, shapes: &str) {
    let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>"#);
    draw(pixmap, &svg, [0.0, 0.0, 100.0]);
}

/// A faint outline keeps white and yellow pictures from fading into the cream face.
fn lay_on_with_outline(face: &mut Pixmap, picture: &Pixmap) {
    let mut shadow = picture.clone();
    for pixel in shadow.data_mut().as_chunks_mut().0 {
        *pixel = [0, 0, 0, pixel[3] / 7];
    }
    let width = (face.width() as i32 / 70).max(1);
    for (layer, x, y) in
        [(&shadow, -width, 0), (&shadow, width, 0), (&shadow, 0, -width), (&shadow, 0, width), (picture, 0, 0)]
    {
        face.draw_pixmap(x, y, layer.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    }
}

fn draw_mahjong(pixmap: &mut Pixmap, face: MahjongFace) {
    // A little wider than on a real tile, since ours are square.
    let share = |percent: u32| (pixmap.width() * percent / 100).max(1);
    let (width, height, top) = (share(66), share(84), share(4));
    match face.art(width, height) {
        Some(MahjongArt::Ink(ink)) => {
            let left = (pixmap.width() - width) / 2;
            pixmap.draw_pixmap(
                left as i32,
                top as i32,
                ink.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        Some(MahjongArt::Framed { colour, picture }) => {
            let frame =
                |place: &str| format!(r#"<rect {place} rx="8" fill="none" stroke="{colour}" stroke-width="5"/>"#);
            if let Some(picture) = picture {
                draw_shapes(pixmap, &frame(r#"x="12" y="10" width="76" height="72""#));
                draw(pixmap, picture, [22.0, 18.0, 56.0]);
            } else {
                draw_shapes(pixmap, &frame(r#"x="26" y="16" width="48" height="60""#));
            }
        }
        None => {}
    }
}

impl Sprite {
    pub(super) fn marked(self, marks: Marks) -> Self {
        if marks == Marks::NONE { self } else { Self::Marked(Box::new(self), marks) }
    }

    pub(crate) fn layers(self) -> Layers {
        if let Self::Marked(tile, Marks { is_frozen, is_target, fuse, is_face_down }) = self {
            let mut layers = tile.layers();
            layers.over.extend(is_frozen.then_some(Self::Frost));
            layers.over.extend(is_target.then_some(Self::Target));
            layers.over.extend(is_face_down.then_some(Self::Fold));
            layers.over.extend(fuse.map(Self::Fuse));
            return layers;
        }
        let is_frozen = matches!(self, Self::FrozenTile(_));
        let (inlay, mark) = match &self {
            Self::Tile(Look::Face { face, mark }) | Self::FrozenTile(Look::Face { face, mark }) => match face.text() {
                None => (Some(Inlay::Photo(face.clone())), *mark),
                Some(text) if emoji::svg(text).is_none() => (Some(Inlay::Text(face.clone())), *mark),
                Some(_) => (None, None),
            },
            _ => (None, None),
        };
        if inlay.is_none() {
            return Layers { under: self, inlay, over: Vec::new() };
        }
        let under = if is_frozen { Self::FrozenBlank } else { Self::Blank };
        Layers {
            under,
            inlay,
            over: is_frozen.then_some(Self::Frost).into_iter().chain(mark.map(Self::KindBadge)).collect(),
        }
    }

    /// Such art needs its credit.
    pub(crate) fn shows_twemoji(&self) -> bool {
        if let Self::Marked(tile, _) = self {
            return tile.shows_twemoji();
        }
        let (Self::Tile(look) | Self::FrozenTile(look)) = self else { return false };
        match look {
            Look::Picture(_) | Look::Mahjong(MahjongFace::Flower(_) | MahjongFace::Season(_)) => true,
            Look::Face { face, .. } => {
                face.text().is_some_and(|text| emoji::svg(text).is_some() || emoji::is_among(text))
            }
            Look::Mahjong(MahjongFace::Plain(_)) | Look::Badge(_) => false,
        }
    }

    /// What lies under the picture.
    fn shapes(&self) -> String {
        match self {
            Self::Tile(_) | Self::Blank => slab("#b39a6b", "#fbf1d9", "#d9c69c"),
            Self::FrozenTile(_) | Self::FrozenBlank => ICE_BLOCK.to_owned(),
            // A photo hides the block, so the ice has to tint it.
            Self::Frost => r##"<rect x="3" y="2" width="94" height="88" rx="7" fill="#a9dcf8" opacity=".3"/>"##.to_owned() + FROST,
            Self::KindBadge(kind) => format!(r#"<g transform="translate(52 56) scale(.5)">{}</g>"#, badge(*kind)),
            Self::FrozenBack => ICE_BLOCK.to_owned() + &question_mark("#1d5f99"),
            Self::Back => slab("#2a7f78", "#5cc2b3", "#43a89b") + &question_mark("#f2fffb"),
            Self::FaceDown => slab("#3f2d7a", "#6a4fb3", "#54409a") + overlays::LATTICE,
            Self::Target => overlays::TARGET.to_owned(),
            Self::Fuse(fuse) => overlays::fuse(*fuse),
            Self::Fold => overlays::FOLD.to_owned(),
            Self::Words(_) | Self::Marked(..) => String::new(),
            Self::Stone => STONE.to_owned(),
            Self::Gap => r#"<rect x="9" y="9" width="82" height="82" rx="13" fill="white" fill-opacity=".22"
                stroke="white" stroke-width="4" stroke-dasharray="11 8.1"/>"#
                .to_owned(),
            Self::Wall => r##"<rect width="100" height="100" fill="#39404c"/><g fill="#667080">
                <rect x="2" y="2" width="96" height="29" rx="3"/><rect x="2" y="69" width="96" height="29" rx="3"/>
                <rect x="-4" y="35.5" width="52" height="29" rx="3"/><rect x="52" y="35.5" width="52" height="29" rx="3"/></g>"##
                .to_owned(),
            Self::Floor => r#"<rect x="5" y="5" width="90" height="90" rx="14" fill="white"/>"#.to_owned(),
            Self::Dot => r#"<circle cx="50" cy="50" r="5" fill="white"/>"#.to_owned(),
        }
    }

    /// A square of `side` pixels, with premultiplied alpha. It is one of the [layers](Self::layers).
    pub fn render(&self, side: u16) -> Pixmap {
        self.render_wide([side, side])
    }

    /// The same with a width and a height. The slab is drawn out in the middle, and its picture stays square.
    pub(super) fn render_wide(&self, [width, height]: [u16; 2]) -> Pixmap {
        let height = u32::from(height.max(1));
        let width = height.max(width.into());
        if let Self::Words(face) = self
            && let Some(words) = face.text().and_then(|text| lettering::on_tile(text, [width, height]))
        {
            return words;
        }
        let clear = Pixmap::new(height, height).expect("the side is positive and small");
        let mut square = clear.clone();
        draw_shapes(&mut square, &self.shapes());
        let slab = (width > height).then(|| widened(&square, width)).flatten();
        if let Self::Tile(look) | Self::FrozenTile(look) = self {
            if slab.is_some() {
                square = clear;
            }
            draw_look(&mut square, look);
        } else if let Some(slab) = slab {
            return slab;
        }
        if matches!(self, Self::FrozenTile(..) | Self::FrozenBack) {
            draw_shapes(&mut square, FROST);
        }
        let Some(mut slab) = slab else { return square };
        let left = (width - height) as i32 / 2;
        slab.draw_pixmap(left, 0, square.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        slab
    }
}

fn draw_look(square: &mut Pixmap, look: &Look) {
    let picture = match look {
        Look::Picture(picture) => Some(picture.svg()),
        Look::Face { face, .. } => face.text().and_then(emoji::svg),
        Look::Mahjong(_) | Look::Badge(_) => None,
    };
    if let Some(picture) = picture
        && let Some(mut layer) = Pixmap::new(square.width(), square.height())
    {
        draw(&mut layer, picture, [15.0, 11.0, 70.0]);
        lay_on_with_outline(square, &layer);
    }
    match *look {
        Look::Mahjong(face) => draw_mahjong(square, face),
        Look::Badge(kind) => draw_shapes(square, &badge(kind)),
        Look::Face { mark: Some(kind), .. } => draw_shapes(square, &Sprite::KindBadge(kind).shapes()),
        Look::Picture(_) | Look::Face { mark: None, .. } => {}
    }
}

/// `square` with its middle column repeated until it has that `width`.
fn widened(square: &Pixmap, width: u32) -> Option<Pixmap> {
    let mut wide = Pixmap::new(width, square.height())?;
    let (side, added) = (square.width() as usize, (width - square.width()) as usize);
    for (from, to) in square.pixels().chunks(side).zip(wide.pixels_mut().chunks_mut(width as usize)) {
        for (x, pixel) in to.iter_mut().enumerate() {
            *pixel = from[x.min(x.saturating_sub(added).max(side / 2))];
        }
    }
    Some(wide)
}
