//! Lines of text as pixels, in any script. parley orders and shapes them, and finds a font for each letter.
//!
//! Wherever a text has U+FFFC, a gap is left that is as wide as the font is large.

use std::sync::LazyLock;

use egui::mutex::Mutex;
use egui::{Color32, FontDefinitions, Pos2};
use fontique::{Blob, Collection, GenericFamily, SourceCache};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, GlyphRun, InlineBox, InlineBoxKind, Layout, LayoutContext,
    PositionedLayoutItem, StyleProperty, VerticalAlign,
};
use resvg::tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{SIMPLIFIED_CHINESE, of_the_system};

const GAP: char = '\u{fffc}';
const MEASURING_SIZE: f32 = 100.0;
/// Debian and Ubuntu would pick Noto Looped Thai, whose tone marks are lost in the vowels.
const THAI: &str = "Noto Sans Thai";
/// egui's own, for a computer that has no fonts.
const BUILT_IN: [&str; 2] = ["Ubuntu-Light", "Hack"];

static TYPESETTER: LazyLock<Mutex<Typesetter>> = LazyLock::new(|| Mutex::new(Typesetter::new(of_the_system())));

struct Typesetter {
    fonts: FontContext,
    /// In the order in which they are asked for a letter. After them comes the system's choice for its script.
    families: Vec<FontFamilyName<'static>>,
    scratch: LayoutContext<()>,
}

impl Typesetter {
    fn new(mut collection: Collection) -> Self {
        let mut built_in = Vec::new();
        for name in BUILT_IN {
            if let Some(font) = FontDefinitions::default().font_data.remove(name) {
                let registered = collection.register_fonts(Blob::new(font), None);
                built_in.extend(registered.into_iter().map(|(family, _)| family));
            }
        }
        let usual = collection.generic_families(GenericFamily::SansSerif).next();
        let mut name_of = |family| Some(FontFamilyName::Named(collection.family_name(family)?.to_owned().into()));
        let mut families = Vec::from_iter(usual.and_then(&mut name_of));
        families.extend(SIMPLIFIED_CHINESE.map(FontFamilyName::named));
        families.push(FontFamilyName::named(THAI));
        let generic = [GenericFamily::SansSerif, GenericFamily::SystemUi, GenericFamily::Serif, GenericFamily::Math];
        families.extend(generic.map(FontFamilyName::Generic));
        families.extend(built_in.into_iter().filter_map(name_of));
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self { fonts, families, scratch: LayoutContext::new() }
    }

    fn lay_out(&mut self, line: &str, direction: BaseDirection, font_size: f32) -> Layout<()> {
        let mut builder = self.scratch.ranged_builder(&mut self.fonts, line, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::from(&self.families[..])));
        builder.push_default(StyleProperty::FontSize(font_size));
        builder.set_base_direction(direction);
        for (number, (index, _)) in (0..).zip(line.match_indices(GAP)) {
            builder.push_inline_box(InlineBox {
                id: number,
                kind: InlineBoxKind::InFlow,
                index,
                width: font_size,
                height: 0.0,
                baseline: None,
                vertical_align: VerticalAlign::BASELINE,
            });
        }
        let mut layout = builder.build(line);
        layout.break_all_lines(None);
        layout
    }
}

fn items(layout: &Layout<()>) -> impl Iterator<Item = PositionedLayoutItem<'_, ()>> {
    layout.lines().flat_map(|line| line.items())
}

fn outlines_of<'a>(run: &'a GlyphRun<'_, ()>) -> Option<OutlineGlyphCollection<'a>> {
    let font = run.run().font();
    Some(FontRef::from_index(font.data.as_ref(), font.index).ok()?.outline_glyphs())
}

/// In font sizes, with any spaces at its end.
pub fn width(line: &str) -> f32 {
    TYPESETTER.lock().lay_out(line, BaseDirection::Auto, MEASURING_SIZE).full_width() / MEASURING_SIZE
}

/// False if some letter would be drawn as a box, or not at all.
pub fn has_every_letter(line: &str) -> bool {
    let layout = TYPESETTER.lock().lay_out(line, BaseDirection::Auto, MEASURING_SIZE);
    items(&layout).all(|item| match item {
        PositionedLayoutItem::GlyphRun(run) => {
            let Some(outlines) = outlines_of(&run) else { return false };
            let mut glyphs = run.glyphs().map(|glyph| GlyphId::new(glyph.id));
            glyphs.all(|glyph| glyph != GlyphId::NOTDEF && outlines.get(glyph).is_some())
        }
        PositionedLayoutItem::InlineBox(_) => true,
    })
}

/// Something clear to write on.
pub struct Paper(Pixmap);

impl Paper {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Pixmap::new(width, height).map(Self)
    }

    /// `middle` is that of the baseline. Returns the x of the middle of each gap, in the order of the text.
    pub fn write(
        &mut self,
        line: &str,
        is_right_to_left: bool,
        font_size: f32,
        middle: Pos2,
        ink: Color32,
    ) -> Vec<f32> {
        let direction = if is_right_to_left { BaseDirection::Rtl } else { BaseDirection::Ltr };
        let layout = TYPESETTER.lock().lay_out(line, direction, font_size);
        let left = (middle.x - layout.full_width() / 2.0).round();
        let mut gaps = Vec::new();
        for item in items(&layout) {
            match item {
                PositionedLayoutItem::GlyphRun(run) => self.draw(&run, Pos2::new(left, middle.y), ink),
                PositionedLayoutItem::InlineBox(gap) => gaps.push((gap.id, left + gap.x + gap.width / 2.0)),
            }
        }
        gaps.sort_by_key(|&(number, _)| number);
        gaps.into_iter().map(|(_, x)| x).collect()
    }

    /// `start` is the left end of the line's baseline.
    fn draw(&mut self, run: &GlyphRun<'_, ()>, start: Pos2, ink: Color32) {
        let Some(outlines) = outlines_of(run) else { return };
        let size = Size::new(run.run().font_size());
        let axes = run.run().normalized_coords().iter().map(|axis| NormalizedCoord::from_bits(axis.to_bits()));
        let axes: Vec<_> = axes.collect();
        let mut paint = Paint::default();
        paint.set_color_rgba8(ink.r(), ink.g(), ink.b(), u8::MAX);
        for glyph in run.positioned_glyphs() {
            let Some(outline) = outlines.get(GlyphId::new(glyph.id)) else { continue };
            let mut pen = Pen(PathBuilder::new());
            if outline.draw(DrawSettings::unhinted(size, &axes[..]), &mut pen).is_ok()
                && let Some(path) = pen.0.finish()
            {
                // In a font, y goes up.
                let place = Transform::from_scale(1.0, -1.0)
                    .post_translate(start.x + glyph.x, start.y + glyph.y - run.baseline());
                self.0.fill_path(&path, &paint, FillRule::Winding, place, None);
            }
        }
    }

    pub fn into_pixmap(self) -> Pixmap {
        self.0
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
