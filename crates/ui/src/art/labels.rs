//! Titles, names and messages in the scripts that egui sets wrongly: it cannot run text from right to left, and drops
//! some accents. Such a label keeps the room that egui gave it, and is drawn by the typesetter of the tiles.

use std::collections::HashMap;

use egui::epaint::{ClippedShape, TextShape};
use egui::layers::ShapeIdx;
use egui::{Align, Color32, ColorImage, Context, Galley, LayerId, Rect, Shape, TextureHandle, Ui, pos2, vec2};

use super::lettering;
use super::lines::Line;
use crate::text::runs_leftward;

/// Its text and its room, with sizes in whole pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Wish {
    text: String,
    font_size: u32,
    width: u32,
    rows: usize,
    /// Opaque. Tinting a white picture would tint its emoji too.
    ink: Color32,
}

struct Label {
    font_size: f32,
    /// A line is drawn when it first comes into view.
    lines: Vec<(Line, Option<TextureHandle>)>,
}

/// Those of the last pass.
#[derive(Default)]
pub struct Labels(HashMap<Wish, Label>);

fn is_beyond_egui(text: &str) -> bool {
    let is_accent = |letter| matches!(letter, '\u{300}'..='\u{36f}');
    // Only egui has the font of the icons.
    let is_icon = |letter| matches!(letter, '\u{e000}'..='\u{f8ff}');
    !text.is_ascii() && text.contains(|letter| is_accent(letter) || runs_leftward(letter)) && !text.contains(is_icon)
}

fn shown_text(galley: &Galley) -> String {
    if !galley.elided {
        return galley.job.text.clone();
    }
    let count: usize = galley.rows.iter().map(|row| row.glyphs.len() + usize::from(row.ends_with_newline)).sum();
    galley.job.text.chars().take(count.saturating_sub(1)).chain(['…']).collect()
}

fn texture_of(ctx: &Context, line: &Line, font_size: f32, ink: Color32) -> Option<TextureHandle> {
    let most = ctx.input(|input| input.max_texture_side) as u32;
    let pixmap = lettering::strip(line, font_size, ink, most)?;
    let image =
        ColorImage::from_rgba_premultiplied([pixmap.width(), pixmap.height()].map(|side| side as usize), pixmap.data());
    Some(ctx.load_texture("label", image, egui::TextureOptions::LINEAR))
}

impl Labels {
    /// `before` has the labels of the pass before, which need not be drawn again.
    fn redrawn(&mut self, before: &mut Self, ctx: &Context, text: &TextShape, clip: Rect) -> Option<Shape> {
        let (galley, scale) = (&text.galley, ctx.pixels_per_point());
        let format = &galley.job.sections.first()?.format;
        let own = Some(format.color).filter(|&colour| colour != Color32::PLACEHOLDER);
        let colour = text.override_text_color.or(own).unwrap_or(text.fallback_color);
        let (ink, tint) =
            (colour.to_opaque(), Color32::from_white_alpha(colour.a()).gamma_multiply(text.opacity_factor));
        let wish = Wish {
            ink,
            text: shown_text(galley),
            font_size: (format.font_id.size * scale).round() as u32,
            width: (galley.rect.width() * scale).ceil() as u32,
            rows: galley.rows.len(),
        };
        let Label { font_size, lines } = self.0.entry(wish).or_insert_with_key(|wish| {
            before.0.remove(wish).unwrap_or_else(|| {
                let (font_size, lines) =
                    lettering::fitted(&wish.text, wish.font_size as f32, wish.width as f32, wish.rows);
                Label { font_size, lines: lines.into_iter().map(|line| (line, None)).collect() }
            })
        });

        let (room, mut shapes) = (galley.rect.translate(text.pos.to_vec2()), Vec::new());
        for ((line, texture), row) in lines.iter_mut().zip(&galley.rows) {
            let row = row.rect().translate(text.pos.to_vec2());
            if !clip.y_range().intersects(row.y_range()) {
                continue;
            }
            if texture.is_none() {
                *texture = texture_of(ctx, line, *font_size, ink);
            }
            let Some(texture) = texture else { continue };
            let size = texture.resolution_vec2() / scale;
            let is_set_right = line.is_right_to_left && galley.rows.len() > 1;
            let align = if is_set_right && galley.job.halign == Align::LEFT { Align::RIGHT } else { galley.job.halign };
            let corner = vec2(align.align_size_within_range(size.x, room.x_range()).min, row.center().y - size.y / 2.0);
            let place = Rect::from_min_size(((corner * scale).round() / scale).to_pos2(), size);
            shapes.push(Shape::image(texture.id(), place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint));
        }
        Some(Shape::Vec(shapes))
    }
}

/// Each text that needs the typesetter, with its place among the shapes.
fn texts_to_redraw(ctx: &Context) -> Vec<(LayerId, ShapeIdx, TextShape, Rect)> {
    let mut layers: Vec<LayerId> = ctx.memory(|memory| memory.layer_ids().collect());
    if !layers.contains(&LayerId::background()) {
        layers.push(LayerId::background());
    }
    let mut found = Vec::new();
    ctx.graphics(|graphics| {
        for (layer, shapes) in layers.into_iter().filter_map(|layer| Some((layer, graphics.get(layer)?))) {
            for (index, ClippedShape { shape, clip_rect, .. }) in shapes.all_entries().enumerate() {
                if let Shape::Text(text) = shape
                    && is_beyond_egui(text.galley.text())
                {
                    found.push((layer, ShapeIdx(index), text.clone(), *clip_rect));
                }
            }
        }
    });
    found
}

impl egui::Plugin for Labels {
    fn debug_name(&self) -> &'static str {
        "labels"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let (ctx, mut before) = (ui.ctx(), std::mem::take(self));
        // The cursor and the selection of a field that is being typed in follow egui's own order.
        let typed_in = ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused());
        let typed_in = typed_in.and_then(|id| ctx.read_response(id)).map(|field| field.rect);
        for (layer, index, text, clip) in texts_to_redraw(ctx) {
            if typed_in.is_some_and(|field| field.intersects(text.visual_bounding_rect())) {
                continue;
            }
            if let Some(shape) = self.redrawn(&mut before, ctx, &text, clip) {
                ctx.graphics_mut(|graphics| graphics.entry(layer).set(index, clip, shape));
            }
        }
    }
}
