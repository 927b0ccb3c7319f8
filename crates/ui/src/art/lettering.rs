//! Text as pixels, with its emoji as pictures: the words on tiles, around an exported picture, and in some labels.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use egui::mutex::Mutex;
use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use resvg::tiny_skia::{IntRect, Pixmap};
use unicode_segmentation::UnicodeSegmentation;

use super::lines::{Line, Pieces};
use crate::platform::fonts::typesetting::{self, Paper};
use crate::{emoji, svg};

const INK: Color32 = Color32::from_rgb(0x24, 0x1c, 0x12);
/// The room for text and its middle, in shares of a square tile's side. A wide tile has all its added width too.
const ROOM: Vec2 = vec2(0.84, 0.78);
const MIDDLE: Vec2 = vec2(0.5, 0.462);
const LARGEST_FONT: f32 = 0.6;
/// In font sizes: about twelve letters. A wider word is split, since whole it would be too small to read.
const WIDEST_WORD: f32 = 6.0;
/// In font sizes: how far the middle of a line, and so of an emoji, is above the baseline.
const HALF_WAY_UP: f32 = 0.35;
const EMOJI_SIDE: f32 = 0.94;
/// The typesetter leaves a gap for this.
const GAP: char = '\u{fffc}';
const MOST_KEPT: usize = 4_000;
/// The size that a lesson's letters are to have, as a share of the tile's height.
const LESSON_FONT: f32 = 0.28;
/// The most that a tile is as wide as it is high.
const MOST_STRETCH: f32 = 2.6;

/// A text with its line breaks, which are the same on a tile of any size.
struct Lettering {
    lines: Vec<Line>,
    /// In font sizes.
    line_height: f32,
    /// As a share of the tile's height.
    font_size: f32,
}

/// With no space but the plain one, and without the controls that would make one word look like another.
fn cleaned(text: &str) -> String {
    let clean = |letter: char| match letter {
        '\n' => Some(letter),
        GAP | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ if letter.is_whitespace() || letter.is_control() => Some(' '),
        _ => Some(letter),
    };
    text.chars().filter_map(clean).collect()
}

/// The line with a gap for each emoji, and their SVGs.
fn with_gaps(line: &str) -> (String, Vec<&'static str>) {
    let (mut text, mut pictures) = (String::new(), Vec::new());
    for letter in line.graphemes(true) {
        match emoji::among_words(letter) {
            Some(picture) => {
                text.push(GAP);
                pictures.push(picture);
            }
            None => text.push_str(letter),
        }
    }
    (text, pictures)
}

fn measured(text: &str, widest_word: f32) -> Pieces {
    Pieces::of(&cleaned(text), widest_word, |piece| typesetting::width(&with_gaps(piece).0))
}

/// Whether this computer can draw all of it.
pub fn has_every_letter(text: &str) -> bool {
    text.is_ascii() || typesetting::has_every_letter(&with_gaps(&cleaned(text).replace('\n', " ")).0)
}

/// The lines in the middle of a clear picture. `line_height` is in font sizes, and the rest is in pixels.
fn draw(lines: &[Line], line_height: f32, font_size: f32, ink: Color32, size: Vec2) -> Option<Pixmap> {
    let mut paper = Paper::new(size.x as u32, size.y as u32)?;
    let mut placed_emoji = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let lines_down = index as f32 - (lines.len() - 1) as f32 / 2.0;
        let middle = size.y / 2.0 + lines_down * line_height * font_size;
        let baseline = pos2(size.x / 2.0, (middle + HALF_WAY_UP * font_size).round());
        let (text, pictures) = with_gaps(&line.text);
        let gaps = paper.write(&text, line.is_right_to_left, font_size, baseline, ink);
        placed_emoji.extend(pictures.into_iter().zip(gaps).map(|(picture, x)| (picture, pos2(x, middle))));
    }
    let mut pixmap = paper.into_pixmap();
    for (picture, middle) in placed_emoji {
        svg::draw(&mut pixmap, picture, Rect::from_center_size(middle, Vec2::splat(EMOJI_SIDE * font_size)));
    }
    Some(pixmap)
}

/// The box around all that is not clear.
fn inked_part(pixmap: &Pixmap) -> Option<Rect> {
    let mut ink = Rect::NOTHING;
    for (y, row) in pixmap.pixels().chunks_exact(pixmap.width() as usize).enumerate() {
        if let Some(first) = row.iter().position(|pixel| pixel.alpha() > 0) {
            let last = row.iter().rposition(|pixel| pixel.alpha() > 0).unwrap_or(first);
            ink |= Rect::from_min_max(pos2(first as f32, y as f32), pos2(last as f32 + 1.0, y as f32 + 1.0));
        }
    }
    ink.is_positive().then_some(ink)
}

/// In heights of a tile that is `stretch` times as wide as it is high.
fn room_on(stretch: f32) -> Vec2 {
    ROOM + vec2(stretch - 1.0, 0.0)
}

/// How many times as wide as high a tile has to be for `text` to be easily read on it, with no word split.
pub fn stretch_for(text: &str) -> f32 {
    let pieces = measured(text, f32::INFINITY);
    let mut steps = (0..).map(|step| 1.0 + 0.1 * step as f32).take_while(|&stretch| stretch < MOST_STRETCH);
    steps.find(|&stretch| pieces.wrap(room_on(stretch) / LESSON_FONT).is_some()).unwrap_or(MOST_STRETCH)
}

impl Lettering {
    /// Large letters are good, and so are few lines.
    fn fit(text: &str, stretch: f32) -> Self {
        let pieces = measured(text, WIDEST_WORD * stretch);
        // Among long words, a short one is not to shout.
        let largest = (LARGEST_FONT / stretch).max(1.3 * LESSON_FONT);
        let mut best = Self { lines: Vec::new(), line_height: pieces.line_height, font_size: 0.0 };
        let mut best_worth = 0.0;
        for font_size in (0..120).map(|step| largest * 0.96_f32.powi(step)) {
            if font_size <= best_worth {
                break;
            }
            let Some(lines) = pieces.wrap(room_on(stretch) / font_size) else { continue };
            let worth = font_size / (lines.len() as f32).powf(0.35);
            if worth > best_worth {
                (best.lines, best.font_size, best_worth) = (lines, font_size, worth);
            }
        }
        best
    }

    /// Zooming draws a text at many sizes, and fits it once.
    fn of(text: &str, [width, height]: [u32; 2]) -> Arc<Self> {
        /// A text, and the width of its tile in twentieths of the height.
        type Key = (String, u32);
        static FITTED: LazyLock<Mutex<HashMap<Key, Arc<Lettering>>>> = LazyLock::new(Mutex::default);
        let twentieths = 20 * width / height;
        let mut fitted = FITTED.lock();
        if fitted.len() > MOST_KEPT {
            fitted.clear();
        }
        Arc::clone(
            fitted
                .entry((text.to_owned(), twentieths))
                .or_insert_with(|| Arc::new(Self::fit(text, twentieths as f32 / 20.0))),
        )
    }
}

/// The size of the font, in pixels, in which `text` is set on a tile of that width and height.
pub fn font_size_on_tile(text: &str, size: [u32; 2]) -> f32 {
    (Lettering::of(text, size).font_size * size[1] as f32).max(1.0)
}

/// A clear picture of that many pixels, with the text where a tile has its face. `None` if nothing of it shows.
pub fn on_tile(text: &str, [width, height]: [u32; 2]) -> Option<Pixmap> {
    let Lettering { lines, line_height, .. } = &*Lettering::of(text, [width, height]);
    let tile = vec2(width as f32, height as f32);
    let mut font_size = font_size_on_tile(text, [width, height]);
    // Some letters reach far beyond their line, so they are drawn with room around them, and then again smaller.
    let (drawn, ink) = loop {
        let drawn = draw(lines, *line_height, font_size, INK, (1.5 * tile).ceil())?;
        let ink = inked_part(&drawn)?;
        let excess = (ink.size() / (room_on(tile.x / tile.y) * tile.y + Vec2::splat(2.0))).max_elem();
        if excess <= 1.0 || font_size <= 1.0 {
            break (drawn, ink);
        }
        font_size /= excess.max(1.03);
    };
    // The tile is cut out around the ink.
    let last_corner = pos2((drawn.width() - width) as f32, (drawn.height() - height) as f32);
    let corner = (ink.center() - MIDDLE * tile).round().clamp(Pos2::ZERO, last_corner);
    drawn.clone_rect(IntRect::from_xywh(corner.x as i32, corner.y as i32, width, height)?)
}

/// Centred lines on a clear strip that is `width` pixels wide.
pub fn paragraph(text: &str, font_size: f32, ink: Color32, width: u32) -> Option<Pixmap> {
    let room = width as f32 / font_size - 1.0;
    let pieces = measured(text, room);
    let lines = pieces.wrap(vec2(room, f32::INFINITY))?;
    let height = (lines.len() as f32 * pieces.line_height + 0.4) * font_size;
    draw(&lines, pieces.line_height, font_size, ink, vec2(width as f32, height))
}

/// The largest font up to `font_size` in which the text takes at most so many `rows` of `width` pixels, and its lines.
pub fn fitted(text: &str, font_size: f32, width: f32, rows: usize) -> (f32, Vec<Line>) {
    let pieces = measured(text, if rows == 1 { f32::INFINITY } else { (width / font_size).max(1.0) });
    let height = (rows as f32 + 0.5) * pieces.line_height;
    let mut sizes = (0..60).map(|step| font_size * 0.97_f32.powi(step));
    sizes.find_map(|size| Some((size, pieces.wrap(vec2(width / size, height))?))).unwrap_or_default()
}

/// One line, on a clear strip that is as wide as it needs up to `most_width`.
pub fn strip(line: &Line, font_size: f32, ink: Color32, most_width: u32) -> Option<Pixmap> {
    let width = (typesetting::width(&with_gaps(&line.text).0) * font_size).ceil() + 2.0;
    let size = vec2(width.min(most_width as f32), (2.0 * font_size).ceil());
    draw(std::slice::from_ref(line), 1.0, font_size, ink, size)
}

#[cfg(test)]
mod tests;
