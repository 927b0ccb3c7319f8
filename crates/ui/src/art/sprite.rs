//! One cell as pixels. This needs no display.

use llk_core::{Cell, Kind};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::TileSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Tile(Kind, TileSet),
    /// A tile that is still to be dealt.
    Back,
    Wall,
    /// Drawn in white, to be tinted: where a tile has been.
    Floor,
    /// Drawn in white, to be tinted: marks a hole in the editor.
    Dot,
}

/// The digits as strokes on a box 12 wide and 22 high, so that badges need no font.
const DIGITS: [&str; 10] = [
    "M0 6a6 6 0 0 1 12 0v10a6 6 0 0 1-12 0z",
    "M2 4l5-4v22",
    "M0 5.5a6 5.5 0 0 1 12 0c0 5-12 10-12 16.5h12",
    "M1 3a5.5 5.2 0 1 1 5 7.4a6 5.8 0 1 1-5.6 8",
    "M9 22v-22l-9 15h13",
    "M11 0h-9l-1 10a6.6 6.8 0 1 1-.5 9.5",
    "M9 0q-9 5-9 15.5a6 6.3 0 1 0 0-.1",
    "M0 0h12l-8 22",
    "M6 10a5 5 0 1 1 .1 0a6 6 0 1 1-.2 0",
    "M3 22q9-5 9-15.5a6 6.3 0 1 0 0 .1",
];

/// A rounded face on a darker base, in a box of 100.
fn slab(base: &str, face: &str, rim: &str) -> String {
    format!(
        r#"<rect x="3" y="7" width="94" height="91" rx="15" fill="{base}"/>
           <rect x="3.7" y="2.7" width="92.6" height="87" rx="14.5" fill="{face}" stroke="{rim}" stroke-width="1.4"/>"#
    )
}

fn badge(kind: Kind) -> String {
    // The golden angle keeps neighbouring numbers far apart in hue.
    let hue = u32::from(kind.number()) * 137 % 360;
    let digit = |(index, digit): (usize, u8)| {
        format!(r#"<path transform="translate({} 35)" d="{}"/>"#, 24 + 20 * index, DIGITS[usize::from(digit - b'0')])
    };
    let digits: String = format!("{:03}", kind.number()).bytes().enumerate().map(digit).collect();
    format!(
        r#"<rect x="12" y="18" width="76" height="56" rx="20" fill="hsl({hue},62%,36%)"/>
           <g fill="none" stroke="white" stroke-width="4.2" stroke-linecap="round" stroke-linejoin="round">{digits}</g>"#
    )
}

fn draw(pixmap: &mut Pixmap, svg: &str, [x, y, side]: [f32; 3]) {
    // The sources are constants, and a test renders every one of them.
    let Ok(tree) = Tree::from_str(svg, &Options::default(), &Resolvers::default()) else { return };
    let unit = pixmap.width() as f32 / 100.0;
    let scale = side * unit / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(x * unit, y * unit), &mut pixmap.as_mut());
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

impl Sprite {
    /// `None` for a hole.
    pub fn of(cell: Cell, set: TileSet) -> Option<Self> {
        match cell {
            Cell::Hole => None,
            Cell::Wall => Some(Self::Wall),
            Cell::Dealt => Some(Self::Back),
            Cell::Fixed(kind) => Some(Self::Tile(kind, set)),
        }
    }

    fn shapes(self) -> String {
        match self {
            Self::Tile(kind, set) => {
                let number = if set.picture(kind).is_none() { badge(kind) } else { String::new() };
                slab("#b39a6b", "#fbf1d9", "#d9c69c") + &number
            }
            Self::Back => {
                slab("#2a7f78", "#5cc2b3", "#43a89b")
                    + r##"<path d="M37 35a13 12.5 0 1 1 19 11q-6 3.5-6 10M50 70v.1" fill="none" stroke="#f2fffb"
                           stroke-width="8" stroke-linecap="round"/>"##
            }
            Self::Wall => r##"<rect width="100" height="100" fill="#39404c"/><g fill="#667080">
                <rect x="2" y="2" width="96" height="29" rx="3"/><rect x="2" y="69" width="96" height="29" rx="3"/>
                <rect x="-4" y="35.5" width="52" height="29" rx="3"/><rect x="52" y="35.5" width="52" height="29" rx="3"/></g>"##
                .to_owned(),
            Self::Floor => r#"<rect x="5" y="5" width="90" height="90" rx="14" fill="white"/>"#.to_owned(),
            Self::Dot => r#"<circle cx="50" cy="50" r="5" fill="white"/>"#.to_owned(),
        }
    }

    /// A square of `side` pixels, with premultiplied alpha.
    pub fn render(self, side: u16) -> Pixmap {
        let side = u32::from(side.max(1));
        let blank = Pixmap::new(side, side).expect("the side is positive and small");
        let mut pixmap = blank.clone();
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>"#, self.shapes());
        draw(&mut pixmap, &svg, [0.0, 0.0, 100.0]);
        if let Self::Tile(kind, set) = self
            && let Some((_, picture)) = set.picture(kind)
        {
            let mut layer = blank;
            draw(&mut layer, picture, [15.0, 11.0, 70.0]);
            lay_on_with_outline(&mut pixmap, &layer);
        }
        pixmap
    }
}
