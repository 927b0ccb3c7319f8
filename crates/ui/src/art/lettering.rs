//! The words among faces: broken into lines, and sized to fit their tiles.

use std::collections::HashMap;
use std::sync::Arc;

use egui::emath::{GuiRounding, TSTransform};
use egui::epaint::text::{FontsView, LayoutJob};
use egui::mutex::Mutex;
use egui::{Align, Color32, FontId, Galley, Id, Painter, Pos2, Rect, Shape, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

pub const INK: Color32 = Color32::from_rgb(0x24, 0x1c, 0x12);
/// The room for text and its middle, in shares of a tile's side.
const ROOM: Vec2 = vec2(0.84, 0.78);
const MIDDLE: Vec2 = vec2(0.5, 0.462);
const LARGEST_FONT: f32 = 0.6;
const LINE_HEIGHT: f32 = 1.15;
/// Text is measured at this size.
const MEASURING_FONT: f32 = 24.0;
/// In font sizes: about twelve letters. A wider word is split, since whole it would be too small to read.
const WIDEST_WORD: f32 = 6.0;
const MOST_KEPT: usize = 4_000;

/// A text with its line breaks, which are the same on a tile of any size.
#[derive(Clone, Debug)]
pub struct Lettering {
    lines: String,
    /// As a share of the tile's side.
    font_size: f32,
}

/// A stretch that stays on one line, with its widths at font size 1.
struct Piece {
    text: String,
    width: f32,
    /// Without the spaces at its end.
    inked_width: f32,
}

fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}' | '\u{1f300}'..)
}

fn may_break_between(before: &str, after: &str) -> bool {
    let clings = after
        .starts_with(|letter: char| letter.is_whitespace() || "，。、！？：；）」』”》…,.!?:;)".contains(letter))
        || before.starts_with(['（', '「', '『', '“', '《', '(']);
    let is_gap =
        before.starts_with([' ', '-', '/']) || before.starts_with(is_ideograph) || after.starts_with(is_ideograph);
    before == "\n" || (!clings && is_gap)
}

/// `word` in `count` even parts. Each but the last ends its line, with a hyphen in the scripts that have capitals.
fn split(word: &str, count: usize) -> Vec<String> {
    let letters: Vec<_> = word.graphemes(true).collect();
    let count = count.min(letters.len());
    let has_case = |letter: &str| letter.starts_with(|letter: char| letter.is_lowercase() || letter.is_uppercase());
    let part = |index: usize| {
        let (start, end) = (letters.len() * index / count, letters.len() * (index + 1) / count);
        let ending = match letters.get(end) {
            Some(next) if has_case(letters[end - 1]) && has_case(next) => "-\n",
            Some(_) => "\n",
            None => "",
        };
        letters[start..end].concat() + ending
    };
    (0..count).map(part).collect()
}

fn pieces(fonts: &mut FontsView<'_>, text: &str) -> Vec<Piece> {
    let letters: Vec<_> = text.grapheme_indices(true).collect();
    let breaks = letters.windows(2).filter(|pair| may_break_between(pair[0].1, pair[1].1));
    let bounds: Vec<_> = [0].into_iter().chain(breaks.map(|pair| pair[1].0)).chain([text.len()]).collect();
    let mut width = |text: &str| {
        fonts.layout_no_wrap(text.to_owned(), FontId::proportional(MEASURING_FONT), INK).size().x / MEASURING_FONT
    };
    let mut pieces = Vec::new();
    for word in bounds.windows(2).map(|ends| &text[ends[0]..ends[1]]) {
        let count = (width(word.trim_end()) / WIDEST_WORD).ceil().max(1.0);
        for text in split(word, count as usize) {
            pieces.push(Piece { width: width(&text), inked_width: width(text.trim_end()), text });
        }
    }
    pieces
}

/// The lines, if they fit at this size.
fn wrap(pieces: &[Piece], font_size: f32) -> Option<Vec<String>> {
    let room = ROOM / font_size;
    let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
    for piece in pieces {
        if piece.inked_width > room.x {
            return None;
        }
        match lines.last_mut().filter(|line| !line.ends_with('\n') && used + piece.inked_width <= room.x) {
            Some(line) => line.push_str(&piece.text),
            None => {
                lines.push(piece.text.clone());
                used = 0.0;
            }
        }
        used += piece.width;
    }
    (lines.len() as f32 * LINE_HEIGHT <= room.y).then_some(lines)
}

impl Lettering {
    /// Large letters are good, and so are few lines.
    pub fn fit(fonts: &mut FontsView<'_>, text: &str) -> Self {
        let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        let (mut best, mut best_worth) = (Self { lines: text.clone(), font_size: 0.01 }, 0.0);
        let pieces = pieces(fonts, &text);
        for font_size in (0..100).map(|step| LARGEST_FONT * 0.96_f32.powi(step)) {
            if font_size <= best_worth {
                break;
            }
            let Some(lines) = wrap(&pieces, font_size) else { continue };
            let worth = font_size / (lines.len() as f32).powf(0.35);
            if worth > best_worth {
                let lines: Vec<_> = lines.iter().map(|line| line.trim()).collect();
                (best, best_worth) = (Self { lines: lines.join("\n"), font_size }, worth);
            }
        }
        best
    }

    /// For a tile of `side` points. Fonts come in whole pixels, so that zooming does not fill the atlas with sizes.
    pub fn lay_out(&self, fonts: &mut FontsView<'_>, side: f32, pixels_per_point: f32) -> Arc<Galley> {
        let mut pixels = (self.font_size * side * pixels_per_point).floor().max(1.0);
        loop {
            let font = FontId::proportional(pixels / pixels_per_point);
            let mut job = LayoutJob::simple(self.lines.clone(), font, INK, f32::INFINITY);
            job.halign = Align::Center;
            for section in &mut job.sections {
                section.format.line_height = Some(pixels / pixels_per_point * LINE_HEIGHT);
            }
            let galley = fonts.layout_job(job);
            // Letters do not scale exactly, and some reach beyond their line.
            let excess = (galley.mesh_bounds.size() / (ROOM * side + Vec2::splat(2.0))).max_elem();
            if excess <= 1.0 || pixels <= 1.0 {
                return galley;
            }
            pixels = (pixels / excess).floor().clamp(1.0, pixels - 1.0);
        }
    }
}

/// Where a galley goes, so that its ink is in the middle of the tile.
pub fn position(galley: &Galley, tile: Rect) -> Pos2 {
    let ink = if galley.mesh_bounds.is_positive() { galley.mesh_bounds } else { galley.rect };
    tile.lerp_inside(MIDDLE) - ink.center().to_vec2()
}

/// Paints each text on the tile of its rectangle. It is crisp where that is `side` points wide.
pub fn paint<'a>(painter: &Painter, side: f32, texts: impl Iterator<Item = (&'a str, Rect, Color32)>) {
    type Fitted = Arc<Mutex<HashMap<String, Lettering>>>;
    let (ctx, pixels_per_point) = (painter.ctx(), painter.pixels_per_point());
    let fitted: Fitted = ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
    let mut fitted = fitted.lock();
    if fitted.len() > MOST_KEPT {
        fitted.clear();
    }
    let mut galleys = HashMap::new();
    for (text, tile, tint) in texts {
        let galley = galleys.entry(text).or_insert_with(|| {
            ctx.fonts_mut(|fonts| {
                let lettering = fitted.entry(text.to_owned()).or_insert_with(|| Lettering::fit(fonts, text));
                lettering.lay_out(fonts, side, pixels_per_point)
            })
        });
        let at = position(galley, Rect::from_center_size(tile.center(), Vec2::splat(side)));
        let text = egui::epaint::TextShape::new(at.round_to_pixels(pixels_per_point), Arc::clone(galley), INK);
        let mut shape = Shape::from(text.with_opacity_factor(f32::from(tint.a()) / 255.0));
        if (tile.width() - side).abs() > 1.0 {
            let scaling = tile.width() / side;
            shape.transform(TSTransform::new(tile.center().to_vec2() * (1.0 - scaling), scaling));
        }
        painter.add(shape);
    }
}
